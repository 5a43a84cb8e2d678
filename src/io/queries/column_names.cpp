#include "io/queries/column_names.hpp"

#include <vector>

#include "base/text.hpp"

namespace clew {
namespace {

struct Coordinate {
  std::size_t column;
  int end;  ///< The start's is the lower: it may be 0 beside 1, or 1 beside 2.
  std::size_t axis;
};

constexpr std::array<std::string_view, 7> kAxes = {"ROW", "R", "Y", "COL", "COLUMN", "C", "X"};

std::optional<int> end_named(std::string_view name) {
  constexpr std::array<std::string_view, 10> kStarts = {"START", "FROM",  "SOURCE", "SRC", "ORIGIN",
                                                        "ORIG",  "BEGIN", "INIT",   "S",   "A"};
  constexpr std::array<std::string_view, 13> kGoals = {
      "GOAL", "TO", "TARGET", "DST", "DEST", "DESTINATION", "END", "FINISH",
      "G",    "T",  "D",      "E",   "B"};
  if (std::ranges::count(kStarts, name) > 0) return -1;
  if (std::ranges::count(kGoals, name) > 0) return 3;
  return name.size() == 1 && name[0] >= '0' && name[0] <= '2' ? std::optional(name[0] - '0')
                                                              : std::nullopt;
}

std::optional<Coordinate> coordinate_named(std::string_view name, std::size_t column) {
  std::string letters;
  for (const char c : name) {
    if (is_letter(c) || is_digit(c)) letters += to_upper(c);
  }
  for (std::size_t axis = 0; axis < kAxes.size(); ++axis) {
    std::string_view rest = letters;
    if (rest.ends_with(kAxes[axis])) {
      rest.remove_suffix(kAxes[axis].size());
    } else if (!skip(rest, kAxes[axis])) {
      continue;
    }
    if (const std::optional<int> end = end_named(rest)) return Coordinate{column, *end, axis};
  }
  return std::nullopt;
}

}  // namespace

ColumnNames::ColumnNames(std::span<const std::string> names) {
  std::vector<Coordinate> found;
  for (std::size_t column = 0; column < names.size(); ++column) {
    if (const auto coordinate = coordinate_named(names[column], column))
      found.push_back(*coordinate);
  }
  coordinates = static_cast<int>(found.size());
  const auto is_across = [](const Coordinate& each) { return each.axis >= 3; };
  std::ranges::sort(found, {},
                    [&](const Coordinate& each) { return std::pair(each.end, is_across(each)); });
  const auto is_end = [&](std::size_t at) {
    return found[at].end == found[at + 1].end && !is_across(found[at]) && is_across(found[at + 1]);
  };
  if (found.size() != 4 || !is_end(0) || !is_end(2)) return;
  columns = {found[0].column, found[1].column, found[2].column, found[3].column};
  names_cells = kAxes[found[0].axis] != "Y";
}

}  // namespace clew
