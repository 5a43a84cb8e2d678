#pragma once

#include <atomic>
#include <memory>

namespace clew {

/// A value that the first reader to need it builds. It takes no lock, so a fork cannot leave one
/// held; readers that race each build the value, and the first to finish wins.
template <class T>
class Lazy {
 public:
  Lazy() = default;
  Lazy(const Lazy&) = delete;
  Lazy& operator=(const Lazy&) = delete;
  ~Lazy() { reset(); }

  /// `build` returns a std::shared_ptr<T>.
  template <class Build>
  const std::shared_ptr<T>& get(Build build) const {
    std::shared_ptr<T>* current = slot_.load(std::memory_order_acquire);
    if (current != nullptr) return *current;
    auto built = std::make_unique<std::shared_ptr<T>>(build());
    return slot_.compare_exchange_strong(current, built.get()) ? *built.release() : *current;
  }

  /// Null until built.
  [[nodiscard]] T* peek() const {
    const std::shared_ptr<T>* current = slot_.load(std::memory_order_acquire);
    return current == nullptr ? nullptr : current->get();
  }

  /// Needs exclusive access.
  void reset() {
    if (slot_.load(std::memory_order_relaxed) != nullptr) delete slot_.exchange(nullptr);
  }

 private:
  mutable std::atomic<std::shared_ptr<T>*> slot_ = nullptr;
};

}  // namespace clew
