#include "clew/regions.hpp"

#include "moves/movement.hpp"

namespace clew {

Regions::Regions(const Grid& grid, const Rules& rules)
    : map_(GridMovement(grid, rules)->regions()) {}

std::int32_t Regions::count() const { return map_->count(); }

std::int32_t Regions::label(Cell cell) const {
  map_->floor().check_contains(cell);
  return map_->label(cell);
}

void Regions::copy_labels(std::span<std::int32_t> out) const { map_->copy_labels(out); }

}  // namespace clew
