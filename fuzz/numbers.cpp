// Tables of costs, and ESRI ASCII grids.

#include "target.hpp"

void clew::fuzz(unsigned choice, std::string_view bytes) {
  ReadOptions options = text_options(choice);
  options.costs = true;
  if ((choice & 8U) != 0) options.header = true;
  solve(read_map(bytes, options));
}
