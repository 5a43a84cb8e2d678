#include "base/cpu.hpp"

#include <cstdlib>

namespace clew {

bool use_avx2() {
#ifdef __x86_64__
  static const bool kUsable = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
                              std::getenv("CLEW_PORTABLE") == nullptr;
  return kUsable;
#else
  return false;
#endif
}

}  // namespace clew
