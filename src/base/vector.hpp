#pragma once

// The compiler's own vector types, which serve SSE2, AVX2 and NEON from one source.

#include <array>
#include <cstddef>
#include <utility>

#include "base/cpu.hpp"

namespace clew {

template <class T, std::size_t kBytes>
struct VectorOf {
  using Type [[gnu::vector_size(kBytes)]] = T;
};

template <class T, std::size_t kBytes>
using Vector = typename VectorOf<T, kBytes>::Type;

template <class V>
inline constexpr int kLanes = sizeof(V) / sizeof(std::declval<V>()[0]);

template <class V>
CLEW_INLINE V lowest(const V& a, const V& b) {
  return a < b ? a : b;
}

template <class V>
CLEW_INLINE V highest(const V& a, const V& b) {
  return a > b ? a : b;
}

/// Lane i of the result is lane `Pick{}(i)` of `a` followed by `b`.
template <class V, class Pick>
CLEW_INLINE V shuffle(const V& a, const V& b, Pick /*pick*/) {
  return [&]<int... kLane>(std::integer_sequence<int, kLane...>) CLEW_INLINE_LAMBDA {
#ifdef __clang__
    return __builtin_shufflevector(a, b, Pick{}(kLane)...);
#else
    return __builtin_shuffle(a, b, decltype(a < b){Pick{}(kLane)...});
#endif
  }(std::make_integer_sequence<int, kLanes<V>>{});
}

/// Swaps rows and lanes. Squares of 16 bytes are turned by interleaving, which no instruction set
/// has to carry across a vector's halves; then wider vectors swap two of their four squares.
template <class V, std::size_t kSize>
CLEW_INLINE void transpose(std::array<V, kSize>& rows) {
  constexpr int kCount = kLanes<V>;
  constexpr int kSide = kCount * 16 / int{sizeof(V)};
  const auto zip = []<int kFrom>(const V& a, const V& b)
                       CLEW_INLINE_LAMBDA {
    return shuffle(
        a, b, [](int i) { return i % 2 * kCount + i / kSide * kSide + i % kSide / 2 + kFrom; });
  };
#pragma GCC unroll 2
  for (int round = 1; round < kSide; round *= 2) {
    const std::array<V, kSize> old = rows;
#pragma GCC unroll 4
    for (int i = 0; i < kCount; i += 2) {
      const int first = i / kSide * kSide + i % kSide / 2;
      rows[i] = zip.template operator()<0>(old[first], old[first + kSide / 2]);
      rows[i + 1] = zip.template operator()<kSide / 2>(old[first], old[first + kSide / 2]);
    }
  }
  if constexpr (kCount > kSide) {
#pragma GCC unroll 4
    for (int i = 0; i < kSide; ++i) {
      const V a = rows[i];
      const V b = rows[i + kSide];
      rows[i] = shuffle(a, b, [](int lane) { return lane < kSide ? lane : lane + kSide; });
      rows[i + kSide] =
          shuffle(a, b, [](int lane) { return lane < kSide ? lane + kSide : lane + kCount; });
    }
  }
}

}  // namespace clew
