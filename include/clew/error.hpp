#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "clew/cell.hpp"

namespace clew {

enum class Cause : std::uint8_t {
  kNotUtf8,
  kUnsupportedFormat,
  kDamaged,       ///< The file breaks the rules of its format.
  kUnknownValue,  ///< A symbol, number or colour has no meaning yet.
  kMixedWalls,    ///< Of two kinds of wall, one may be something else.
  kWrongSize,     ///< Rows differ in length, or from a stated size.
  kUnclearLine,   ///< It may be a row, a header or a title.
  kBadCost,
  kBadOption,  ///< Also one that does not apply.
  kUnclearEnds,
};

/// "not_utf8", "unknown_value", and so on.
std::string_view name(Cause cause);

/// Where a fault lies, as far as that is known.
struct Place {
  std::string file = {};  ///< Safe to print.
  std::int64_t line = 0;  ///< From 1, as is the column.
  std::int64_t column = 0;
  std::optional<Cell> cell = {};
};

/// An option, by its name in Python, such as "wall" or "start". Without a value, the user is to
/// choose one.
struct Setting {
  std::string option;
  std::variant<std::monostate, bool, std::vector<std::int64_t>, Cell, std::string,
               std::vector<std::string>>
      value = {};
};

/// Options that would get past a fault, when added to those already given.
struct Hint {
  std::vector<Setting> settings;
  std::string condition = {};  ///< Such as "if the numbers are costs".
};

/// Input that is bad or unclear. Each interface words the options in its own way.
class InputError : public std::invalid_argument {
 public:
  InputError(Cause cause, const std::string& reason);

  [[nodiscard]] Cause cause() const { return cause_; }
  [[nodiscard]] const Place& place() const { return place_; }
  [[nodiscard]] const std::vector<Hint>& hints() const { return hints_; }

  /// The place, the reason and the hints, with each option as `spell` gives it.
  [[nodiscard]] std::string describe(const std::function<std::string(const Setting&)>& spell) const;

  /// The same, with options as in C++.
  [[nodiscard]] const char* what() const noexcept override { return text_.c_str(); }

  /// Each gives the error with something added.
  [[nodiscard]] InputError in(const std::string& file) const;
  [[nodiscard]] InputError at(std::int64_t line, std::int64_t column = 0) const;
  [[nodiscard]] InputError at(Cell cell) const;
  [[nodiscard]] InputError about(const std::string& option) const;  ///< The reason's subject.
  [[nodiscard]] InputError hint(Setting setting, std::string condition = {}) const;
  [[nodiscard]] InputError hint(Hint hint) const;

 private:
  InputError with(const std::function<void(InputError&)>& change) const;

  Cause cause_;
  Place place_;
  std::string option_;
  std::vector<Hint> hints_;
  std::string text_;
};

}  // namespace clew
