#pragma once

// Dictionaries of keywords as the library's options.

#include "convert.hpp"

namespace clew::python {

Rules to_rules(const nb::dict& keywords);
ReadOptions to_read_options(const nb::dict& keywords);

void bind_keywords(nb::module_& module);

}  // namespace clew::python
