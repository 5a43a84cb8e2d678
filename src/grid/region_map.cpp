#include "grid/region_map.hpp"

#include <numeric>

#include "clew/regions.hpp"
#include "grid/steps.hpp"
#include "grid/terrain.hpp"

namespace clew {

CLEW_INLINE std::int32_t RegionMap::count_runs() {
  std::int32_t runs = 0;
  for (int row = 0; row < floor_.rows(); ++row) {
    for (int word = 0; word < floor_.row_words(); ++word) {
      runs_before_[floor_.row_start(row) + word] = runs;
      runs += std::popcount(run_starts(row, word));
    }
  }
  return runs;
}

// Rem's union-find: the chain with the later parent is spliced onto the other as it is climbed.
CLEW_INLINE void RegionMap::join(std::int32_t one, std::int32_t other) {
  while (labels_[one] != labels_[other]) {
    if (labels_[one] < labels_[other]) std::swap(one, other);
    const std::int32_t parent = std::exchange(labels_[one], labels_[other]);
    if (parent == one) return;
    one = parent;
  }
}

/// Joins each cell with the one above it and `shift` columns to the right.
CLEW_INLINE void RegionMap::join_with_row_above(int row, int shift) {
  Word carry = 0;
  for (int word = 0; word < floor_.row_words(); ++word) {
    const Word* const up = floor_.words(row - 1) + word;
    const Word above = shift == 0 ? *up : shift > 0 ? right_neighbours(up) : left_neighbours(up);
    const Word touching = floor_.words(row)[word] & above;
    for_each_bit(touching & ~(touching << 1 | carry), [&](int bit) CLEW_INLINE_LAMBDA {
      const int col = word * kWordBits + bit;
      join(run_of({row, col}), run_of({row - 1, col + shift}));
    });
    carry = touching >> 63;
  }
}

RegionMap::RegionMap(BitPlane floor, bool join_corners)
    : floor_(std::move(floor)),
      runs_before_(Buffer<std::int32_t>::uninitialized(floor_.word_count())) {
  on_best_cpu([&](auto) CLEW_INLINE_LAMBDA {
    labels_ = Buffer<std::int32_t>::uninitialized(count_runs());
    std::iota(labels_.data(), labels_.data() + labels_.size(), 0);
    for (int row = 1; row < floor_.rows(); ++row) {
      join_with_row_above(row, 0);
      if (!join_corners) continue;
      join_with_row_above(row, -1);
      join_with_row_above(row, 1);
    }
  });
  for (std::size_t run = 0; run < labels_.size(); ++run) {
    labels_[run] = std::cmp_equal(labels_[run], run) ? ++count_ : labels_[labels_[run]];
  }
}

void RegionMap::copy_labels(std::span<std::int32_t> out) const {
  floor_.check_size(out.size());
  const std::int32_t* label = labels_.data();
  for (int row = 0; row < floor_.rows(); ++row) {
    std::int32_t* const line = &out[floor_.index({row, 0})];
    std::fill_n(line, floor_.cols(), 0);
    floor_.row(row).for_each_run(
        {0, floor_.cols()}, [&](Span run) { std::fill_n(line + run.left, run.size(), *label++); });
  }
}

Regions::Regions(const Grid& grid, const Rules& rules)
    : map_(TerrainFor(grid, rules)->regions(joins_corners(rules))) {}

std::int32_t Regions::count() const { return map_->count(); }

std::int32_t Regions::label(Cell cell) const {
  map_->floor().check_contains(cell);
  return map_->label(cell);
}

void Regions::copy_labels(std::span<std::int32_t> out) const { map_->copy_labels(out); }

}  // namespace clew
