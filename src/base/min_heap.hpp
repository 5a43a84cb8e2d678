#pragma once

#include <bit>
#include <cstdint>
#include <span>

#include "base/buffer.hpp"
#include "base/cpu.hpp"

namespace clew {

/// A key that orders non-negative doubles.
CLEW_INLINE std::uint64_t heap_key(double value) { return std::bit_cast<std::uint64_t>(value); }

/// A binary heap that picks the smaller child without a branch, which std::pop_heap does not.
template <class Item>
class MinHeap {
 public:
  struct Entry {
    std::uint64_t key;
    Item item;
  };

  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] const Entry& top() const { return entries_[0]; }
  [[nodiscard]] std::span<const Entry> entries() const { return {entries_.data(), size_}; }
  void clear() { size_ = 0; }

  CLEW_INLINE void push(std::uint64_t key, Item item) {
    entries_.reserve(size_ + 1);
    rise(size_++, {key, item});
  }

  CLEW_INLINE Entry pop() {
    Entry* const entries = entries_.data();
    const Entry first = entries[0];
    const std::size_t size = --size_;
    if (size == 0) return first;
    // The last entry stays in place as a sibling for an only child.
    std::size_t hole = 0;
    for (std::size_t child = 1; child < size; child = 2 * hole + 1) {
      child += static_cast<std::size_t>(entries[child + 1].key < entries[child].key);
      entries[hole] = entries[child];
      hole = child;
    }
    if (hole != size) rise(hole, entries[size]);
    return first;
  }

 private:
  CLEW_INLINE void rise(std::size_t hole, Entry entry) {
    Entry* const entries = entries_.data();
    for (; hole > 0 && entry.key < entries[(hole - 1) / 2].key; hole = (hole - 1) / 2) {
      entries[hole] = entries[(hole - 1) / 2];
    }
    entries[hole] = entry;
  }

  Buffer<Entry> entries_;
  std::size_t size_ = 0;
};

}  // namespace clew
