#include "draw/canvas.hpp"

#include <charconv>
#include <cmath>

#include "grid/terrain.hpp"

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
  shade_ground(scene.field ? scene.field->grid() : scene.grid);
  if (scene.field) shade_field(*scene.field);
  for (const Cell cell : scene.highlighted) (*this)[block_of(cell)] = shades::kHighlight;
}

void Canvas::shade_ground(const Grid& grid) {
  const Terrain& terrain = grid.terrain();
  const CostRange& range = terrain.costs().range();
  const double log_range = std::log(range.highest) - std::log(range.lowest);
  std::vector<std::int64_t> floor(cols_);
  for (int row = 0; row < rows_; ++row) {
    const int top = row * block_;
    const int height = std::min(block_, grid.rows() - top);
    std::ranges::fill(floor, 0);
    for (int line = top; line < top + height; ++line) {
      const BitRow bits = terrain.floor().row(line);
      for (int col = 0, first = 0; col < cols_; ++col) {
        for (const int last = std::min(first + block_, grid.cols()); first < last;
             first = std::min(first + BitRow::kWindow, last)) {
          floor[col] += block_ == 1
                            ? int{bits[first]}
                            : std::popcount(bits.from(first) &
                                            low_bits(std::min(BitRow::kWindow, last - first)));
        }
      }
    }
    for (int col = 0; col < cols_; ++col) {
      const std::int64_t cells =
          std::int64_t{height} * std::min(block_, grid.cols() - col * block_);
      Shade& shade = (*this)[{row, col}];
      if (floor[col] < cells) {
        shade = floor[col] == 0
                    ? shades::kSolid
                    : static_cast<Shade>(shades::kSolid - floor[col] * shades::kWallSteps / cells);
      } else if (log_range > 0) {
        shade = shade_at(
            shades::kCheap, shades::kCostSteps,
            (std::log(terrain.cost({top, col * block_})) - std::log(range.lowest)) / log_range);
      }
    }
  }
}

void Canvas::shade_field(const Field& field) {
  farthest_ = field.farthest();
  std::vector<double> nearest(shades_.size(), kWall);
  for (int row = 0; row < field.grid().rows(); ++row) {
    double* const line = &nearest[static_cast<std::size_t>(row / block_) * cols_];
    for (int col = 0; col < field.grid().cols(); ++col)
      line[col / block_] = std::min(line[col / block_], field.distance({row, col}));
  }
  for (std::size_t at = 0; at < shades_.size(); ++at) {
    if (nearest[at] != kWall) {
      shades_[at] =
          shade_at(shades::kNear, shades::kHeatSteps, farthest_ > 0 ? nearest[at] / farthest_ : 0);
    } else if (shades_[at] >= shades::kCheap) {
      shades_[at] = shades::kFloor;
    }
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
