#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#include "base/cpu.hpp"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace clew {

static_assert(std::endian::native == std::endian::little, "bit rows are read at byte offsets");

using Word = std::uint64_t;
inline constexpr int kWordBits = 64;

template <class T>
CLEW_INLINE T load(const void* from) {
  T value;
  std::memcpy(&value, from, sizeof value);
  return value;
}

template <class T>
CLEW_INLINE void store(void* to, const T& value) {
  std::memcpy(to, &value, sizeof value);
}

/// The lowest `count` bits; all of them for a count of 64 or more.
CLEW_INLINE constexpr Word low_bits(std::int64_t count) {
  return count < kWordBits ? (Word{1} << count) - 1 : ~Word{0};
}

/// All ones if `condition` holds, else zero.
CLEW_INLINE constexpr Word all_if(bool condition) { return Word{0} - Word{condition}; }

CLEW_INLINE void set_bit(Word* words, std::int64_t at, bool value) {
  const Word bit = Word{1} << at % kWordBits;
  words[at / kWordBits] = (words[at / kWordBits] & ~bit) | (bit & all_if(value));
}

/// For each bit of a word in a row of words, the bit of the column before it, or after it.
CLEW_INLINE Word left_neighbours(const Word* word) { return word[0] << 1 | word[-1] >> 63; }
CLEW_INLINE Word right_neighbours(const Word* word) { return word[0] >> 1 | word[1] << 63; }

template <class Visit>
CLEW_INLINE void for_each_bit(Word bits, Visit visit) {
  for (; bits != 0; bits &= bits - 1) visit(std::countr_zero(bits));
}

/// Writes `value_at(i)` for each set bit i, and returns the end. To save branches it works in
/// eights, so it may also ask for `value_at(64)` and write up to seven values beyond the end.
template <class T, class Get>
CLEW_INLINE T* copy_at_bits(Word bits, T* out, Get value_at) {
  T* const end = out + std::popcount(bits);
  for (; out < end; out += 8) {
#pragma GCC unroll 8
    for (int i = 0; i < 8; ++i, bits &= bits - 1) out[i] = value_at(std::countr_zero(bits));
  }
  return end;
}

/// Bit i tells whether `test(i)` holds, for i below `count`, which is at most 64. The tests fill
/// an array of bytes first, because compilers vectorise that.
template <class Test>
CLEW_INLINE Word pack_word(int count, Test test) {
  std::array<std::uint8_t, kWordBits> flags = {};
  const auto fill = [&](int length) CLEW_INLINE_LAMBDA {
#pragma GCC unroll 1
    for (int i = 0; i < length; ++i) flags[i] = test(i) ? 0xFF : 0;
  };
  count >= kWordBits ? fill(kWordBits) : fill(count);
  Word bits = 0;
#ifdef __SSE2__
  for (int i = 0; i < kWordBits; i += 16) {
    bits |= static_cast<Word>(_mm_movemask_epi8(load<__m128i>(&flags[i]))) << i;
  }
#else
  for (int i = 0; i < kWordBits; i += 8) {
    bits |= ((load<Word>(&flags[i]) & 0x8040201008040201) * 0x0101010101010101) >> 56 << i;
  }
#endif
  return bits;
}

/// Writes `test(i)` for i below `count` as bits.
template <class Test>
CLEW_INLINE void pack_row(Word* words, int count, Test test) {
  for (std::ptrdiff_t first = 0; first < count; first += kWordBits) {
    *words++ =
        pack_word(static_cast<int>(count - first), [&](int i) CLEW_INLINE_LAMBDA { return test(first + i); });
  }
}

}  // namespace clew
