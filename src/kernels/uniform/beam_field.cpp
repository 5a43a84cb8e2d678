#include "kernels/uniform/beam_field.hpp"

#include "base/vector.hpp"

namespace clew {
namespace {

/// Lowers a row's distances to the beam's. Lowering twice does no harm, so the last vector may
/// overlap the one before it.
template <std::size_t kBytes>
CLEW_INLINE void paint(const Beam& beam, std::int32_t* line) {
  using Lanes = Vector<std::int32_t, kBytes>;
  constexpr int kCount = kLanes<Lanes>;
  const auto tip = static_cast<std::int32_t>(beam.distance);
  if (beam.run.size() < kCount) {
    for (int col = beam.run.left; col < beam.run.right; ++col) {
      line[col] = std::min(line[col], tip + std::abs(col - beam.col));
    }
    return;
  }
  Lanes steps = {};
  for (int lane = 0; lane < kCount; ++lane) steps[lane] = lane - beam.col;
  const auto lowered = [&](int col) CLEW_INLINE_LAMBDA {
    const Lanes away = steps + col;
    return lowest(load<Lanes>(line + col), (away < 0 ? -away : away) + tip);
  };
  const int last = beam.run.right - kCount;
  const Lanes tail = lowered(last);
  for (int col = beam.run.left; col < last; col += kCount) store(line + col, lowered(col));
  store(line + last, tail);
}

}  // namespace

bool BeamField::fill(const BitPlane& floor, std::span<const Cell> sources, std::int32_t* distances,
                     Meter& meter) {
  return on_best_cpu([&](auto bytes) CLEW_INLINE_LAMBDA {
    // In cells painted; a row costs as much as kRowWork of them, and a door as four rows.
    constexpr Work kRowWork = 48;
    constexpr Work kPaintedAWork = 128;
    Work painted = 0;
    const auto may_go_on = [&]() CLEW_INLINE_LAMBDA {
      return painted < 64 * kPaintedAWork || meter.spend(std::exchange(painted, 0) / kPaintedAWork);
    };
    const auto improves = [&](Cell cell, std::uint32_t distance) CLEW_INLINE_LAMBDA {
      return distance < static_cast<std::uint32_t>(distances[floor.index(cell)]);
    };
    const auto enter = [&](const Beam& beam) CLEW_INLINE_LAMBDA {
      if (!improves({beam.row, beam.col}, beam.distance)) return false;
      paint<bytes()>(beam, distances + floor.index({beam.row, 0}));
      painted += beam.run.size() + kRowWork;
      return true;
    };
    const auto branch = [&](const Beam& beam, int step) CLEW_INLINE_LAMBDA {
      for_each_door(floor, beam, step, [&](Door door, int col) CLEW_INLINE_LAMBDA {
        const std::uint32_t distance = beam.distance_at(col) + 1;
        if (improves({beam.row + door.step, col}, distance)) queue_.push(distance, {beam, door});
        painted += 4 * kRowWork;
      });
    };

    queue_.reset(0);
    for (const Cell source : sources) {
      const Beam beam = {source.row, floor.row(source.row).run_at(source.col), source.col, 0};
      if (enter(beam)) branch(beam, 0);
      if (!may_go_on()) return false;
    }
    for (std::uint32_t at = 0; (at = queue_.pop()) != BucketQueue<Task>::kNone;) {
      Task task = queue_[at];
      if (follow(floor, task.beam, task.door, [](Cell) {}, enter))
        branch(task.beam, task.door.step);
      if (!may_go_on()) return false;
    }
    return true;
  });
}

}  // namespace clew
