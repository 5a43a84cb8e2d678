#pragma once

#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <optional>
#include <utility>

#include "clew/text.hpp"

namespace clew::cli {

/// A bar on standard error, if that is a terminal and the work takes a while.
class Progress {
 public:
  Progress() = default;
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { hide(); }

  [[nodiscard]] bool is_wanted() const { return is_wanted_; }

  void show(std::int64_t done, std::optional<std::int64_t> total) {
    constexpr std::int64_t kWidth = 30;
    if (Clock::now() < next_) return;
    next_ = Clock::now() + std::chrono::milliseconds(100);
    std::string bar;
    if (total) {
      const std::int64_t percent = 100 * done / std::max({*total, done, std::int64_t{1}});
      bar = message("[", std::string(percent * kWidth / 100, '#'),
                    std::string(kWidth - percent * kWidth / 100, '.'), "] ", percent, "% ");
    }
    std::fputs(message("\r\033[K", bar, done, " queries").c_str(), stderr);
    is_shown_ = true;
  }

  void hide() {
    if (std::exchange(is_shown_, false)) std::fputs("\r\033[K", stderr);
  }

 private:
  using Clock = std::chrono::steady_clock;

  bool is_wanted_ = isatty(STDERR_FILENO) != 0;
  bool is_shown_ = false;
  Clock::time_point next_ = Clock::now() + std::chrono::milliseconds(400);
};

}  // namespace clew::cli
