#pragma once

#include <cstdint>
#include <span>

#include "base/buffer.hpp"
#include "base/cpu.hpp"

namespace clew {

/// A growing list of plain values for hot loops, addressed by 32-bit positions.
template <class T>
class Stack {
 public:
  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(size_); }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] std::size_t bytes() const { return size_ * sizeof(T); }
  [[nodiscard]] std::span<const T> span() const { return {items_.data(), size_}; }
  T& operator[](std::size_t at) { return items_[at]; }
  const T& operator[](std::size_t at) const { return items_[at]; }
  void clear() { size_ = 0; }

  /// Adds `item` if `keep` holds, without a branch on it. Returns where it is, or would be.
  CLEW_INLINE std::uint32_t push(const T& item, bool keep = true) {
    const std::size_t at = size_;
    items_.reserve(at + 1);
    items_[at] = item;
    size_ = at + static_cast<std::size_t>(keep);
    return static_cast<std::uint32_t>(at);
  }

  /// Room for `count` more items. Write them through the pointer, then pass its end to commit().
  CLEW_INLINE T* extend(std::size_t count) {
    items_.reserve(size_ + count + 1);
    return items_.data() + size_;
  }
  CLEW_INLINE void commit(const T* end) { size_ = end - items_.data(); }

 private:
  Buffer<T> items_;
  std::size_t size_ = 0;
};

}  // namespace clew
