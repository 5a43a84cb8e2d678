#pragma once

#include <cstdint>

namespace clew {

/// A way in which movement differs from the plainest: four reversible steps that all cost the same.
enum class Trait : std::uint8_t {
  kDiagonals,
  kOtherDiagonal,  ///< Of a length other than the square root of 2.
  kCutsCorners,
  kCosts,        ///< That differ from cell to cell.
  kBarredSteps,  ///< Some rule bars steps that the floor allows.
  kOneWay,       ///< Some of those can be taken the other way.
};

/// A special kernel or shortcut lists those that it supports, and never runs with any other. So a
/// new trait is served by the general search until somebody says otherwise.
class Traits {
 public:
  constexpr Traits() = default;
  constexpr Traits(Trait trait, bool holds = true)
      : bits_((holds ? 1U : 0U) << static_cast<unsigned>(trait)) {}

  [[nodiscard]] constexpr bool has(Trait trait) const { return (bits_ & Traits(trait).bits_) != 0; }
  [[nodiscard]] constexpr bool are_among(Traits supported) const {
    return (bits_ & ~supported.bits_) == 0;
  }

  friend constexpr Traits operator|(Traits one, Traits other) {
    one.bits_ |= other.bits_;
    return one;
  }

 private:
  unsigned bits_ = 0;
};

constexpr Traits operator|(Trait one, Trait other) { return Traits(one) | Traits(other); }

}  // namespace clew
