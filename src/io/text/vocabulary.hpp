#pragma once

#include <string>
#include <vector>

#include "clew/map.hpp"

namespace clew {

/// Tells cells from words, before it is known how a file parts its cells.
class Vocabulary {
 public:
  explicit Vocabulary(const ReadOptions& options);

  /// All the characters of the values that the options name.
  [[nodiscard]] const std::string& named_symbols() const { return named_symbols_; }

  /// Whether a cell of a table could hold this: a number, a truth value, a sign of missing data, a
  /// known symbol, or a value that the options name.
  [[nodiscard]] bool is_value(std::string_view cell) const;

  /// Whether a line is mostly words that no row is made of.
  [[nodiscard]] bool is_prose(std::string_view line) const;

  /// Whether a line states a fact about the map, as "cellsize 30" and "start: 1 2" do.
  [[nodiscard]] static bool is_setting(std::string_view line);

 private:
  [[nodiscard]] bool is_symbol(std::string_view symbol) const;

  std::vector<std::string> values_;
  std::string named_symbols_;
  std::string markers_;
  std::string ground_;  ///< The symbols of wall and floor.
};

}  // namespace clew
