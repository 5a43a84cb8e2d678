#pragma once

#include <string>

#include "clew/array.hpp"

namespace clew {

/// What precedes the elements in a .npy file of an array that is stored row after row.
std::string npy_header(const ArrayView& array);

}  // namespace clew
