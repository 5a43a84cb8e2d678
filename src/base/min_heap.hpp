#pragma once

#include <bit>
#include <cstdint>
#include <span>

#include "base/bits.hpp"
#include "base/buffer.hpp"

namespace clew {

/// A key that orders non-negative doubles.
CLEW_INLINE std::uint64_t heap_key(double value) { return std::bit_cast<std::uint64_t>(value); }

/// A heap with four children a node, of which it picks the least without a branch.
template <class Item>
class MinHeap {
 public:
  struct Entry {
    std::uint64_t key;
    Item item;
  };

  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] Entry top() const { return (*this)[0]; }
  Entry operator[](std::size_t at) const { return {keys_[at], items_[at]}; }
  void clear() { size_ = 0; }

  CLEW_INLINE void push(std::uint64_t key, Item item) {
    keys_.reserve(size_ + kWays);
    items_.reserve(size_ + 1);
    rise(size_++, key, item);
  }

  CLEW_INLINE Entry pop() {
    std::uint64_t* const keys = keys_.data();
    Item* const items = items_.data();
    const Entry first = top();
    const std::size_t size = --size_;
    if (size == 0) return first;
    const Entry last = (*this)[size];
    std::fill_n(keys + size, kWays - 1, ~std::uint64_t{0});  // Stand-ins for missing children.
    std::size_t hole = 0;
    for (std::size_t child = 1; child < size; child = kWays * hole + 1) {
      __builtin_prefetch(keys + std::min(kWays * child + 1, size));
      __builtin_prefetch(keys + std::min(kWays * child + 12, size));
      const std::uint64_t left = std::min(keys[child], keys[child + 1]);
      const std::uint64_t right = std::min(keys[child + 2], keys[child + 3]);
      const std::size_t in_left = keys[child + 1] < keys[child] ? 1 : 0;
      const std::size_t in_right = keys[child + 3] < keys[child + 2] ? 3 : 2;
      child += in_left ^ ((in_left ^ in_right) & all_if(right < left));
      keys[hole] = std::min(left, right);
      items[hole] = items[child];
      hole = child;
    }
    rise(hole, last.key, last.item);
    return first;
  }

 private:
  static constexpr std::size_t kWays = 4;

  CLEW_INLINE void rise(std::size_t hole, std::uint64_t key, Item item) {
    std::uint64_t* const keys = keys_.data();
    Item* const items = items_.data();
    for (; hole > 0 && key < keys[(hole - 1) / kWays]; hole = (hole - 1) / kWays) {
      keys[hole] = keys[(hole - 1) / kWays];
      items[hole] = items[(hole - 1) / kWays];
    }
    keys[hole] = key;
    items[hole] = item;
  }

  Buffer<std::uint64_t> keys_;
  Buffer<Item> items_;
  std::size_t size_ = 0;
};

}  // namespace clew
