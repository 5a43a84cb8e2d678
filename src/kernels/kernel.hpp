#pragma once

#include <cstdint>

namespace clew {

/// What may answer a question. Tests and benchmarks force one by name, and see which answered.
enum class Kernel : std::uint8_t {
  kAuto,
  kShortcut,  ///< No search was needed.
  kIndex,
  kBeams,
  kHadlock,
  kCorridorBfs,
  kBitboardBfs,
  kJumpPoints,
  kGeneral,  ///< The next two are this, held to one of its two ways of working.
  kHeap,
  kSweeps,
};

}  // namespace clew
