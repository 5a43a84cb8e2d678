#pragma once

#include <functional>

namespace clew {

/// While one lives, any long search or build on its thread calls `poll` about every millisecond,
/// and `poll` may stop it by throwing. Grids and searchers stay usable afterwards. To stop a search
/// from another thread, let `poll` test a flag that the other thread sets.
class Interruptible {
 public:
  explicit Interruptible(std::function<void()> poll);
  Interruptible(const Interruptible&) = delete;
  Interruptible& operator=(const Interruptible&) = delete;
  ~Interruptible();

  /// Calls the polls of all that live on this thread.
  static void poll_all();

 private:
  std::function<void()> poll_;
  const Interruptible* outer_;
};

}  // namespace clew
