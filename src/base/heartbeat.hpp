#pragma once

#include <cstdint>

namespace clew {

/// Work done, in steps of very roughly 16 ns. It stands in for a clock wherever a choice depends on
/// time spent, so that every choice is repeatable.
using Work = std::uint64_t;

inline constexpr Work kWorkAMillisecond = 1 << 16;

/// Every long loop reports here, so that an Interruptible can stop it.
void heartbeat(Work done);

}  // namespace clew
