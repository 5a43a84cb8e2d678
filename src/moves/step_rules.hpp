#pragma once

// The rules that bar steps which the floor allows. A new one is a file like thin_wall_rule.cpp and
// an entry in kStepRules; every search, the tracer and the checker then obey it.

#include <array>

#include "clew/rules.hpp"
#include "grid/terrain.hpp"
#include "moves/traits.hpp"

namespace clew {

struct StepRule {
  /// None if it has nothing to bar on this map; else kBarredSteps, and kOneWay if that may hold.
  Traits (*traits)(const Terrain& terrain, const Rules& rules);

  /// For each cell of a word, whether it bars `move` from there. That may depend on the cells
  /// beside it, but on no others.
  Word (*bars)(const Terrain& terrain, const Rules& rules, int row, int word, Move move);

  /// What the checker says of a step that it bars.
  const char* complaint;
};

extern const StepRule kThinWallRule;

inline constexpr std::array kStepRules = {&kThinWallRule};

/// What all of them bar, laid out for the searches: for each cell of a PaddedShape, a bit for each
/// move out of it, and eight places higher one for each move back along a step into it.
class BarredSteps {
 public:
  BarredSteps(const Terrain& terrain, const Rules& rules);

  static const BarredSteps& of(const Terrain& terrain, const Rules& rules);

  [[nodiscard]] const std::uint16_t* data() const { return bits_.data(); }

  bool follow(const Edit& edit);

 private:
  void mark(const Terrain& terrain, int row, int word, Word cells);

  Rules rules_;
  PaddedShape shape_;
  Buffer<std::uint16_t> bits_;
};

/// For each cell of a word, whether `move` from there is allowed by the floor and by every rule.
Word open_steps(const Terrain& terrain, const Rules& rules, int row, int word, Move move);

}  // namespace clew
