#pragma once

#include <vector>

#include "clew/route.hpp"

namespace clew::python {

/// The answers of a batch. They stay in C++ until one is asked for.
struct Routes {
  std::vector<Route> items;
};

}  // namespace clew::python
