#include "base/lazy.hpp"

#include <pthread.h>
#include <unistd.h>

#include <thread>

#include "clew/interrupt.hpp"

namespace clew {
namespace {

std::mutex brief_lock;
std::atomic<int> this_process = getpid();

[[maybe_unused]] const int kWatchesForks =
    pthread_atfork([] { brief_lock.lock(); }, [] { brief_lock.unlock(); },
                   [] {
                     this_process = getpid();
                     brief_lock.unlock();
                   });

}  // namespace

BuildClaim::BuildClaim(std::atomic<int>& holder) : holder_(holder) {
  const int own =
      this_process != 0 ? this_process.load() : getpid();  // Static objects may ask first.
  while (holder_.exchange(own) == own) {
    std::this_thread::sleep_for(std::chrono::microseconds(50));
    Interruptible::poll_all();
  }
}

std::unique_lock<std::mutex> lock_briefly() { return std::unique_lock(brief_lock); }

}  // namespace clew
