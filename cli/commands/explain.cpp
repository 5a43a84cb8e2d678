#include "clew/explain.hpp"

#include "job.hpp"

namespace clew::cli {

ExitStatus run_explain(const Options& options) {
  Job job(options);
  const Grid& grid = job.map().grid;
  // Without markers, a board is crossed from corner to corner, and a walled maze between its
  // openings.
  const bool is_small = std::int64_t{grid.rows()} * grid.cols() <= kMaxExplainedCells;
  const bool is_walled = grid.is_wall({0, 0}) && grid.is_wall({grid.rows() - 1, grid.cols() - 1});
  const auto [start, goal] =
      is_small
          ? job.single_ends(is_walled && !options.steps ? Fallback::kOpenings : Fallback::kCorners)
          : Query{};
  job.out().write(explain(grid, start, goal, options.steps));
  return job.finish();
}

}  // namespace clew::cli
