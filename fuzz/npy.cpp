// NumPy arrays.

#include "target.hpp"

void clew::fuzz(unsigned choice, std::string_view bytes) {
  ReadOptions options = legend_options(choice);
  options.costs = (choice & 8U) != 0;
  if (bytes.starts_with("\x93NUMPY")) solve(read_map(bytes, options));
}
