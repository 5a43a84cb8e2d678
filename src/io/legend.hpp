#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "clew/map.hpp"

namespace clew {

/// A symbol as one byte: an ASCII character is itself, and anything longer gets a number above.
using Code = std::uint8_t;

enum class Meaning : std::uint8_t { kUnknown, kSolid, kFloor, kStart, kGoal, kNamed };

/// What a cell of the file is.
enum class CellKind : std::uint8_t {
  kCharacter,  ///< A value of several characters in the options stands for each of them.
  kSymbol,     ///< So it does in a table of symbols and numbers, unless it is a number.
  kWord,       ///< A symbol, a number or a word.
  kNumber,
};

/// Calls `visit(value, cost)` for each value that the options give a cost: kWall, 1 or their own.
void for_each_value(const ReadOptions& options,
                    const std::function<void(const std::string&, double)>& visit);

/// What the symbols of a map mean.
class Legend {
 public:
  struct Defaults {
    std::string_view wall;  ///< Families of symbols, with spaces between them.
    std::string_view floor;
    std::string_view starts;
    std::string_view goals;
  };

  static constexpr Defaults kText = {"# % @ Xx █ +-|", ". ", "AaSs", "BbEeGgFf"};
  static constexpr Defaults kCosts = {"# % @ Xx █", "", "AaSs", "BbEeGgFf"};
  static constexpr Defaults kMovingAi = {"@OoTtWw", ".GgSs", "", ""};
  static constexpr Defaults kNone = {};

  Legend(const Defaults& defaults, const ReadOptions& options, CellKind cells);

  /// The code of a symbol, or of a whole cell's text such as "1.0" or "TRUE".
  Code code(std::string_view symbol);
  Code code(double number);

  /// Gives a meaning to a symbol that has none.
  void imply(Code code, Meaning meaning, double cost = 1);

  void forget(Code code) { meanings_[code] = Meaning::kUnknown; }

  [[nodiscard]] std::string symbol(Code code) const;
  [[nodiscard]] Meaning meaning(Code code) const { return meanings_[code]; }
  [[nodiscard]] bool is_from_options(Code code) const { return from_options_[code]; }
  [[nodiscard]] double cost(Code code) const { return costs_[code]; }
  [[nodiscard]] bool has_costs() const { return has_costs_; }

  /// Walls of one family may stand together unasked. 0 for all but the default walls.
  [[nodiscard]] int family(Code code) const { return families_[code]; }

  /// The codes of ReadOptions::named.
  [[nodiscard]] const std::vector<Code>& named() const { return named_; }

  /// Says that a symbol is unknown, and which options settle it.
  [[nodiscard]] InputError unknown(Code code) const;

 private:
  static constexpr Code kFirstLong = 128;

  Code add(std::string_view symbol);
  void define(Code code, double cost);
  void add_defaults(const Defaults& defaults);
  void complete_mask();

  std::array<Meaning, 256> meanings_ = {};
  std::array<bool, 256> from_options_ = {};
  std::array<std::uint8_t, 256> families_ = {};
  std::array<double, 256> costs_;
  std::vector<std::string> long_symbols_;
  std::vector<Code> named_;
  bool has_costs_ = false;
  bool reads_costs_;
};

}  // namespace clew
