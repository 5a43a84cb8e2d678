#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "clew/field.hpp"
#include "clew/grid.hpp"
#include "clew/route.hpp"
#include "clew/walk.hpp"

namespace clew {

struct Workspace;

/// Answers questions about any grid. It owns the scratch memory of a search, so keep one per
/// thread and reuse it: a query then costs what it touches, whatever the size of the map.
///
/// A cell outside the map throws std::out_of_range. Of several starts or goals, blocked ones are
/// passed over.
class Searcher {
 public:
  Searcher();
  Searcher(Searcher&& other) noexcept;
  Searcher& operator=(Searcher&& other) noexcept;
  ~Searcher();

  /// A cheapest route.
  Route route(const Grid& grid, Cell start, Cell goal, const RouteOptions& options = {});

  /// The cheapest route from any of `starts` to any of `goals`.
  Route nearest(const Grid& grid, std::span<const Cell> starts, std::span<const Cell> goals,
                const RouteOptions& options = {});

  /// A walk of exactly `steps` steps. Cells may repeat, and costs play no part.
  Walk walk(const Grid& grid, Cell start, Cell goal, std::int64_t steps, const Rules& rules = {});

  Field field(const Grid& grid, std::span<const Cell> sources, const FieldOptions& options = {});

  /// The cells that cost at most `limit` to get to, in reading order.
  std::vector<Cell> reach_within(const Grid& grid, std::span<const Cell> starts, double limit,
                                 const Rules& rules = {});

  /// The cells where a walk of exactly `steps` steps can end, in reading order.
  std::vector<Cell> reach_in_steps(const Grid& grid, std::span<const Cell> starts,
                                   std::int64_t steps, const Rules& rules = {});

  /// The engine's side of a searcher; not part of the stable interface.
  Workspace& workspace() { return *workspace_; }

 private:
  std::unique_ptr<Workspace> workspace_;
};

}  // namespace clew
