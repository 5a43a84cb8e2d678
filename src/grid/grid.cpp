#include "clew/grid.hpp"

#include <cmath>
#include <stdexcept>

#include "base/message.hpp"
#include "grid/array_rows.hpp"
#include "grid/terrain.hpp"

namespace clew {
namespace {

BitPlane all_floor(std::int64_t rows, std::int64_t cols) {
  BitPlane floor(rows, cols);
  for (int row = 0; row < floor.rows(); ++row) floor.fill(row, {0, floor.cols()}, true);
  return floor;
}

template <class T>
CLEW_INLINE void refuse_nan(const T* values, int row, int cols, bool is_turned) {
  const auto is_nan = [](T value) { return std::isnan(value); };
  if (std::count_if(values, values + cols, is_nan) == 0) return;
  const auto col = static_cast<int>(std::find_if(values, values + cols, is_nan) - values);
  throw fault(Cause::kUnknownValue, "the mask holds NaN, which is neither wall nor floor")
      .at(is_turned ? Cell{col, row} : Cell{row, col});
}

BitPlane pack_rows(const ArrayView& mask, bool zero_is_floor, bool is_turned) {
  BitPlane floor(mask.rows, mask.cols);
  with_element_type(mask.element, [&]<class T>(T) {
    on_best_cpu([&](auto) CLEW_INLINE_LAMBDA {
      ArrayRows<T> rows(mask);
      for (int row = 0; row < floor.rows(); ++row) {
        const T* const values = rows[row];
        Word* const words = floor.words(row);
        pack_row(words, floor.cols(), [values](auto col) { return values[col] == 0; });
        if constexpr (std::is_floating_point_v<T>) refuse_nan(values, row, floor.cols(), is_turned);
        if (zero_is_floor) continue;
        std::transform(words, words + floor.row_words(), words, std::bit_not<>());
        floor.trim(row);
      }
    });
  });
  return floor;
}

Grid from_mask(const ArrayView& mask, bool zero_is_floor) {
  check_shape(mask.rows, mask.cols);
  if (std::abs(mask.row_stride) >= std::abs(mask.col_stride)) {
    return Grid(std::make_shared<Terrain>(pack_rows(mask, zero_is_floor, /*is_turned=*/false)));
  }
  // Turning bits is far cheaper than reading an array against its order.
  const ArrayView turned = {mask.data, mask.element,    mask.cols,
                            mask.rows, mask.col_stride, mask.row_stride};
  return Grid(
      std::make_shared<Terrain>(pack_rows(turned, zero_is_floor, /*is_turned=*/true).transposed()));
}

}  // namespace

Grid::Grid(std::shared_ptr<Terrain> terrain) : terrain_(std::move(terrain)) {}

Grid::Grid(std::int64_t rows, std::int64_t cols)
    : Grid(std::make_shared<Terrain>(all_floor(rows, cols))) {}

Grid Grid::from_walls(const ArrayView& walls) { return from_mask(walls, true); }

Grid Grid::from_floor(const ArrayView& floor) { return from_mask(floor, false); }

Grid Grid::from_costs(const ArrayView& costs, const std::optional<Grid>& mask) {
  if (mask && (mask->rows() != costs.rows || mask->cols() != costs.cols)) {
    throw std::invalid_argument(message("the costs have shape ", costs.rows, " x ", costs.cols,
                                        ", but the mask has shape ", mask->rows(), " x ",
                                        mask->cols()));
  }
  BitPlane floor = mask ? mask->terrain().floor() : all_floor(costs.rows, costs.cols);
  CostPlane plane(costs, floor);
  return Grid(std::make_shared<Terrain>(std::move(floor), std::move(plane),
                                        mask ? mask->terrain().thin_walls() : ThinWalls()));
}

int Grid::rows() const { return terrain_->floor().rows(); }

int Grid::cols() const { return terrain_->floor().cols(); }

bool Grid::contains(Cell cell) const { return terrain_->floor().contains(cell); }

std::int64_t Grid::floor_count() const { return terrain_->floor_count(); }

bool Grid::has_costs() const { return !terrain_->costs().empty(); }

bool Grid::is_wall(Cell cell) const { return cost(cell) == kWall; }

double Grid::cost(Cell cell) const {
  terrain_->floor().check_contains(cell);
  return terrain_->cost(cell);
}

void Grid::copy_walls(std::span<bool> out) const {
  const BitPlane& floor = terrain_->floor();
  floor.check_size(out.size());
  for (int row = 0; row < floor.rows(); ++row) {
    const BitRow bits = floor.row(row);
    bool* const line = &out[floor.index({row, 0})];
    int col = 0;
    for (; col + 8 <= floor.cols(); col += 8) {
      // Copies eight bits into every byte, keeps one in each, and moves it to the lowest place.
      const Word kept = (~bits.from(col) & 0xFF) * 0x0101010101010101 & 0x8040201008040201;
      store(line + col, (kept + 0x7F7F7F7F7F7F7F7F) >> 7 & 0x0101010101010101);
    }
    for (; col < floor.cols(); ++col) line[col] = !bits[col];
  }
}

void Grid::copy_costs(std::span<double> out) const {
  const BitPlane& floor = terrain_->floor();
  floor.check_size(out.size());
  for (int row = 0; row < floor.rows(); ++row)
    terrain_->copy_costs(row, &out[floor.index({row, 0})]);
}

}  // namespace clew
