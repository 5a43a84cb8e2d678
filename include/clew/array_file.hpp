#pragma once

#include <string_view>

#include "clew/array.hpp"
#include "clew/output_file.hpp"

namespace clew {

/// Writes an array in NumPy's format.
void write_npy(const OutputFile& file, const ArrayView& array);

/// Writes a line for each row. `spell` may give the text of an element; if it gives none, that is
/// its number.
void write_csv(const OutputFile& file, const ArrayView& array,
               std::string_view (*spell)(double) = nullptr);

}  // namespace clew
