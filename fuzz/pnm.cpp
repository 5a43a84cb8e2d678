// PBM, PGM and PPM, and what pixels mean: shades, marks and openings.

#include "target.hpp"

void clew::fuzz(unsigned choice, std::string_view bytes) {
  if (bytes.starts_with('P')) solve(read_map(bytes, read_options(choice)));
}
