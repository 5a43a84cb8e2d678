#include "kernels/uniform/beam_route.hpp"

#include "grid/compass.hpp"

namespace clew {

class BeamRoute::Search {
 public:
  Search(BeamRoute& scratch, const BitPlane& floor, Cell goal)
      : scratch_(scratch), floor_(floor), goal_(goal) {}

  CLEW_INLINE Outcome run(Cell start, std::int64_t limit, Meter& meter, Path& path) {
    const std::size_t budget = floor_.cell_count() / 16 + (std::size_t{4} << 20);
    const Beam first = {start.row, floor_.row(start.row).run_at(start.col), start.col, 0};
    scratch_.queue_.reset(key(0, start));
    scratch_.turns_.push({start, kNone});
    holds_goal(first) ? finish(first, 0) : branch(first, 0, 0);

    for (std::uint32_t at = 0;
         (at = scratch_.queue_.pop()) != kNone && scratch_.queue_.key() <= limit / 2;) {
      const Task task = scratch_.queue_[at];
      Beam beam = scratch_.labels_[task.label].beam;
      std::uint32_t last_turn = scratch_.labels_[task.label].last_turn;
      if (task.door.step == 0) {
        trace(last_turn, path);
        return Outcome::kFound;
      }
      const int first_row = beam.row;
      const auto turn = [&](Cell cell) CLEW_INLINE_LAMBDA {
        const bool moved = cell.col != beam.col;
        const std::uint32_t added = scratch_.turns_.push({cell, last_turn}, moved);
        last_turn = moved ? added : last_turn;
      };
      const auto enter = [&](const Beam& next) CLEW_INLINE_LAMBDA { return !holds_goal(next); };
      if (follow(floor_, beam, task.door, turn, enter)) {
        branch(beam, task.door.step, last_turn);
        if (bytes() > budget) return Outcome::kGaveUp;
      } else if (holds_goal(beam)) {
        finish(beam, last_turn);
      }
      const int rows = std::abs(beam.row - first_row);
      if (!meter.spend(5 + rows * (2 + beam.run.size() / kWordBits) / 4 +
                       std::exchange(rivals_met_, 0) / 8))
        return Outcome::kGaveUp;
    }
    return Outcome::kNoRoute;
  }

 private:
  static constexpr std::uint32_t kNone = BucketQueue<Task>::kNone;

  [[nodiscard]] std::size_t bytes() const {
    return scratch_.labels_.bytes() + scratch_.turns_.bytes() + scratch_.queue_.bytes();
  }

  /// Estimates all have the same parity, so half of one is key enough.
  [[nodiscard]] std::uint32_t key(std::uint32_t distance, Cell cell) const {
    return (distance + manhattan(goal_ - cell)) / 2;
  }

  [[nodiscard]] bool holds_goal(const Beam& beam) const {
    return beam.row == goal_.row && beam.run.contains(goal_.col);
  }

  [[nodiscard]] std::ptrdiff_t slot_of(const Beam& beam) const {
    return floor_.row_start(beam.row) + (beam.run.left >> 6);
  }

  CLEW_INLINE void finish(const Beam& beam, std::uint32_t last_turn) {
    const std::uint32_t label = scratch_.labels_.push({beam, last_turn, kNone});
    scratch_.queue_.push(key(beam.distance, {beam.row, beam.col}), {label, {0, 0}});
  }

  /// Whether one of the labels from `first` on reaches column `col` of the beam's run as soon.
  [[nodiscard]] CLEW_INLINE bool is_beaten(const Beam& beam, int col, std::uint32_t first) {
    for (std::uint32_t at = first; at != kNone; at = scratch_.labels_[at].next, ++rivals_met_) {
      const Beam& rival = scratch_.labels_[at].beam;
      if (rival.run.left == beam.run.left && rival.distance_at(col) <= beam.distance_at(col)) {
        return true;
      }
    }
    return false;
  }

  CLEW_INLINE void branch(const Beam& beam, int step, std::uint32_t last_turn) {
    std::uint32_t& slot = scratch_.slots_[slot_of(beam)];
    const bool is_current =
        slot < scratch_.labels_.size() && slot_of(scratch_.labels_[slot].beam) == slot_of(beam);
    const std::uint32_t rivals = is_current ? slot : kNone;
    if (is_beaten(beam, beam.col, rivals)) return;
    const std::uint32_t label = slot = scratch_.labels_.push({beam, last_turn, rivals});
    for_each_door(floor_, beam, step, [&](Door door, int col) CLEW_INLINE_LAMBDA {
      if (is_beaten(beam, col, rivals)) return;
      scratch_.queue_.push(key(beam.distance_at(col) + 1, {beam.row + door.step, col}),
                           {label, door});
    });
  }

  void trace(std::uint32_t last_turn, Path& path) const {
    Cell at = goal_;
    for (std::uint32_t turn = last_turn; turn != kNone; turn = scratch_.turns_[turn].previous) {
      const Cell next = scratch_.turns_[turn].cell;
      append_run(path.runs, next.col < at.col ? Move::kLeft : Move::kRight,
                 std::abs(next.col - at.col));
      append_run(path.runs, next.row < at.row ? Move::kUp : Move::kDown,
                 std::abs(next.row - at.row));
      at = next;
    }
    reverse_runs(path.runs);
  }

  BeamRoute& scratch_;
  const BitPlane& floor_;
  Cell goal_;
  Work rivals_met_ = 0;
};

Outcome BeamRoute::find(const BitPlane& floor, Cell start, Cell goal, std::int64_t limit,
                        Meter& meter, Path& path) {
  labels_.clear();
  turns_.clear();
  slots_.reserve_zeroed(floor.word_count());
  const Outcome outcome = on_best_cpu(
      [&](auto)
          CLEW_INLINE_LAMBDA { return Search(*this, floor, goal).run(start, limit, meter, path); });
  if (outcome == Outcome::kGaveUp) *this = {};  // The next kernel needs the memory.
  return outcome;
}

}  // namespace clew
