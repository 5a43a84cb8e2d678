#include "index/index.hpp"

namespace clew {
namespace {

constexpr Length kNoRoute = ~Length{0};

std::optional<StepCount> steps_in(Length length) {
  if (length == kNoRoute) return std::nullopt;
  // Only the diagonals leave a remainder, and multiplying by their length again gives their number.
  static_assert(kDiagonalUnits * kDiagonalUnits % kStraightUnits == 1);
  const Length diagonal = length % kStraightUnits * kDiagonalUnits % kStraightUnits;
  return StepCount{static_cast<std::int64_t>((length - diagonal * kDiagonalUnits) / kStraightUnits),
                   static_cast<std::int64_t>(diagonal)};
}

}  // namespace

/// Routes from one start. A shortest one is a single leg, or two legs, or else runs through the
/// hierarchy from a jump point of the start to a jump point of the goal.
class Index::Query {
 public:
  CLEW_INLINE Query(const Index& index, IndexScratch& scratch, Cell start)
      : index_(index), scratch_(scratch), forward_(scratch.sides[0]), start_(start) {
    for (Side& side : scratch.sides) side.visit_of.reserve_zeroed(index.cells_.size());
    if (scratch.hubs.size() < index.labels_.size())
      scratch.hubs.resize(index.labels_.size(), kNoTagged);
    climb(forward_, start);
    Tagged* const hubs = scratch_.hubs.data();
    for (const std::uint32_t at : forward_.labelled.span()) {
      const Visit& visit = forward_.visits[at];
      if (length_of(hubs[visit.rank]) <= visit.length) continue;
      const Tagged base = tagged(visit.length, visit.rank);
      for (const Tagged entry : index_.labels_.of(visit.rank)) {
        hubs[tag_of(entry)] = std::min(hubs[tag_of(entry)], base + (entry - tag_of(entry)));
      }
    }
  }

  Query(const Query&) = delete;
  Query& operator=(const Query&) = delete;

  CLEW_INLINE ~Query() {
    for_each_hub([&](std::uint32_t hub) CLEW_INLINE_LAMBDA { scratch_.hubs[hub] = kNoTagged; });
  }

  /// The length of the shortest route that is not a single leg, or kNoRoute.
  CLEW_INLINE Length measure(Cell goal) {
    Side& backward = scratch_.sides[1];
    climb(backward, goal);
    meet_below_the_labels(backward.visits.span());
    for (const std::uint32_t at : backward.labelled.span()) {
      const Visit& visit = backward.visits[at];
      if (meet_at_a_hub(index_.labels_.of(visit.rank), visit.length)) last_visits_[1] = at;
    }
    meet_in_one_leg(goal);
    return best_;
  }

  CLEW_INLINE Length measure(const Target& goal) {
    best_ = kNoRoute;
    meet_below_the_labels(goal.unlabelled);
    meet_at_a_hub(goal.hubs, 0);
    meet_in_one_leg(goal.cell);
    return best_;
  }

  /// Adds the route that measure() found.
  CLEW_INLINE void trace(Cell goal, std::vector<Run>& runs) {
    if (only_corner_ != kNone) {
      append_leg(runs, index_.cells_[only_corner_] - start_, index_.moves_);
      append_leg_backwards(runs, index_.cells_[only_corner_] - goal);
      return;
    }
    if (hub_ != kNone) last_visits_[0] = forward_.visit_of[tag_of(scratch_.hubs[hub_])];
    std::vector<std::uint32_t>& arcs = scratch_.arcs;
    append_leg(runs, list_arcs(0) - start_, index_.moves_);
    for (const std::uint32_t arc : arcs) append_arc<false>(arc, runs);
    const Cell last_corner = list_arcs(1);
    for (auto arc = arcs.rbegin(); arc != arcs.rend(); ++arc) append_arc<true>(*arc, runs);
    append_leg_backwards(runs, last_corner - goal);
  }

  /// The start as a target for other queries; this one is then used up.
  Target take_target() {
    Target target = {start_, {}, {}};
    for_each_hub([&](std::uint32_t hub) {
      const Tagged known = std::exchange(scratch_.hubs[hub], kNoTagged);
      if (known != kNoTagged) target.hubs.push_back(tagged(length_of(known), hub));
    });
    std::ranges::copy_if(forward_.visits.span(), std::back_inserter(target.unlabelled),
                         [&](const Visit& visit) { return visit.rank >= index_.labels_.size(); });
    return target;
  }

 private:
  using Side = IndexScratch::Side;
  using Visit = IndexScratch::Visit;
  static constexpr std::uint32_t kNone = ~std::uint32_t{0};

  CLEW_INLINE static std::uint32_t find_visit(const Side& side, std::uint32_t rank) {
    const std::uint32_t at = side.visit_of[rank];
    return at < side.visits.size() && side.visits[at].rank == rank ? at : kNone;
  }

  CLEW_INLINE void add_visit(Side& side, const Visit& visit) {
    const std::uint32_t at = side.visit_of[visit.rank] = side.visits.push(visit);
    if (visit.rank >= index_.labels_.size()) {
      scratch_.climbing.push(~visit.rank, at);
      return;
    }
    side.labelled.push(at);
    __builtin_prefetch(index_.labels_.of(visit.rank).data());
  }

  /// Follows arcs upwards until they come to labelled corners. Taking the lowest corner first
  /// means that each is final when it is left.
  CLEW_INLINE void climb(Side& side, Cell end) {
    side.visits.clear();
    side.labelled.clear();
    scratch_.climbing.clear();
    const auto enter = [&](Cell corner) CLEW_INLINE_LAMBDA {
      add_visit(side, {leg_length(corner - end, index_.moves_),
                       index_.ranks_[index_.corners_.number(corner)], IndexScratch::kFirst, 0});
    };
    index_.corners_.plane()[end] ? enter(end)
                                 : index_.fans_.for_each_jump_point(index_.planes_, end, enter);
    while (!scratch_.climbing.empty()) {
      const std::uint32_t from = scratch_.climbing.pop().item;
      const Visit left = side.visits[from];
      const std::uint32_t last = index_.first_arcs_[left.rank + 1];
      for (std::uint32_t arc = index_.first_arcs_[left.rank]; arc < last; ++arc) {
        const Visit next = {left.length + index_.arcs_[arc].length, index_.arcs_[arc].to, from,
                            arc};
        const std::uint32_t known = find_visit(side, next.rank);
        if (known == kNone) {
          add_visit(side, next);
        } else if (next.length < side.visits[known].length) {
          side.visits[known] = next;
        }
      }
    }
  }

  template <class Use>
  CLEW_INLINE void for_each_hub(Use use) const {
    for (const std::uint32_t at : forward_.labelled.span()) {
      for (const Tagged entry : index_.labels_.of(forward_.visits[at].rank)) use(tag_of(entry));
    }
  }

  CLEW_INLINE void meet_below_the_labels(std::span<const Visit> backward) {
    if (forward_.visits.size() == forward_.labelled.size()) return;
    for (std::uint32_t at = 0; at < backward.size(); ++at) {
      const std::uint32_t other = find_visit(forward_, backward[at].rank);
      if (other == kNone || forward_.visits[other].length + backward[at].length >= best_) continue;
      best_ = forward_.visits[other].length + backward[at].length;
      last_visits_ = {other, at};
    }
  }

  /// Returns whether a label, `beyond` away from the goal, gives the best route so far.
  CLEW_INLINE bool meet_at_a_hub(std::span<const Tagged> label, Length beyond) {
    const Tagged* const hubs = scratch_.hubs.data();
    Tagged best = kNoTagged;
    for (const Tagged entry : label)
      best = std::min(best, (hubs[tag_of(entry)] & ~low_bits(kTagBits)) + entry);
    if (length_of(best) >= length_of(kNoTagged) || length_of(best) + beyond >= best_) return false;
    best_ = length_of(best) + beyond;
    hub_ = tag_of(best);
    return true;
  }

  /// The goal's scans pass a corner without stopping if it is no jump point from their side.
  CLEW_INLINE void meet_in_one_leg(Cell goal) {
    for (const Visit& visit : forward_.visits.span()) {
      if (visit.previous != IndexScratch::kFirst) continue;
      const Cell corner = index_.cells_[visit.rank];
      const Length length = visit.length + leg_length(goal - corner, index_.moves_);
      if (length >= best_ || !index_.planes_.is_leg_free(goal, corner, index_.moves_)) continue;
      best_ = length;
      only_corner_ = visit.rank;
    }
  }

  CLEW_INLINE void append_leg_backwards(std::vector<Run>& runs, Cell delta) const {
    const Cell last = first_part_of_leg(delta, index_.moves_);
    append_leg(runs, last - delta, index_.moves_);
    append_leg(runs, last * -1, index_.moves_);
  }

  /// Lists the arcs from one end's first corner up to the meeting, and returns that corner.
  CLEW_INLINE Cell list_arcs(int end) {
    const Side& side = scratch_.sides[end];
    std::vector<std::uint32_t>& arcs = scratch_.arcs;
    arcs.clear();
    const Visit* visit = &side.visits[last_visits_[end]];
    std::uint32_t rank = visit->rank;
    for (; visit->previous != IndexScratch::kFirst; visit = &side.visits[visit->previous])
      arcs.push_back(visit->arc);
    std::ranges::reverse(arcs);
    for (; hub_ != kNone && rank != hub_; rank = index_.arcs_[arcs.back()].to) {
      arcs.push_back(index_.first_arcs_[rank] + index_.labels_.first_arc(rank, hub_));
      __builtin_prefetch(&index_.runs_[index_.arcs_[arcs.back()].first_run]);
    }
    return index_.cells_[visit->rank];
  }

  template <bool kBackwards>
  CLEW_INLINE void append_arc(std::uint32_t arc, std::vector<Run>& runs) const {
    const Run* const first = &index_.runs_[index_.arcs_[arc].first_run];
    const Run* const last = first + (index_.arcs_[arc + 1].first_run - index_.arcs_[arc].first_run);
    if constexpr (kBackwards) {
      append_run(runs, opposite(last[-1].move), last[-1].length);
      runs.insert(runs.end(), first, last - 1);
      reverse_runs(std::span(runs).last(last - first - 1));
    } else {
      append_run(runs, first->move, first->length);
      runs.insert(runs.end(), first + 1, last);
    }
  }

  const Index& index_;
  IndexScratch& scratch_;
  Side& forward_;
  Cell start_;
  Length best_ = kNoRoute;
  std::uint32_t only_corner_ = kNone;  ///< Where the best route turns, if it has just two legs.
  std::uint32_t hub_ = kNone;
  std::array<std::uint32_t, 2> last_visits_ = {};
};

bool Index::find(Cell start, Cell goal, IndexScratch& scratch, std::vector<Run>& runs) const {
  return on_best_cpu([&](auto) CLEW_INLINE_LAMBDA {
    if (planes_.is_leg_free(start, goal, moves_)) {
      append_leg(runs, goal - start, moves_);
      return true;
    }
    Query query(*this, scratch, start);
    if (query.measure(goal) == kNoRoute) return false;
    query.trace(goal, runs);
    return true;
  });
}

std::optional<StepCount> Index::count_steps(Cell start, Cell goal, IndexScratch& scratch) const {
  return steps_in(on_best_cpu([&](auto) CLEW_INLINE_LAMBDA {
    return planes_.is_leg_free(start, goal, moves_) ? leg_length(goal - start, moves_)
                                                    : Query(*this, scratch, start).measure(goal);
  }));
}

Index::Target Index::make_target(Cell goal, IndexScratch& scratch) const {
  return on_best_cpu([&](auto)
                         CLEW_INLINE_LAMBDA { return Query(*this, scratch, goal).take_target(); });
}

void Index::count_steps(Cell start, std::span<const Target> goals, IndexScratch& scratch,
                        std::span<std::optional<StepCount>> out) const {
  on_best_cpu([&](auto) CLEW_INLINE_LAMBDA {
    Query query(*this, scratch, start);
    std::ranges::transform(goals, out.begin(), [&](const Target& goal) CLEW_INLINE_LAMBDA {
      return steps_in(planes_.is_leg_free(start, goal.cell, moves_)
                          ? leg_length(goal.cell - start, moves_)
                          : query.measure(goal));
    });
  });
}

}  // namespace clew
