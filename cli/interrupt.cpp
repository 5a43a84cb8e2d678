#include "interrupt.hpp"

#include <poll.h>

#include <atomic>
#include <csignal>
#include <initializer_list>

namespace clew::cli {
namespace {

std::atomic<int> received = 0;

void handle_both(void (*handler)(int)) {
  for (const int number : {SIGINT, SIGTERM}) std::signal(number, handler);
}

}  // namespace

InterruptGuard::InterruptGuard() {
  handle_both([](int number) { received = number; });
}

InterruptGuard::~InterruptGuard() {
  handle_both(SIG_DFL);
  if (received != 0) std::raise(received);
}

void InterruptGuard::check() {
  if (received != 0) throw Interrupted();
}

void InterruptGuard::wait_for_input(int descriptor) {
  constexpr int kMilliseconds = 100;
  pollfd wanted = {descriptor, POLLIN, 0};
  while (poll(&wanted, 1, kMilliseconds) <= 0) check();
}

}  // namespace clew::cli
