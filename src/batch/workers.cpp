#include "batch/workers.hpp"

#include <stdexcept>
#include <thread>

#include "base/message.hpp"

namespace clew {

Workers::Workers(const BatchOptions& options)
    : size_(options.threads > 0 ? options.threads
                                : std::max(std::thread::hardware_concurrency(), 1U)),
      uses_index_(options.index != IndexUse::kOff),
      poll_(options.poll) {
  constexpr int kMostThreads = 1024;
  if (options.threads < 0 || options.threads > kMostThreads) {
    throw std::invalid_argument(message("threads must be from 1 to ", kMostThreads,
                                        ", or 0 for all cores, not ", options.threads));
  }
}

void Workers::run(std::size_t count, std::size_t portion,
                  const std::function<void(Workspace&, std::size_t)>& work) {
  const std::size_t members = std::min(size_, count);
  if (members == 0) return;
  portion = std::clamp<std::size_t>(count / (16 * members), 1, portion);
  while (workspaces_.size() < members) {
    workspaces_.push_back(std::make_unique<Workspace>());
    workspaces_.back()->uses_index = uses_index_;
  }
  alignas(64) std::atomic<std::size_t> next = 0;  // Apart from the flag, which is read far more.
  alignas(64) std::atomic<bool> failed = false;
  std::exception_ptr failure;
  const auto serve = [&](std::size_t member) {
    try {
      for (std::size_t first = 0; (first = next.fetch_add(portion)) < count;) {
        for (std::size_t task = first; task < std::min(first + portion, count); ++task) {
          if (failed) return;
          if (member == 0 && poll_) poll_();
          work(*workspaces_[member], task);
        }
      }
    } catch (...) {
      if (!failed.exchange(true)) failure = std::current_exception();
    }
  };
  {
    std::vector<std::jthread> others;
    for (std::size_t member = 1; member < members; ++member) others.emplace_back(serve, member);
    serve(0);
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace clew
