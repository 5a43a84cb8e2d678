// NumPy arrays.

#include "target.hpp"

void clew::fuzz(unsigned choice, std::string_view bytes) {
  if (bytes.starts_with("\x93NUMPY")) solve(read_map(bytes, read_options(choice)));
}
