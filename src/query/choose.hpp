#pragma once

// The one place that chooses among the kernels.

#include <span>

#include "query/workspace.hpp"

namespace clew {

/// Leaves a cheapest way in `workspace.way`, if there is one. All ends are floor.
bool find_way(Workspace& workspace, const Movement& movement, std::span<const Cell> starts,
              std::span<const Cell> goals, bool fewest_turns);

/// False if no diagonal step is allowed anywhere, as in a maze of thin corridors.
bool has_diagonals(const Movement& movement);

/// What is asked of an index; see Index::adopt.
enum class IndexFor : std::uint8_t { kRoutes, kTotals };

/// Whether an index can answer under these prices, and the index if it has been built.
bool is_indexable(const Movement& movement);
const Index* index_for(const Movement& movement, IndexFor use = IndexFor::kRoutes);

/// Builds the index unless that has been tried; null if there can be none.
const Index* build_index(const Movement& movement, IndexFor use = IndexFor::kRoutes);

/// Writes the distance of every cell, or "unreached" beyond the limit, which comes from
/// Movement::widen. The 32-bit form needs prices that fit it.
void fill_field(Workspace& workspace, const SearchQuery& query, std::span<std::int32_t> out);
void fill_field(Workspace& workspace, const SearchQuery& query, std::span<double> out);

}  // namespace clew
