#pragma once

// What the libFuzzer targets share. Each includes this once, and defines fuzz().

#include <cstdlib>
#include <stdexcept>

#include "clew/clew.hpp"
#include "io/readers.hpp"

namespace clew {

/// `choice` is the input's first byte, which picks the options; `bytes` is the rest. Refusing them
/// with a message is fine. Any other exception is a fault.
void fuzz(unsigned choice, std::string_view bytes);

inline void require(bool holds) {
  if (!holds) std::abort();
}

/// The options that any legend takes. Each target adds those of its own format, since one that the
/// format has no use for would have the input refused unread.
inline ReadOptions legend_options(unsigned choice) {
  constexpr std::array kWalls = {"", "1", "0", "-9999", "█▓", "true", "255", "nan"};
  ReadOptions options = {.wall = kWalls[choice % kWalls.size()]};
  if ((choice & 16U) != 0) options.floor = "2";
  if ((choice & 32U) != 0) options.symbol_costs = {{"3", 5}};
  return options;
}

inline ReadOptions text_options(unsigned choice) {
  ReadOptions options = legend_options(choice);
  if ((choice & 64U) != 0) options.named = {"p"};
  if ((choice & 128U) != 0) options.skip_lines = {2};
  return options;
}

/// Whatever a reader accepts must have ends or a message, and a route that the checker agrees with.
inline void solve(const Map& map) {
  if (std::int64_t{map.grid.rows()} * map.grid.cols() > 10'000) return;
  const Ends ends = find_ends(map, {}, {}, Fallback::kOpenings);
  Searcher searcher;
  const Route route = searcher.nearest(ends.grid, ends.starts, ends.goals);
  const std::string answer = route.found() ? route.moves() : "NO";
  require(check_route(searcher, ends.grid, ends.starts, ends.goals, answer).grade ==
          Grade::kOptimal);
}

}  // namespace clew

// NOLINTNEXTLINE(misc-definitions-in-headers)
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) try {
  if (size > 0) clew::fuzz(static_cast<unsigned char>(data[0]), {data + 1, size - 1});
  return 0;
} catch (const std::invalid_argument&) {
  return 0;
} catch (const std::length_error&) {
  return 0;
}
