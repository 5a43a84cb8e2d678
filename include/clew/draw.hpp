#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "clew/field.hpp"
#include "clew/grid.hpp"
#include "clew/route.hpp"
#include "clew/walk.hpp"

namespace clew {

/// A map and an answer to draw on it. A cell outside the map throws std::out_of_range.
struct Scene {
  Grid grid;
  std::vector<Cell> starts = {};
  std::vector<Cell> goals = {};
  std::vector<Cell> line = {};  ///< A route's waypoints.
  std::vector<Cell> highlighted = {};
  std::optional<Field> field = {};  ///< Drawn as a heat map with its scale.
};

/// The waypoints of a walk, with its repeated part once.
std::vector<Cell> waypoints(const Walk& walk);

using Colour = std::array<std::uint8_t, 3>;

/// Pixels for a PNG encoder: a byte each, row after row, that indexes the palette.
struct Picture {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> pixels;
  std::vector<Colour> palette;
};

/// Small maps are enlarged, and those over 4,096 cells a side are scaled down.
Picture draw_pixels(const Scene& scene);

/// Maps over 2,048 cells a side are scaled down; the route keeps every turn.
std::string draw_svg(const Scene& scene);

struct Terminal {
  int rows = 40;
  int cols = 80;
  bool colour = false;
};

/// A character a cell, scaled down if the map is larger than the terminal.
std::string draw_text(const Scene& scene, const Terminal& terminal = {});

}  // namespace clew
