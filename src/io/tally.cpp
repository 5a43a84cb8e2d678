#include "io/tally.hpp"

#include "base/message.hpp"

namespace clew {

InputError Tally::placed(const InputError& error, Cell cell) const {
  const Place place = place_of_(cell);
  return error.at(place.line, place.column).at(cell);
}

std::string Tally::describe(Cell cell, Code code) const {
  const Place place = place_of_(cell);
  return message(
      quote(legend_.symbol(code)), " at ",
      place.line == 0 ? message(cell) : message("line ", place.line, ", column ", place.column));
}

/// People draw solutions and mark spots with the same symbols that others use as walls.
void Tally::take_wall(Cell cell, Code code) {
  const bool is_mask = legend_.is_from_options('0') || legend_.is_from_options('1');
  const auto family = [&](Code wall) {
    return is_mask && (wall | 1) == '1' ? 1 : legend_.family(wall);
  };
  if (family(code) == 0) return;
  const Code first = first_wall_.value_or(code);
  first_wall_ = first;
  if (family(code) == family(first)) return;
  const Code doubtful = family(code) == 1 ? first : code;
  std::vector<std::string> symbols;
  for (int other = 0; other < 256; ++other) {
    if (legend_.family(static_cast<Code>(other)) == legend_.family(doubtful))
      symbols.push_back(legend_.symbol(static_cast<Code>(other)));
  }
  throw placed(fault(Cause::kMixedWalls, "there are walls of two kinds, ",
                     quote(legend_.symbol(first)), " and ", quote(legend_.symbol(code)))
                   .hint({"floor", symbols}, "if that marks a way or a spot")
                   .hint({"wall", symbols}),
               cell);
}

bool Tally::take(Cell cell, Code code) {
  const Meaning meaning = legend_.meaning(code);
  if (meaning == Meaning::kUnknown) throw placed(legend_.unknown(code), cell);
  if (meaning == Meaning::kSolid) take_wall(cell, code);
  if (meaning == Meaning::kStart || meaning == Meaning::kGoal) {
    std::vector<Marker>& markers = meaning == Meaning::kStart ? starts_ : goals_;
    if (markers.size() < 2) markers.push_back({cell, describe(cell, code)});
  }
  for (std::size_t i = 0; meaning == Meaning::kNamed && i < named_.size(); ++i) {
    if (code != legend_.named()[i]) continue;
    if (const std::optional<Cell> first = std::exchange(named_[i], cell)) {
      throw placed(fault(Cause::kUnclearEnds, "this names an end, but so does ",
                         describe(*first, code), "; give the end as a cell"),
                   cell);
    }
  }
  return meaning != Meaning::kSolid;
}

Map Tally::finish(Grid grid) && {
  Map map = {.grid = std::move(grid), .starts = std::move(starts_), .goals = std::move(goals_)};
  for (std::size_t i = 0; i < named_.size(); ++i) {
    const std::optional<Cell>& cell = named_[i];
    if (!cell) {
      throw fault(Cause::kUnclearEnds, quote(legend_.symbol(legend_.named()[i])),
                  " names an end, but is not on the map");
    }
    map.named.push_back(*cell);
  }
  return map;
}

}  // namespace clew
