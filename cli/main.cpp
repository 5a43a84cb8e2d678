// Runs a command, and reports what went wrong.

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>

#include "flags.hpp"
#include "output.hpp"
#include "wording.hpp"

namespace clew::cli {
namespace {

constexpr std::array kCommands = {&kRouteCommand, &kWalkCommand,    &kReachCommand,
                                  &kFieldCommand, &kBatchCommand,   &kMatrixCommand,
                                  &kCheckCommand, &kExplainCommand, &kInfoCommand};

constexpr Program kProgram = {
    "Shortest routes and exact-length walks on grid maps.",
    "Examples:\n"
    "  clew route maze.txt --show\n"
    "  clew walk board.txt --steps 12\n"
    "  clew route --help\n\n"
    "Cells are ROW,COL from 0,0 at the top left. The exit status is 0 for any answer, 1 for a\n"
    "wrong or too long answer in check or batch, and 2 for bad input.",
    kCommands};

/// A file would take the place of a closed standard stream, and get what was meant for that. The
/// stand-ins face the wrong way, so that using one still fails.
void occupy_closed_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
}

}  // namespace
}  // namespace clew::cli

int main(int argc, char** argv) {
  clew::cli::occupy_closed_streams();
  std::signal(SIGXFSZ, SIG_IGN);  // A file size limit is then an error like a full disk.
  try {
    return clew::cli::run_program(clew::cli::kProgram, argc, argv);
  } catch (const std::bad_alloc&) {
    std::fputs("clew: out of memory\n", stderr);
  } catch (const clew::InputError& error) {
    clew::cli::complain(clew::cli::describe(error));
  } catch (const std::exception& error) {
    clew::cli::complain(error.what());
  }
  return clew::cli::kBadInput;
}
