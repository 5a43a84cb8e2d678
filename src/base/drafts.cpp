#include "base/drafts.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <cstdlib>
#include <mutex>

namespace clew {
namespace {

constexpr std::array kFatalSignals = {SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGTERM, SIGXCPU};

std::mutex drafts_lock;
std::array<std::atomic<const char*>, 64> drafts = {};

bool is_free(const std::atomic<const char*>& draft) { return draft == nullptr; }

void remove_drafts(int number) {
  for (const auto& draft : drafts) {
    if (const char* const path = draft) unlink(path);
  }
  std::signal(number, SIG_DFL);
  std::raise(number);
}

/// A signal that the program handles or ignores stays its own business.
void swap_handlers(void (*from)(int), void (*to)(int)) {
  for (const int number : kFatalSignals) {
    struct sigaction action = {};
    if (sigaction(number, nullptr, &action) == 0 && action.sa_handler == from)
      std::signal(number, to);
  }
}

}  // namespace

int create_draft(std::string& path) {
  const std::scoped_lock lock(drafts_lock);
  swap_handlers(SIG_DFL, remove_drafts);
  auto* const slot = std::ranges::find_if(drafts, is_free);
  if (slot != drafts.end()) *slot = path.c_str();
  return mkostemp(path.data(), O_CLOEXEC);
}

void forget_draft(const std::string& path) {
  const std::scoped_lock lock(drafts_lock);
  for (auto& draft : drafts) {
    if (draft == path.c_str()) draft = nullptr;
  }
  if (std::ranges::all_of(drafts, is_free)) swap_handlers(remove_drafts, SIG_DFL);
}

}  // namespace clew
