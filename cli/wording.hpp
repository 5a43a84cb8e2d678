#pragma once

// Errors as the command words them.

#include <stdexcept>

#include "clew/error.hpp"
#include "clew/text.hpp"

namespace clew::cli {

template <class... Parts>
[[noreturn]] void refuse(const Parts&... parts) {
  throw std::invalid_argument(message(parts...));
}

/// In place of underscores.
std::string with_dashes(std::string_view name);

/// With each option as it is typed in a shell.
std::string describe(const InputError& error);

}  // namespace clew::cli
