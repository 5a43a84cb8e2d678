#include "grid/region_map.hpp"

#include <numeric>

#include "base/heartbeat.hpp"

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
CLEW_INLINE void RegionMap::join_with_row_above(int row, int shift, const Joins& joins) {
  Word carry = 0;
  for (int word = 0; word < floor_.row_words(); ++word) {
    Word touching = floor_.words(row)[word] & floor_.beside(row, word, {-1, shift});
    if (joins) touching &= joins(row, word, {-1, shift});
    // Of cells side by side in two unbroken runs, the first joins them.
    const Word repeats = joins ? 0 : touching << 1 | carry;
    for_each_bit(touching & ~repeats, [&](int bit) CLEW_INLINE_LAMBDA {
      const int col = word * kWordBits + bit;
      join(run_of({row, col}), run_of({row - 1, col + shift}));
    });
    carry = touching >> 63;
  }
}

RegionMap::RegionMap(BitPlane floor, bool join_corners, const Joins& joins)
    : floor_(std::move(floor)),
      runs_before_(Buffer<std::int32_t>::uninitialized(floor_.word_count())) {
  if (joins) starts_ = floor_;
  for (int row = 0; row < starts_.rows(); ++row) {
    for (int word = 0; word < floor_.row_words(); ++word)
      starts_.words(row)[word] &= ~(floor_.beside(row, word, {0, -1}) & joins(row, word, {0, -1}));
  }
  on_best_cpu([&](auto) CLEW_INLINE_LAMBDA {
    labels_ = Buffer<std::int32_t>::uninitialized(count_runs());
    std::iota(labels_.data(), labels_.data() + labels_.size(), 0);
    for (int row = 1; row < floor_.rows(); ++row) {
      heartbeat(floor_.cols() / 8 + 1);
      join_with_row_above(row, 0, joins);
      if (!join_corners) continue;
      join_with_row_above(row, -1, joins);
      join_with_row_above(row, 1, joins);
    }
  });
  for (std::size_t run = 0; run < labels_.size(); ++run) {
    labels_[run] = std::cmp_equal(labels_[run], run) ? ++count_ : labels_[labels_[run]];
  }
}

void RegionMap::copy_labels(std::span<std::int32_t> out) const {
  floor_.check_size(out.size());
  for (int row = 0; row < floor_.rows(); ++row) {
    std::int32_t* const line = &out[floor_.index({row, 0})];
    std::fill_n(line, floor_.cols(), 0);
    for_each_run(row, [&](Span run, std::int32_t label) {
      std::fill_n(line + run.left, run.size(), label);
    });
    heartbeat(floor_.cols() / 8 + 1);
  }
}

}  // namespace clew
