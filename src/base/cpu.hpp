#pragma once

#include <cstddef>
#include <type_traits>

/// For the functions of a kernel: they must become part of their caller to share its target.
#define CLEW_INLINE [[gnu::always_inline]] inline
#define CLEW_INLINE_LAMBDA __attribute__((always_inline))

namespace clew {

/// The size of the CPU's vectors, as a type.
template <std::size_t kBytes>
using VectorBytes = std::integral_constant<std::size_t, kBytes>;

/// True on x86-64 with AVX2 and BMI2, unless the environment variable CLEW_PORTABLE is set.
bool use_avx2();

#ifdef __x86_64__
template <class Kernel>
[[gnu::target("avx2,bmi,bmi2,lzcnt,popcnt"), gnu::flatten]] auto run_with_avx2(Kernel& kernel) {
  return kernel(VectorBytes<32>{});
}
#endif

template <class Kernel>
[[gnu::flatten, gnu::noinline]] auto run_portably(Kernel& kernel) {
  return kernel(VectorBytes<16>{});
}

/// Compiles `kernel(VectorBytes)` once for each instruction set and runs the best that fits.
template <class Kernel>
auto on_best_cpu(Kernel kernel) {
#ifdef __x86_64__
  if (use_avx2()) return run_with_avx2(kernel);
#endif
  return run_portably(kernel);
}

}  // namespace clew
