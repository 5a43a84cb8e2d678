#pragma once

#include <cstdint>

namespace clew {

/// Tests and benchmarks force a kernel by name. It then answers every question that it can.
enum class Kernel : std::uint8_t {
  kAuto,
  kBeams,
  kHadlock,
  kCorridorBfs,
  kBitboardBfs,
  kJumpPoints,
  kHeap,
  kSweeps
};

}  // namespace clew
