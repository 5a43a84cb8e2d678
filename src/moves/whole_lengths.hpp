#pragma once

#include <cstdint>

namespace clew {

/// Whole lengths for the two kinds of step, in a ratio that is a convergent of the square root
/// of 2. Routes of fewer than `diagonal` steps then compare exactly as their true lengths do.
struct WholeLengths {
  std::uint64_t straight = 1;
  std::uint64_t diagonal = 1;
};

/// The closest with a diagonal below `bound`, by Pell's recurrence.
constexpr WholeLengths whole_lengths_below(std::uint64_t bound) {
  WholeLengths lengths;
  while (2 * lengths.straight + lengths.diagonal < bound)
    lengths = {lengths.straight + lengths.diagonal, 2 * lengths.straight + lengths.diagonal};
  return lengths;
}

}  // namespace clew
