#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "clew/grid.hpp"
#include "clew/rules.hpp"

namespace clew {

class RegionMap;

/// The connected areas of a map, numbered from 1 in reading order. A one-way step joins
/// its two cells as any other does, so a region is no promise of a route. The grid remembers them
/// until a wall changes, and meanwhile answers "unreachable" without a search.
class Regions {
 public:
  explicit Regions(const Grid& grid, const Rules& rules = {});

  [[nodiscard]] std::int32_t count() const;

  /// 0 for a blocked cell.
  [[nodiscard]] std::int32_t label(Cell cell) const;

  /// Fills `out`, which holds rows * cols elements, row after row.
  void copy_labels(std::span<std::int32_t> out) const;

 private:
  std::shared_ptr<const RegionMap> map_;
};

}  // namespace clew
