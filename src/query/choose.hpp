#pragma once

// The one place that chooses a kernel, and whether to build an index. A special kernel runs only
// where it supports the traits of the question. One that gambles has a budget of work, and hands
// over when that is spent. No choice rests on a clock or on earlier questions, so answers are
// repeatable.

#include <memory>
#include <span>

#include "clew/batch.hpp"
#include "query/workspace.hpp"

namespace clew {

struct PathQuery {
  std::span<const Cell> starts;  ///< All floor, as are the goals.
  std::span<const Cell> goals;
  bool fewest_turns = false;
  const Index* index = nullptr;
};

/// Leaves a cheapest path in `workspace.path`, if there is one.
bool find_path(Workspace& workspace, const Movement& movement, const PathQuery& query);

/// Writes the distance of every cell, or "unreached" beyond the limit, which comes from
/// Movement::widen. The 32-bit form needs prices that fit it.
void fill_field(Workspace& workspace, const SearchQuery& query, std::span<std::int32_t> out);
void fill_field(Workspace& workspace, const SearchQuery& query, std::span<double> out);

/// Runs the general search on the meter as it is. Returns whether its distances are the whole ones.
bool run_general_search(Workspace& workspace, const SearchQuery& given);

/// Runs the general search, and passes its DistancePlane to `use`.
template <class Use>
auto with_distances(Workspace& workspace, const SearchQuery& query, Use use) {
  return run_general_search(workspace, query) ? use(workspace.whole_search.distances())
                                              : use(workspace.real_search.distances());
}

/// The same as a question of its own.
template <class Use>
auto search(Workspace& workspace, const SearchQuery& query, Use use) {
  workspace.meter.begin();
  return with_distances(workspace, query, use);
}

/// Whether single routes have a kernel so fast that a few of them beat one search to all their
/// goals.
bool has_fast_routes(const Movement& movement);

/// The index that prepare() left for this movement, or null.
const Index* prepared_index(const Movement& movement);

/// The index of a batch: the prepared one, or one that the batch builds, and drops with itself.
class BatchIndex {
 public:
  BatchIndex(const Movement& movement, IndexUse use);

  /// Null if there is none, so far.
  [[nodiscard]] const Index* get() const { return index_; }

  /// Builds it if that is asked for in any case.
  void build_if_required();

  /// Builds it if saving this much Work would repay `margin` times what that takes.
  void build_if_it_repays(double gain, double margin);

 private:
  void build();

  const Movement& movement_;
  IndexUse use_;
  const Index* index_;
  std::unique_ptr<const Index> own_;
  std::optional<double> expected_work_;
};

}  // namespace clew
