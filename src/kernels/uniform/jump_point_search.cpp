#include "kernels/uniform/jump_point_search.hpp"

#include <cmath>

#include "moves/whole_lengths.hpp"

namespace clew {
namespace {

/// Lengths are whole multiples of 1 / kStraight.
constexpr std::uint64_t kStraight = whole_lengths_below(1 << 30).straight;

/// A bucket of the queue is a quarter of a step wide. Within one, nodes may come up too early and
/// are then improved and taken again.
constexpr int kBucketShift = 27;

/// Every few steps, a diagonal that has fallen this far behind the best node is put off.
constexpr unsigned kReviewSteps = 8;
constexpr std::uint64_t kLag = 20 * kStraight;

}  // namespace

class JumpPointSearch::Search {
 public:
  Search(JumpPointSearch& scratch, const JumpPlanes& planes, double diagonal, Cell goal)
      : nodes_(scratch.nodes_),
        node_of_(scratch.node_of_.data()),
        planes_(planes),
        diagonal_(std::llround(diagonal * kStraight)),
        keeps_ties_(diagonal_ == kStraight || diagonal_ == 2 * kStraight),
        goal_(goal) {
    for (const Move move : kStraightMoves)
      goal_places_[static_cast<std::size_t>(move)] = planes.track(move).place(goal);
  }

  CLEW_INLINE Outcome run(Cell start, double limit, Meter& meter, Path& path) {
    if (limit < kWall) best_ = static_cast<std::uint64_t>(limit * kStraight * (1 + 1e-9)) + 1;
    estimate_ = estimate(start);
    nodes_.reset(bucket(estimate_));
    node_of(start) = nodes_.push(bucket(estimate_), {0, start, 0, {}, 0xFF, true});
    for (const Move move : kStraightMoves) go_straight(move, start, 0);
#pragma GCC unroll 4
    for (unsigned quarter = 0; quarter < 4; ++quarter) {
      const auto is_free = [&](Move move) { return planes_.floor()[start + offset(move)]; };
      if (is_free(across_of(quarter)) && is_free(along_of(quarter)))
        go_diagonally(across_of(quarter), along_of(quarter), start, 0);
    }
    constexpr Work kWorkALook = 256;
    const auto work = [&]()
                          CLEW_INLINE_LAMBDA { return Work{4} * nodes_.size() + diagonal_steps_; };
    Work metered = 0;
    // The goal is queued a bucket late, after every node that could still improve on it.
    while ((parent_ = nodes_.pop()) != kNone && parent_ != best_node_) {
      const Node node = nodes_[parent_];
      estimate_ = node.distance + estimate(node.cell);
      if (node.is_outdone || estimate_ >= best_) continue;
      expand(node);
      if (work() - metered < kWorkALook) continue;
      // With a diagonal close to 1 or 2, the nodes of one bucket can improve on each other without
      // end.
      const bool goes_in_circles = outdone_ > Work{nodes_.size()} / 4 * 3 + kWorkALook;
      if (!meter.spend(work() - std::exchange(metered, work())) || goes_in_circles)
        return Outcome::kGaveUp;
    }
    meter.add(work() - metered);
    if (best_node_ == kNone) return Outcome::kNoRoute;
    trace(path.runs);
    return Outcome::kFound;
  }

 private:
  static constexpr std::uint32_t kNone = BucketQueue<Node>::kNone;

  static std::uint32_t bucket(std::uint64_t length) {
    return static_cast<std::uint32_t>(length >> kBucketShift);
  }

  [[nodiscard]] CLEW_INLINE std::uint64_t estimate(Cell cell) const {
    return open_distance(goal_ - cell, kStraight, diagonal_);
  }

  std::uint32_t& node_of(Cell cell) { return node_of_[planes_.floor().index(cell)]; }

  CLEW_INLINE void reach(Cell cell, std::uint64_t distance, Move arrival) {
    std::uint32_t& known = node_of(cell);
    Node& rival = nodes_[known < nodes_.size() ? known : 0];
    unsigned arrivals = bit_of(arrival);
    if (std::bit_cast<Word>(rival.cell) == std::bit_cast<Word>(cell) &&
        !is_diagonal(rival.arrival)) {
      if (rival.distance <= distance) {
        if (!keeps_ties_ || rival.distance < distance || (rival.tied_arrivals & arrivals) != 0)
          return;
        arrivals |= rival.tied_arrivals;
      } else {
        rival.is_outdone = true;
        ++outdone_;
      }
    }
    known = nodes_.push(bucket(distance + estimate(cell)),
                        {distance, cell, parent_, arrival, static_cast<std::uint8_t>(arrivals)});
  }

  /// Scans from a cell, which is at `place` on the move's track. Returns whether a step is free.
  CLEW_INLINE bool go_straight(Move move, Cell from, std::int64_t place, std::uint64_t distance) {
    const int steps = planes_.track(move).steps_to_stop(place);
    const auto to_goal =
        static_cast<std::uint64_t>(goal_places_[static_cast<std::size_t>(move)] - place);
    if (to_goal <= static_cast<unsigned>(steps) && distance + to_goal * kStraight < best_)
        [[unlikely]] {
      best_ = distance + to_goal * kStraight;
      best_node_ = nodes_.push(bucket(best_) + 1, {best_, goal_, parent_, {}});
    }
    const Cell stop = from + offset(move) * steps;
    if (!planes_.floor()[stop]) return steps > 1;
    reach(stop, distance + steps * kStraight, move);
    return true;
  }

  CLEW_INLINE bool go_straight(Move move, Cell from, std::uint64_t distance) {
    return go_straight(move, from, planes_.track(move).place(from), distance);
  }

  /// Walks the diagonal between two moves, both free at first, and scans along both from each cell.
  CLEW_INLINE void go_diagonally(Move one, Move other, Cell cell, std::uint64_t distance) {
    const Cell step = offset(one) + offset(other);
    std::array places = {planes_.track(one).place(cell), planes_.track(other).place(cell)};
    const std::array shifts = {planes_.track(one).shift(step), planes_.track(other).shift(step)};
    unsigned steps = 0;
    while (planes_.floor()[cell + step]) {
      cell = cell + step;
      distance += diagonal_;
      const bool one_is_free = go_straight(one, cell, places[0] += shifts[0], distance);
      const bool other_is_free = go_straight(other, cell, places[1] += shifts[1], distance);
      if (!may_pass(Corners::kNever, one_is_free, other_is_free)) break;
      if (++steps % kReviewSteps == 0 && distance + estimate(cell) > estimate_ + kLag) {
        nodes_.push(bucket(distance + estimate(cell)), {distance, cell, parent_, move_along(step)});
        break;
      }
    }
    diagonal_steps_ += steps;
  }

  CLEW_INLINE void expand(const Node& node, Move move) {
    const bool is_free = go_straight(move, node.cell, node.distance);
    const auto turn = [&](Move side) CLEW_INLINE_LAMBDA {
      if (!opens(planes_.floor(), node.cell, move, side)) return;
      go_straight(side, node.cell, node.distance);
      if (is_free) go_diagonally(move, side, node.cell, node.distance);
    };
    turn(beside(move));
    turn(opposite(beside(move)));
  }

  /// Each case is compiled for its own constant move.
  CLEW_INLINE void expand(const Node& node) {
    const Cell step = offset(node.arrival);
    switch (node.arrival) {
      case Move::kLeft: expand(node, Move::kLeft); break;
      case Move::kRight: expand(node, Move::kRight); break;
      case Move::kUp: expand(node, Move::kUp); break;
      case Move::kDown: expand(node, Move::kDown); break;
      default:
        go_diagonally(move_along({0, step.col}), move_along({step.row, 0}), node.cell,
                      node.distance);
    }
  }

  void trace(std::vector<Run>& runs) {
    // Turns the chain of parents round, to walk it from the start.
    std::uint32_t next = 0;
    for (std::uint32_t at = best_node_; at != 0;) {
      at = std::exchange(nodes_[at].parent, std::exchange(next, at));
    }
    for (Cell cell = nodes_[0].cell; next != 0; next = nodes_[next].parent) {
      append_leg(runs, nodes_[next].cell - cell, 8);
      cell = nodes_[next].cell;
    }
  }

  BucketQueue<Node>& nodes_;
  std::uint32_t* node_of_;
  const JumpPlanes& planes_;
  std::uint64_t diagonal_;

  /// With a diagonal of exactly 1 or 2, the routes that jumps skip tie with those that they take,
  /// so a cell is left once for each direction in which it is reached as soon.
  bool keeps_ties_;

  Cell goal_;
  std::array<std::int64_t, 4> goal_places_ = {};
  std::uint64_t best_ = ~std::uint64_t{0};
  std::uint32_t best_node_ = kNone;
  std::uint32_t parent_ = 0;    ///< The node being expanded,
  std::uint64_t estimate_ = 0;  ///< and the least length of a route through it.
  std::uint64_t diagonal_steps_ = 0;
  std::uint32_t outdone_ = 0;
};

Outcome JumpPointSearch::find(const JumpPlanes& planes, double diagonal, Cell start, Cell goal,
                              double limit, Meter& meter, Path& path) {
  node_of_.reserve_zeroed(planes.floor().cell_count());
  return on_best_cpu([&](auto) CLEW_INLINE_LAMBDA {
    return Search(*this, planes, diagonal, goal).run(start, limit, meter, path);
  });
}

}  // namespace clew
