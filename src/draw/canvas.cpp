#include "draw/canvas.hpp"

#include <charconv>
#include <cmath>
#include <numeric>

namespace clew {
namespace {

/// Nine samples of viridis, which is perceptually even and reads in grey and to colour-blind eyes.
constexpr std::array<Colour, 9> kViridis = {{{68, 1, 84},
                                             {71, 45, 123},
                                             {59, 82, 139},
                                             {44, 114, 142},
                                             {33, 145, 140},
                                             {40, 174, 128},
                                             {94, 201, 98},
                                             {173, 220, 48},
                                             {253, 231, 37}}};

void add_ramp(std::vector<Colour>& palette, std::span<const Colour> stops, int steps) {
  for (int step = 0; step <= steps; ++step) {
    const double place = static_cast<double>(step) * static_cast<double>(stops.size() - 1) / steps;
    const std::size_t stop = std::min(static_cast<std::size_t>(place), stops.size() - 2);
    Colour& colour = palette.emplace_back();
    for (std::size_t i = 0; i < colour.size(); ++i) {
      colour[i] = static_cast<std::uint8_t>(std::lround(
          std::lerp(stops[stop][i], stops[stop + 1][i], place - static_cast<double>(stop))));
    }
  }
}

/// The accents are Okabe and Ito's, and the two ends differ in shape as well.
std::vector<Colour> make_palette(bool has_field) {
  // A heat map starts dark, so its walls are light.
  const Colour wall = has_field ? Colour{188, 190, 196} : Colour{45, 50, 60};
  std::vector<Colour> palette;
  add_ramp(palette, std::array{Colour{252, 251, 247}, wall}, shades::kWallSteps);
  add_ramp(palette, std::array{Colour{252, 251, 247}, Colour{122, 128, 104}}, shades::kCostSteps);
  add_ramp(palette, kViridis, shades::kHeatSteps);
  palette.insert(
      palette.end(),
      {{134, 200, 240}, {213, 94, 0}, {0, 114, 178}, {240, 228, 66}, {255, 255, 255}, {0, 0, 0}});
  const auto add_by_wall = [&](Colour colour) {
    std::ranges::transform(colour, wall, palette.emplace_back().begin(),
                           [](std::uint8_t a, std::uint8_t b) { return std::midpoint(a, b); });
  };
  add_by_wall(palette[shades::kHighlight]);
  for (int step = 0; step <= shades::kHeatStepsByWall; ++step)
    add_by_wall(palette[shades::kNear + 2 * step]);
  return palette;
}

int divide_up(int value, int by) { return (value + by - 1) / by; }

Shade shade_at(Shade first, int steps, double fraction) {
  return static_cast<Shade>(first +
                            static_cast<int>(std::clamp(fraction, 0.0, 1.0) * (steps + 0.999)));
}

}  // namespace

std::vector<Cell> waypoints(const Walk& walk) {
  std::vector<Cell> line = walk.route.waypoints();
  if (walk.repeats > 0)
    line.insert(line.begin(), {walk.route.start, walk.route.start + offset(walk.padding)});
  return line;
}

Canvas::Canvas(const Scene& scene, int most_rows, int most_cols)
    : block_(std::max(divide_up(scene.grid.rows(), std::max(most_rows, 1)),
                      divide_up(scene.grid.cols(), std::max(most_cols, 1)))),
      rows_(divide_up(scene.grid.rows(), block_)),
      cols_(divide_up(scene.grid.cols(), block_)),
      shades_(static_cast<std::size_t>(rows_) * cols_),
      palette_(make_palette(scene.field.has_value())) {
  for (const auto* cells : {&scene.starts, &scene.goals, &scene.line, &scene.highlighted}) {
    for (const Cell cell : *cells) scene.grid.terrain().floor().check_contains(cell);
  }
  shade_walls((scene.field ? scene.field->grid() : scene.grid).terrain().floor());
  scene.field ? shade_field(*scene.field) : shade_costs(scene.grid.terrain());
  for (const Cell cell : scene.highlighted) {
    Shade& shade = (*this)[block_of(cell)];
    shade = block_ > 1 && holds_wall(shade) ? shades::kHighlightByWall : shades::kHighlight;
  }
}

void Canvas::shade_walls(const BitPlane& floor) {
  const int cols = floor.cols();
  std::vector<std::int64_t> counts(cols_);
  for (int row = 0; row < rows_; ++row) {
    Shade* const out = &(*this)[{row, 0}];
    if (block_ == 1) {
      const BitRow bits = floor.row(row);
      for (int col = 0; col < cols; ++col) out[col] = bits[col] ? shades::kFloor : shades::kSolid;
      continue;
    }
    const int height = std::min(block_, floor.rows() - row * block_);
    std::ranges::fill(counts, 0);
    for (int line = 0; line < height; ++line) {
      const BitRow bits = floor.row(row * block_ + line);
      for (int col = 0, first = 0; col < cols_; ++col) {
        for (const int last = std::min(first + block_, cols); first < last;
             first = std::min(first + BitRow::kWindow, last)) {
          counts[col] +=
              std::popcount(bits.from(first) & low_bits(std::min(BitRow::kWindow, last - first)));
        }
      }
    }
    for (int col = 0; col < cols_; ++col) {
      const std::int64_t cells = std::int64_t{height} * std::min(block_, cols - col * block_);
      const std::int64_t lighter = counts[col] * (shades::kSolid - shades::kLeastWall + 1) / cells;
      out[col] =
          counts[col] == cells ? shades::kFloor : static_cast<Shade>(shades::kSolid - lighter);
    }
  }
}

void Canvas::shade_costs(const Terrain& terrain) {
  const double lowest = std::log(terrain.costs().range().lowest);
  const double range = std::log(terrain.costs().range().highest) - lowest;
  for (int row = 0; row < rows_ && range > 0; ++row) {
    for (int col = 0; col < cols_; ++col) {
      Shade& shade = (*this)[{row, col}];
      if (shade != shades::kFloor) continue;
      shade = shade_at(shades::kCheap, shades::kCostSteps,
                       (std::log(terrain.cost(Cell{row, col} * block_)) - lowest) / range);
    }
  }
}

void Canvas::shade_field(const Field& field) {
  farthest_ = field.farthest();
  const double scale = farthest_ > 0 ? farthest_ : 1;
  const ArrayView distances = field.distances();
  const auto shade_rows = [&]<class T>(const T* values, T unreached) {
    std::vector<T> nearest(distances.cols);
    for (int row = 0; row < rows_; ++row) {
      std::ranges::fill(nearest, unreached);
      for (int line = row * block_;
           line < std::min<std::int64_t>(std::int64_t{row + 1} * block_, distances.rows); ++line)
        std::ranges::transform(nearest, std::span(values + line * distances.cols, distances.cols),
                               nearest.begin(), [](T a, T b) { return std::min(a, b); });
      for (int col = 0; col < cols_; ++col) {
        const auto block = std::span(nearest).subspan(col * block_);
        const T distance =
            std::ranges::min(block.first(std::min<std::size_t>(block_, block.size())));
        if (distance == unreached) continue;
        Shade& shade = (*this)[{row, col}];
        shade = holds_wall(shade)
                    ? shade_at(shades::kNearByWall, shades::kHeatStepsByWall, distance / scale)
                    : shade_at(shades::kNear, shades::kHeatSteps, distance / scale);
      }
    }
  };
  if (distances.element == Element::kInt32) {
    shade_rows(static_cast<const std::int32_t*>(distances.data), INT32_MAX);
  } else if (distances.element == Element::kFloat32) {
    shade_rows(static_cast<const float*>(distances.data), static_cast<float>(kWall));
  } else {
    shade_rows(static_cast<const double*>(distances.data), kWall);
  }
}

std::string Canvas::scale_label(double fraction) const {
  const double value = farthest_ * fraction;
  if (value >= 1000 && value < 1e7) return format_cost(std::round(value));
  std::array<char, 32> digits = {};
  return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value,
                                       std::chars_format::general, 4)
                             .ptr};
}

}  // namespace clew
