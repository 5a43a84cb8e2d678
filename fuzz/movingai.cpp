// Moving AI maps.

#include "target.hpp"

void clew::fuzz(unsigned choice, std::string_view bytes) {
  solve(read_movingai({bytes}, text_options(choice)));
}
