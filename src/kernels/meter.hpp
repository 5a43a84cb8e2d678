#pragma once

#include <algorithm>
#include <functional>
#include <utility>

#include "base/cpu.hpp"
#include "base/heartbeat.hpp"

namespace clew {

/// Counts the work of searches, and tells a kernel when to stop: when its budget is spent, or when
/// the question has been settled some other way. It also keeps the search interruptible.
class Meter {
 public:
  static constexpr Work kUnlimited = ~Work{0} / 2;

  /// Starts on a question. Ever more rarely, `settles(work so far)` is asked whether it is over.
  void begin(std::function<bool(Work)> settles = {}) {
    settles_ = std::move(settles);
    is_settled_ = false;
    began_ = total_;
    allow(kUnlimited);
  }

  /// The budget of the next kernel.
  void allow(Work budget) {
    budget_end_ = total_ + budget;
    plan_check();
  }

  /// Returns whether the kernel may go on.
  [[nodiscard]] CLEW_INLINE bool spend(Work work) {
    return (total_ += work) < next_check_ || check();
  }

  /// For work that is over already.
  void add(Work work) { total_ += work; }

  /// Since the meter was made.
  [[nodiscard]] Work total() const { return total_; }
  [[nodiscard]] Work since_begin() const { return total_ - began_; }
  [[nodiscard]] bool is_settled() const { return is_settled_; }

 private:
  static constexpr Work kFirstCheck = 4096;

  void plan_check() {
    next_check_ = is_settled_
                      ? 0
                      : std::min(budget_end_, total_ + std::clamp(total_ - began_, kFirstCheck,
                                                                  kWorkAMillisecond));
  }

  [[gnu::noinline]] bool check() {
    heartbeat(total_ - std::exchange(last_check_, total_));
    is_settled_ = is_settled_ || (settles_ && settles_(total_ - began_));
    plan_check();
    return total_ < next_check_;
  }

  Work total_ = 0;
  Work next_check_ = 0;
  Work last_check_ = 0;
  Work began_ = 0;
  Work budget_end_ = kUnlimited;
  bool is_settled_ = false;
  std::function<bool(Work)> settles_;
};

}  // namespace clew
