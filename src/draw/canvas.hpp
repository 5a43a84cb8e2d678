#pragma once

#include <algorithm>

#include "clew/draw.hpp"
#include "grid/terrain.hpp"

namespace clew {

/// A place in the palette. The ramps run from their first shade over so many more.
using Shade = std::uint8_t;

namespace shades {

inline constexpr Shade kFloor = 0;  ///< To all wall, for blocks that are part wall.
inline constexpr int kWallSteps = 15;
inline constexpr Shade kLeastWall = 6;  ///< So that the thinnest wall still shows.
inline constexpr Shade kSolid = kFloor + kWallSteps;
inline constexpr Shade kCheap = 16;  ///< To the dearest terrain.
inline constexpr int kCostSteps = 31;
inline constexpr Shade kNear = 48;  ///< To the farthest cell of a field.
inline constexpr int kHeatSteps = 127;
inline constexpr Shade kHighlight = 176;
inline constexpr Shade kRoute = 177;
inline constexpr Shade kStart = 178;
inline constexpr Shade kGoal = 179;
inline constexpr Shade kPaper = 180;
inline constexpr Shade kInk = 181;

// The same for blocks that hold some wall as well.
inline constexpr Shade kHighlightByWall = 182;
inline constexpr Shade kNearByWall = 183;
inline constexpr int kHeatStepsByWall = 63;

}  // namespace shades

constexpr bool holds_wall(Shade shade) {
  return (shade > shades::kFloor && shade <= shades::kSolid) || shade >= shades::kHighlightByWall;
}

/// The ground of a scene, which every kind of drawing starts from: a shade for each block of
/// cells.
class Canvas {
 public:
  /// Blocks are squares, as small as fit into `most_rows` by `most_cols`.
  Canvas(const Scene& scene, int most_rows, int most_cols);

  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int cols() const { return cols_; }

  /// The side of a block, in cells.
  [[nodiscard]] int block() const { return block_; }
  [[nodiscard]] Cell block_of(Cell cell) const { return {cell.row / block_, cell.col / block_}; }

  Shade& operator[](Cell at) { return shades_[static_cast<std::size_t>(at.row) * cols_ + at.col]; }
  [[nodiscard]] const Shade* row(int row) const {
    return &shades_[static_cast<std::size_t>(row) * cols_];
  }
  [[nodiscard]] const std::vector<Colour>& palette() const { return palette_; }

  /// A field's distance at this fraction of its scale, in a few digits.
  [[nodiscard]] std::string scale_label(double fraction) const;

 private:
  void shade_walls(const BitPlane& floor);
  void shade_costs(const Terrain& terrain);
  void shade_field(const Field& field);

  int block_;
  int rows_;
  int cols_;
  std::vector<Shade> shades_;
  std::vector<Colour> palette_;
  double farthest_ = 0;
};

/// Calls `visit(cell)` for every cell of a line through waypoints.
template <class Visit>
void for_each_cell_on(const std::vector<Cell>& line, Visit visit) {
  for (std::size_t i = 0; i < line.size(); ++i) {
    for (Cell cell = line[i == 0 ? 0 : i - 1]; cell != line[i];) {
      visit(cell);
      cell = cell + Cell{std::clamp(line[i].row - cell.row, -1, 1),
                         std::clamp(line[i].col - cell.col, -1, 1)};
    }
  }
  if (!line.empty()) visit(line.back());
}

}  // namespace clew
