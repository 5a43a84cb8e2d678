#pragma once

#include <array>
#include <memory>
#include <vector>

#include "base/min_heap.hpp"
#include "base/stack.hpp"
#include "grid/jump_planes.hpp"
#include "index/fan_table.hpp"
#include "index/hub_labels.hpp"
#include "moves/traits.hpp"

namespace clew {

struct StepCount {
  std::int64_t straight;
  std::int64_t diagonal;
};

/// What one thread needs to query any index.
struct IndexScratch {
  /// A corner that the search from one end has come to.
  struct Visit {
    Length length;
    std::uint32_t rank;
    std::uint32_t previous;  ///< The visit before, or kFirst.
    std::uint32_t arc;
  };
  static constexpr std::uint32_t kFirst = ~std::uint32_t{0};

  struct Side {
    Stack<Visit> visits;
    Stack<std::uint32_t> labelled;  ///< The visits to corners that have labels.

    /// For each rank. It is never cleared: a stale entry points past the visits, or to another's.
    Buffer<std::uint32_t> visit_of;
  };

  std::array<Side, 2> sides;
  MinHeap<std::uint32_t> climbing;
  std::vector<Tagged> hubs;  ///< All kNoTagged between queries.
  std::vector<std::uint32_t> arcs;
};

/// Exact routes on a map without costs, with 4 moves or 8 under the default rules: a hierarchy of
/// its corners, with hub labels at the top and the moves of every arc written out.
class Index {
 public:
  static constexpr Traits kSupports = Trait::kDiagonals;

  /// The result is not usable if the map suits no hierarchy. `planes` must outlive it.
  Index(const JumpPlanes& planes, int moves);

  /// The gain at which building is worth a try: its expected effort, or more if it may well fail.
  static double expected_effort(const BitPlane& floor, int moves);

  [[nodiscard]] bool is_usable() const { return !first_arcs_.empty(); }
  [[nodiscard]] std::size_t bytes() const;

  /// Adds a shortest route between two floor cells to `runs`; false if there is none.
  bool find(Cell start, Cell goal, IndexScratch& scratch, std::vector<Run>& runs) const;

  /// The steps of that route, which is cheaper than its moves.
  [[nodiscard]] std::optional<StepCount> count_steps(Cell start, Cell goal,
                                                     IndexScratch& scratch) const;

  /// What a goal adds to every query that ends there.
  struct Target {
    Cell cell;
    std::vector<Tagged> hubs;
    std::vector<IndexScratch::Visit> unlabelled;
  };

  [[nodiscard]] Target make_target(Cell goal, IndexScratch& scratch) const;

  /// count_steps() from one start to many goals.
  void count_steps(Cell start, std::span<const Target> goals, IndexScratch& scratch,
                   std::span<std::optional<StepCount>> out) const;

 private:
  class Query;

  struct Arc {
    Length length;
    std::uint32_t to;
    std::uint32_t first_run;  ///< Its runs end where those of the next arc begin.
  };

  void write_arcs(const Hierarchy& hierarchy);

  const JumpPlanes& planes_;
  int moves_;
  CornerSet corners_;
  FanTable fans_;
  std::vector<std::uint32_t> ranks_;  ///< By corner number; the rest is by rank.
  std::vector<Cell> cells_;
  std::vector<std::uint32_t> first_arcs_;
  std::vector<Arc> arcs_;
  std::vector<Run> runs_;
  HubLabels labels_;
};

}  // namespace clew
