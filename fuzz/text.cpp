// Maps of symbols, and telling the formats apart.

#include "target.hpp"

void clew::fuzz(unsigned choice, std::string_view bytes) {
  solve(read_map(bytes, read_options(choice & ~8U)));
}
