// What the numbers of an array mean, whichever format they came in.

#include <cmath>

#include "grid/array_rows.hpp"
#include "grid/terrain.hpp"
#include "io/map_builder.hpp"
#include "io/readers.hpp"

namespace clew {
namespace {

/// The float nearest to a number is that number, in an array of floats. So is the lowest float,
/// which programs write with all manner of digits, in any array.
template <class T>
bool is_same_number(T value, double named) {
  const bool as_floats = std::is_same_v<T, float> || std::abs(named) > 3e38;
  if (std::isnan(named)) return std::isnan(static_cast<double>(value));
  if (as_floats && std::abs(named) < 3.5e38)
    return std::abs(value - named) <= std::abs(named) * 0x1p-24 * (std::abs(named) > 3e38 ? 32 : 1);
  return static_cast<double>(value) == named;
}

double number_at(const ArrayView& array, Cell cell) {
  return with_element_type(array.element, [&]<class T>(T) {
    return static_cast<double>(ArrayRows<T>(array)[cell.row][cell.col]);
  });
}

/// The numbers that the options or the file give another cost.
using Meanings = std::vector<std::pair<double, double>>;

Grid with_meanings(const Meanings& meanings, const ArrayView& array) {
  BitPlane floor(array.rows, array.cols);
  const bool only_walls =
      std::ranges::all_of(meanings, [](const auto& each) { return each.second == kWall; });
  auto costs = Buffer<double>::uninitialized(only_walls ? 0 : floor.cell_count());
  with_element_type(array.element, [&]<class T>(T) {
    ArrayRows<T> rows(array);
    const auto cost_of = [&](T value) {
      for (const auto& [number, cost] : meanings) {
        if (is_same_number(value, number)) return cost;
      }
      return static_cast<double>(value);
    };
    for (int row = 0; row < floor.rows(); ++row) {
      const T* const values = rows[row];
      pack_row(floor.words(row), floor.cols(),
               [&](auto col) { return cost_of(values[col]) != kWall; });
      if (!only_walls)
        std::transform(values, values + floor.cols(), &costs[floor.index({row, 0})], cost_of);
    }
  });
  return Grid::from_costs(only_walls ? array : view(costs.data(), array.rows, array.cols),
                          Grid(std::make_shared<Terrain>(std::move(floor))));
}

}  // namespace

Grid costs_to_grid(const ArrayView& costs, const ReadOptions& options,
                   std::optional<double> no_data) {
  Meanings meanings;
  for_each_value(options, [&](const std::string& value, double cost) {
    if (const std::optional<double> number = parse_number(value))
      meanings.emplace(meanings.begin(), *number, cost);
  });
  if (no_data) meanings.emplace_back(*no_data, kWall);
  try {
    return meanings.empty() ? Grid::from_costs(costs) : with_meanings(meanings, costs);
  } catch (const InputError& error) {
    const Cell cell = error.place().cell.value_or(Cell{});
    const double number = number_at(costs, cell);
    throw error.hint({"wall", std::vector{std::isnan(number) ? "nan" : message(number)}},
                     "to make all such cells wall");
  }
}

Map read_array(const ArrayView& array, const Source& source, const ReadOptions& options,
               std::optional<double> no_data) {
  Legend legend(Legend::kNone, options, CellKind::kNumber);
  if (options.costs)
    return {.grid = costs_to_grid(array, options, no_data), .layout = "an array of costs"};
  const Code missing = no_data ? legend.code(*no_data) : 0;
  if (no_data && !legend.is_from_options(missing)) legend.forget(missing);
  if (no_data) legend.imply(missing, Meaning::kSolid);
  std::vector<double> named;
  if (no_data) named.push_back(*no_data);
  for_each_value(options, [&](const std::string& value, double) {
    named.push_back(parse_number(value).value_or(0));
  });

  MapBuilder builder(array.rows, array.cols, legend, [](Cell) { return Place{}; });
  with_element_type(array.element, [&]<class T>(T) {
    const auto encode = [&](T value) {
      const auto same =
          std::ranges::find_if(named, [&](double number) { return is_same_number(value, number); });
      return legend.code(same == named.end() ? static_cast<double>(value) : *same);
    };
    ArrayRows<T> rows(array);
    MapBuilder::Familiar<T> familiar;
    Pass pass(source);
    for (int row = 0; row < array.rows; ++row) {
      pass.passed(static_cast<const char*>(array.data) + row * array.row_stride);
      builder.add_row(row, std::span(rows[row], array.cols), familiar, encode);
    }
  });
  Map map = std::move(builder).finish();
  map.layout = "an array of walls and floor";
  return map;
}

}  // namespace clew
