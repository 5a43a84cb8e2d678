#pragma once

#include <span>

#include "base/lazy.hpp"
#include "grid/bit_plane.hpp"

namespace clew {

class Terrain;

/// What has just changed on a map.
struct Edit {
  const Terrain& terrain;
  Box box;
  std::span<const Cell> cells;  ///< Empty if they are so many that nothing is worth patching.
  bool moves_walls;             ///< Else only costs have changed.
};

template <class T>
concept FollowsEdits = requires(T& layout, const Edit& edit) { layout.follow(edit); };

/// All that is worked out from a map on demand, by whichever layer needs it. Any number of threads
/// may ask at once, and each layout is built once. A layout that has `bool follow(const Edit&)`
/// lives on after an edit for which that returns true; any other is dropped.
class Layouts {
 public:
  Layouts() = default;
  Layouts(const Layouts&) = delete;
  Layouts& operator=(const Layouts&) = delete;
  ~Layouts();

  /// `key` tells apart layouts of one type. `build` returns a std::shared_ptr<T>.
  template <class T, class Build>
  const T& get(int key, Build build) const {
    return *static_cast<const T*>(slot(kKind<T>, key).value.get(build).get());
  }

  template <class T, class Build>
  std::shared_ptr<const T> share(int key, Build build) const {
    return std::static_pointer_cast<const T>(slot(kKind<T>, key).value.get(build));
  }

  /// Null until built.
  template <class T>
  [[nodiscard]] const T* peek(int key) const {
    const Slot* const found = find(first_.load(std::memory_order_acquire), kKind<T>, key);
    return found == nullptr ? nullptr : static_cast<const T*>(found->value.peek());
  }

  /// Needs exclusive access.
  void follow(const Edit& edit);

 private:
  /// One for each type, which its address stands for.
  struct Kind {
    bool (*follow)(void* layout, const Edit& edit);
  };

  template <class T>
  static bool follow_as([[maybe_unused]] void* layout, [[maybe_unused]] const Edit& edit) {
    if constexpr (FollowsEdits<T>) return static_cast<T*>(layout)->follow(edit);
    return false;
  }

  template <class T>
  static inline Kind kKind = {follow_as<T>};

  struct Slot {
    const Kind* kind;
    int key;
    Slot* next;
    Lazy<void> value = {};
  };

  static Slot* find(Slot* slot, const Kind& kind, int key) {
    while (slot != nullptr && (slot->kind != &kind || slot->key != key)) slot = slot->next;
    return slot;
  }

  [[nodiscard]] const Slot& slot(const Kind& kind, int key) const {
    const Slot* const found = find(first_.load(std::memory_order_acquire), kind, key);
    return found != nullptr ? *found : add(kind, key);
  }

  [[nodiscard]] const Slot& add(const Kind& kind, int key) const;

  mutable std::atomic<Slot*> first_ = nullptr;  ///< The list only grows.
};

}  // namespace clew
