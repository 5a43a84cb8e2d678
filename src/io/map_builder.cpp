#include "io/map_builder.hpp"

#include "grid/terrain.hpp"

namespace clew {

MapBuilder::MapBuilder(std::int64_t rows, std::int64_t cols, const Legend& legend,
                       std::function<Place(Cell)> place_of)
    : legend_(legend),
      tally_(legend, std::move(place_of)),
      floor_(rows, cols),
      costs_(Buffer<double>::uninitialized(legend.has_costs() ? floor_.cell_count() : 0)) {}

void MapBuilder::add_row(int row, std::string_view codes) {
  add_row(row, std::span<const char>(codes), familiar_codes_,
          [](char code) { return static_cast<Code>(code); });
}

Map MapBuilder::finish() && {
  const Grid mask(std::make_shared<Terrain>(std::move(floor_)));
  return std::move(tally_).finish(
      costs_.empty() ? mask
                     : Grid::from_costs(view(costs_.data(), mask.rows(), mask.cols()), mask));
}

}  // namespace clew
