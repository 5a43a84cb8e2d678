// Maps of symbols, and telling the formats apart.

#include "target.hpp"

void clew::fuzz(unsigned choice, std::string_view bytes) {
  ReadOptions options = text_options(choice);
  if ((choice & 8U) != 0) options.floor = " ";
  solve(read_map(bytes, options));
}
