#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "clew/map.hpp"

namespace clew {

/// A symbol as one byte: an ASCII character is itself, and anything longer gets a number above.
using Code = std::uint8_t;

enum class Meaning : std::uint8_t { kUnknown, kSolid, kFloor, kStart, kGoal, kNamed };

/// What the symbols of a map mean.
class Legend {
 public:
  struct Defaults {
    std::string_view wall;
    std::string_view floor;
    std::string_view starts;
    std::string_view goals;
  };

  static constexpr Defaults kText = {"#%@X█+-|", ". ", "AS", "BEGF"};
  static constexpr Defaults kMovingAi = {"@OTW", ".GS", "", ""};
  static constexpr Defaults kNumbers = {};

  /// With `has_long_cells`, an option may be one number or word instead of several symbols.
  Legend(const Defaults& defaults, const ReadOptions& options, bool has_long_cells = false);

  /// The code of a character, or of a whole cell's text such as "1.0" or "TRUE".
  Code code(std::string_view symbol);
  Code code(double number);

  [[nodiscard]] std::string symbol(Code code) const;
  [[nodiscard]] Meaning meaning(Code code) const { return meanings_[code]; }
  [[nodiscard]] bool knows(std::string_view character) const;
  [[nodiscard]] bool is_from_options(Code code) const { return from_options_[code]; }
  [[nodiscard]] double cost(Code code) const { return costs_[code]; }
  [[nodiscard]] bool has_costs() const { return has_costs_; }

  /// The codes of ReadOptions::named.
  [[nodiscard]] const std::vector<Code>& named() const { return named_; }

  /// Says that a symbol is unknown, and which option settles it.
  [[nodiscard]] std::string complaint(Code code) const;

 private:
  static constexpr Code kFirstLong = 128;

  [[nodiscard]] std::optional<Code> find(std::string_view symbol) const;
  Code add(std::string_view symbol);
  void define(Code code, Meaning meaning);
  void define_each(std::string_view symbols, Meaning meaning, bool has_long_cells);
  void imply(Code code, Meaning meaning, double cost = 1);

  std::array<Meaning, 256> meanings_ = {};
  std::array<bool, 256> from_options_ = {};
  std::array<double, 256> costs_;
  std::vector<std::string> long_symbols_;
  std::vector<Code> named_;
  bool has_costs_ = false;
};

}  // namespace clew
