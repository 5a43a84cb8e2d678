#pragma once

#include <exception>

namespace clew::cli {

struct Interrupted : std::exception {};

/// While one lives, Ctrl-C and SIGTERM only set a flag, so that work can stop between rows.
class InterruptGuard {
 public:
  InterruptGuard();
  InterruptGuard(const InterruptGuard&) = delete;
  InterruptGuard& operator=(const InterruptGuard&) = delete;

  /// If a signal came, it now ends the process as it would have.
  ~InterruptGuard();

  /// Throws Interrupted if a signal came.
  static void check();

  /// Waits until the descriptor can be read, or throws Interrupted.
  static void wait_for_input(int descriptor);
};

}  // namespace clew::cli
