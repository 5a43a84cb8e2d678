#pragma once

#include <cstdint>

namespace clew {

/// Tests and benchmarks force a kernel by name. It then answers every question that it can.
enum class Kernel : std::uint8_t { kAuto, kBeams, kDetours, kFlood, kWave, kJump, kHeap, kSweeps };

}  // namespace clew
