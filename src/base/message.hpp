#pragma once

#include "clew/error.hpp"
#include "clew/text.hpp"

namespace clew {

/// An error to throw, with its reason joined from the parts.
template <class... Parts>
InputError fault(Cause cause, const Parts&... parts) {
  return {cause, message(parts...)};
}

}  // namespace clew
