#pragma once

#include "draw/canvas.hpp"

namespace clew {

/// Where things go in a picture, in pixels; the same for PNG and SVG.
struct Layout {
  static constexpr int kBarSteps = 4;

  Layout(const Canvas& canvas, bool has_scale)
      : zoom(std::clamp(1000 / std::max(canvas.rows(), canvas.cols()), 1, 64)),
        map_width(canvas.cols() * zoom),
        map_height(canvas.rows() * zoom),
        dot(std::max(std::max(map_width, map_height) / 400, 2)),
        stroke(std::max(zoom / 3, zoom == 1 ? dot + 1 : 3)),
        marker(std::max(zoom * 3 / 10, 3 * dot)),
        margin(std::max(marker + dot - zoom / 2, 0)),
        width(std::max(map_width + 2 * margin, has_scale ? 200 * dot : 0)),
        height(map_height + 2 * margin + (has_scale ? 22 * dot : 0)),
        bar_left(20 * dot),
        bar_width(width - 2 * bar_left),
        bar_top(map_height + 2 * margin + 4 * dot),
        bar_height(6 * dot),
        block_(canvas.block()) {}

  /// The pixel at the centre of a cell.
  [[nodiscard]] Cell centre_of(Cell cell) const {
    const auto place = [&](int at) {
      return margin +
             static_cast<int>((2 * std::int64_t{at} + 1) * zoom / (2 * std::int64_t{block_}));
    };
    return {place(cell.row), place(cell.col)};
  }

  int zoom;  ///< Pixels a block.
  int map_width;
  int map_height;
  int dot;     ///< The unit of lettering and outlines.
  int stroke;  ///< The width of a route.
  int marker;  ///< The radius of an end.
  int margin;
  int width;
  int height;
  int bar_left;
  int bar_width;
  int bar_top;
  int bar_height;

 private:
  int block_;
};

}  // namespace clew
