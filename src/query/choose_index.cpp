#include "query/choose.hpp"

namespace clew {
namespace {

bool is_indexable(const Movement& movement) {
  return movement.traits().are_among(Index::kSupports);
}

int index_key(const Movement& movement) { return static_cast<int>(movement.moves().size()); }

}  // namespace

bool has_fast_routes(const Movement& movement) {
  return movement.traits().are_among(JumpPointSearch::kSupports);
}

const Index* prepared_index(const Movement& movement) {
  const auto* const index = is_indexable(movement)
                                ? movement.terrain().layouts().peek<Index>(index_key(movement))
                                : nullptr;
  return index != nullptr && index->is_usable() ? index : nullptr;
}

bool prepare(const Grid& grid, const Rules& rules) {
  if (!is_indexable(*GridMovement(grid, rules))) return false;
  const GridMovement movement(grid, rules, Keep::kUntilEdited);
  const Terrain& terrain = movement->terrain();
  const auto build = [&] {
    return std::make_shared<Index>(JumpPlanes::of(terrain), index_key(*movement));
  };
  return terrain.layouts().get<Index>(index_key(*movement), build).is_usable();
}

BatchIndex::BatchIndex(const Movement& movement, IndexUse use)
    : movement_(movement),
      use_(is_indexable(movement) ? use : IndexUse::kOff),
      index_(use_ == IndexUse::kOff ? nullptr : prepared_index(movement)) {
  // If prepare() has failed, so would a batch.
  if (movement.terrain().layouts().peek<Index>(index_key(movement)) != nullptr)
    use_ = IndexUse::kOff;
}

void BatchIndex::build() {
  own_ = std::make_unique<const Index>(JumpPlanes::of(movement_.terrain()), index_key(movement_));
  if (own_->is_usable()) index_ = own_.get();
  use_ = IndexUse::kOff;
}

void BatchIndex::build_if_required() {
  if (use_ == IndexUse::kOn) build();
}

void BatchIndex::build_if_it_repays(double gain, double margin) {
  // No index is built for less than a Work a cell, so a smaller gain needs no closer look.
  const BitPlane& floor = movement_.terrain().floor();
  if (use_ != IndexUse::kAuto || gain < static_cast<double>(floor.cell_count()) + 2000) return;
  if (!expected_work_) expected_work_ = Index::expected_effort(floor, index_key(movement_));
  if (gain > margin * *expected_work_) build();
}

}  // namespace clew
