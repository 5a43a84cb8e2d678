// PBM, PGM and PPM, and what pixels mean: shades, marks and openings.

#include "target.hpp"

void clew::fuzz(unsigned choice, std::string_view bytes) {
  constexpr std::array kWalls = {"", "1", "0", "#ff0000"};
  ReadOptions options = legend_options(choice);
  options.wall = kWalls[choice % kWalls.size()];
  options.costs = (choice & 8U) != 0;
  options.invert = (choice & 64U) != 0;
  if ((choice & 128U) != 0) options.threshold = 200;
  if (bytes.starts_with('P')) solve(read_map(bytes, options));
}
