#pragma once

#include <atomic>
#include <memory>
#include <mutex>

namespace clew {

/// The right to build something that several threads may need at once. It is no mutex, so that a
/// child can take it over from a thread that fork() left behind, and a waiter can be interrupted.
class BuildClaim {
 public:
  /// Waits for its turn.
  explicit BuildClaim(std::atomic<int>& holder);
  BuildClaim(const BuildClaim&) = delete;
  BuildClaim& operator=(const BuildClaim&) = delete;
  ~BuildClaim() { holder_ = 0; }

 private:
  std::atomic<int>& holder_;  ///< The process that it is held in, or 0.
};

/// A value that the first reader to need it builds, while any others wait.
template <class T>
class Lazy {
 public:
  /// `build` returns a std::shared_ptr<T>. If it throws, the next reader tries.
  template <class Build>
  const std::shared_ptr<T>& get(Build build) const {
    if (!is_built_.load(std::memory_order_acquire)) [[unlikely]] {
      const BuildClaim claim(builder_);
      if (!is_built_) value_ = build();
      is_built_ = true;
    }
    return value_;
  }

  /// Null until built.
  [[nodiscard]] T* peek() const {
    return is_built_.load(std::memory_order_acquire) ? value_.get() : nullptr;
  }

  /// Needs exclusive access.
  void reset() {
    is_built_.store(false, std::memory_order_relaxed);
    value_.reset();
  }

 private:
  mutable std::atomic<bool> is_built_ = false;
  mutable std::atomic<int> builder_ = 0;
  mutable std::shared_ptr<T> value_;
};

/// For a few instructions on shared data. No fork() happens while it is held.
std::unique_lock<std::mutex> lock_briefly();

}  // namespace clew
