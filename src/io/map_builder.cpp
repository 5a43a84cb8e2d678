#include "io/map_builder.hpp"

#include "base/text.hpp"
#include "grid/terrain.hpp"
#include "io/readers.hpp"

namespace clew {

MapBuilder::MapBuilder(std::int64_t rows, std::int64_t cols, Legend& legend,
                       std::function<std::string(Cell)> place_of)
    : legend_(legend),
      place_of_(std::move(place_of)),
      floor_(rows, cols),
      costs_(Buffer<double>::uninitialized(legend.has_costs() ? floor_.cell_count() : 0)),
      named_(legend.named().size()) {}

void MapBuilder::add_row(int row, std::string_view codes) {
  add_row(row, std::span<const char>(codes), familiar_codes_,
          [](char code) { return static_cast<Code>(code); });
}

[[gnu::noinline]] bool MapBuilder::take(Cell cell, Code code) {
  const Meaning meaning = legend_.meaning(code);
  if (meaning == Meaning::kUnknown) refuse(place_of_(cell), ": ", legend_.complaint(code));
  if (meaning == Meaning::kStart || meaning == Meaning::kGoal) {
    std::vector<Marker>& markers = meaning == Meaning::kStart ? starts_ : goals_;
    if (markers.size() < 2)
      markers.push_back({cell, message(quote(legend_.symbol(code)), " at ", place_of_(cell))});
  }
  for (std::size_t i = 0; meaning == Meaning::kNamed && i < named_.size(); ++i) {
    const Code wanted = legend_.named()[i];
    const bool is_other_case = !legend_.is_from_options(code) && (code ^ 0x20) == wanted;
    if (code != wanted && !is_other_case) continue;
    if (const std::optional<Cell> first = std::exchange(named_[i], cell)) {
      refuse(place_of_(cell), ": ", quote(legend_.symbol(wanted)), " names an end, but is also at ",
             place_of_(*first), "; give the end as ROW,COL");
    }
  }
  return meaning != Meaning::kSolid;
}

Map MapBuilder::finish() && {
  Map map = {.grid = Grid(std::make_shared<Terrain>(std::move(floor_))),
             .starts = std::move(starts_),
             .goals = std::move(goals_)};
  if (!costs_.empty())
    map.grid = Grid::from_costs(view(costs_.data(), map.grid.rows(), map.grid.cols()), map.grid);
  for (std::size_t i = 0; i < named_.size(); ++i) {
    const std::optional<Cell>& cell = named_[i];
    if (!cell)
      refuse(quote(legend_.symbol(legend_.named()[i])), " names an end, but is not on the map");
    map.named.push_back(*cell);
  }
  return map;
}

}  // namespace clew
