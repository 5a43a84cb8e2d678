#include "base/heartbeat.hpp"

#include <utility>

#include "clew/interrupt.hpp"

namespace clew {
namespace {

thread_local const Interruptible* innermost = nullptr;
thread_local Work unpolled = 0;

}  // namespace

Interruptible::Interruptible(std::function<void()> poll)
    : poll_(std::move(poll)), outer_(std::exchange(innermost, this)) {}

Interruptible::~Interruptible() { innermost = outer_; }

void Interruptible::poll_all() {
  for (const Interruptible* scope = innermost; scope != nullptr; scope = scope->outer_) {
    if (scope->poll_) scope->poll_();
  }
}

void heartbeat(Work done) {
  unpolled += done;
  if (unpolled < kWorkAMillisecond) return;
  unpolled = 0;
  Interruptible::poll_all();
}

}  // namespace clew
