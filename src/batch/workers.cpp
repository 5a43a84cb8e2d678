#include "batch/workers.hpp"

#include <atomic>
#include <condition_variable>
#include <stdexcept>
#include <thread>

#include "base/message.hpp"
#include "clew/interrupt.hpp"

namespace clew {
namespace {

/// What the threads of one call share.
class Shift {
 public:
  /// Runs `work()`, until it ends or any thread has failed.
  template <class Task>
  void guard(const Task& work) {
    const Interruptible stop([&] { check(); });
    try {
      work();
    } catch (...) {
      if (!has_failed_.exchange(true)) failure_ = std::current_exception();
    }
  }

  void check() const {
    if (has_failed_) throw std::runtime_error("another thread has failed");
  }

  void sign_off() {
    const std::scoped_lock lock(mutex_);
    ++done_;
    changed_.notify_one();
  }

  /// The calling thread is the one that hears of an interruption, so it keeps listening.
  void wait_for(std::size_t others) {
    for (;; Interruptible::poll_all()) {
      std::unique_lock lock(mutex_);
      if (changed_.wait_for(lock, std::chrono::milliseconds(2), [&] { return done_ == others; }))
        return;
    }
  }

  void rethrow() const {
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  alignas(64) std::atomic<bool> has_failed_ = false;
  std::exception_ptr failure_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::size_t done_ = 0;
};

}  // namespace

Workers::Workers(int threads)
    : size_(threads > 0 ? threads : std::max(std::thread::hardware_concurrency(), 1U)) {
  constexpr int kMostThreads = 1024;
  if (threads < 0 || threads > kMostThreads)
    throw std::invalid_argument(
        message("threads must be from 1 to ", kMostThreads, ", or 0 for all cores, not ", threads));
}

void Workers::run(std::size_t count, std::size_t portion,
                  const std::function<void(Workspace&, std::size_t)>& work) {
  const std::size_t members = std::min(size_, count);
  if (members == 0) return;
  portion = std::clamp<std::size_t>(count / (16 * members), 1, portion);
  while (workspaces_.size() < members) workspaces_.push_back(std::make_unique<Workspace>());
  alignas(64) std::atomic<std::size_t> next = 0;
  Shift shift;
  const auto serve = [&](std::size_t member) {
    for (std::size_t first = 0; (first = next.fetch_add(portion)) < count;) {
      Interruptible::poll_all();
      for (std::size_t task = first; task < std::min(first + portion, count); ++task)
        work(*workspaces_[member], task);
    }
  };
  {
    std::vector<std::jthread> others;
    shift.guard([&] {
      Interruptible::poll_all();
      for (std::size_t member = 1; member < members; ++member) {
        others.emplace_back([&, member] {
          shift.guard([&] { serve(member); });
          shift.sign_off();
        });
      }
      serve(0);
      shift.wait_for(others.size());
    });
  }
  shift.rethrow();
}

}  // namespace clew
