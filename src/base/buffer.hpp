#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <memory>
#include <span>
#include <utility>

#include "base/heartbeat.hpp"

namespace clew {

/// Memory for std::free. Large blocks ask for huge pages, which makes first touches far cheaper.
void* allocate(std::size_t bytes, bool zeroed);

/// A large array of plain values. Unlike std::vector it never writes to memory up front, so the
/// pages of a zeroed buffer cost nothing until a search touches them.
template <class T>
class Buffer {
 public:
  Buffer() = default;
  Buffer(const Buffer& other) : Buffer(other.size_, false) {
    std::copy_n(other.data(), size_, data());
  }
  Buffer(Buffer&& other) noexcept
      : data_(std::move(other.data_)), size_(std::exchange(other.size_, 0)) {}
  Buffer& operator=(Buffer other) noexcept {
    std::swap(data_, other.data_);
    std::swap(size_, other.size_);
    return *this;
  }
  ~Buffer() = default;

  static Buffer zeroed(std::size_t size) { return {size, true}; }
  static Buffer uninitialized(std::size_t size) { return {size, false}; }

  /// Makes room for `size` elements. If it has to grow, all contents are replaced by zeros.
  void reserve_zeroed(std::size_t size) {
    if (size <= size_) return;
    *this = {};
    *this = zeroed(size);
  }

  /// Makes room for `size` elements and keeps the contents.
  void reserve(std::size_t size) {
    if (size > size_) [[unlikely]] {
      grow(size);
    }
  }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  T* data() { return data_.get(); }
  [[nodiscard]] const T* data() const { return data_.get(); }
  T& operator[](std::size_t at) { return data()[at]; }
  const T& operator[](std::size_t at) const { return data()[at]; }
  std::span<T> span() { return {data(), size_}; }
  [[nodiscard]] std::span<const T> span() const { return {data(), size_}; }

 private:
  struct Free {
    void operator()(T* memory) const { std::free(memory); }
  };

  Buffer(std::size_t size, bool zeroed)
      : data_(size == 0 ? nullptr : static_cast<T*>(allocate(size * sizeof(T), zeroed))),
        size_(size) {}

  [[gnu::noinline]] void grow(std::size_t size) {
    Buffer larger = uninitialized(std::max({size, 2 * size_, std::size_t{256}}));
    constexpr std::size_t kPiece =
        1 << 18;  // Fresh pages come slowly, so a stop must not wait for all.
    for (std::size_t first = 0; first < size_; first += kPiece) {
      if (first > 0) heartbeat(kPiece / 4);
      std::copy_n(data() + first, std::min(kPiece, size_ - first), larger.data() + first);
    }
    *this = std::move(larger);
  }

  std::unique_ptr<T, Free> data_;
  std::size_t size_ = 0;
};

}  // namespace clew
