// Tables of costs.

#include "target.hpp"

void clew::fuzz(unsigned choice, std::string_view bytes) {
  solve(read_numbers({bytes}, read_options(choice)));
}
