#include <cstdlib>

#include "draw/layout.hpp"

namespace clew {
namespace {

constexpr int kMostBlocks = 4096;

/// Each glyph is 3 dots wide and 5 high: an octal digit a row, from the top.
constexpr std::string_view kGlyphNames = "0123456789.e+-";
constexpr std::array<unsigned, 14> kGlyphs = {075557, 026227, 071747, 071717, 055711,
                                              074717, 074757, 071111, 075757, 075717,
                                              000002, 025743, 002720, 000700};

class Painter {
 public:
  Painter(const Layout& layout, const Canvas& canvas)
      : picture_{layout.width, layout.height,
                 std::vector<Shade>(static_cast<std::size_t>(layout.width) * layout.height,
                                    shades::kPaper),
                 canvas.palette()} {}

  Shade* pixel(Cell at) {
    return &picture_.pixels[static_cast<std::size_t>(at.row) * picture_.width + at.col];
  }

  void box(Cell first, int height, int width, Shade shade) {
    const int left = std::clamp(first.col, 0, picture_.width - 1);
    const int right = std::min(first.col + width, picture_.width);
    for (int row = std::max(first.row, 0); row < std::min(first.row + height, picture_.height);
         ++row) {
      std::fill_n(pixel({row, left}), std::max(right - left, 0), shade);
    }
  }

  void square(Cell centre, int side, Shade shade) {
    box(centre - Cell{side / 2, side / 2}, side, side, shade);
  }

  void disc(Cell centre, int radius, Shade shade) {
    for (int down = -radius; down <= radius; ++down) {
      int half = radius;
      while (half * half + down * down > radius * radius + radius) --half;
      box(centre + Cell{down, -half}, 1, 2 * half + 1, shade);
    }
  }

  void text(std::string_view text, Cell top_middle, int dot) {
    Cell first = top_middle - Cell{0, static_cast<int>(text.size()) * 2 * dot};
    for (const char c : text) {
      const unsigned glyph = kGlyphs[kGlyphNames.find(c)];
      for (int bit = 0; bit < 15; ++bit) {
        if ((glyph >> (14 - bit) & 1U) != 0)
          box(first + Cell{bit / 3, bit % 3} * dot, dot, dot, shades::kInk);
      }
      first.col += 4 * dot;
    }
  }

  Picture finish() && { return std::move(picture_); }

 private:
  Picture picture_;
};

void paint_ground(Painter& painter, const Canvas& canvas, const Layout& layout) {
  for (int row = 0; row < canvas.rows(); ++row) {
    const Cell first = {layout.margin + row * layout.zoom, layout.margin};
    Shade* const line = painter.pixel(first);
    if (layout.zoom == 1) {
      std::copy_n(canvas.row(row), canvas.cols(), line);
      continue;
    }
    for (int x = 0; x < layout.map_width; ++x) line[x] = canvas.row(row)[x / layout.zoom];
    for (int copy = 1; copy < layout.zoom; ++copy)
      std::copy_n(line, layout.map_width, painter.pixel(first + Cell{copy, 0}));
  }
}

void paint_scale(Painter& painter, const Canvas& canvas, const Layout& layout) {
  for (int x = 0; x < layout.bar_width; ++x) {
    const auto shade =
        static_cast<Shade>(shades::kNear + x * (shades::kHeatSteps + 1) / layout.bar_width);
    painter.box({layout.bar_top, layout.bar_left + x}, layout.bar_height, 1, shade);
  }
  for (int step = 0; step <= Layout::kBarSteps; ++step) {
    const Cell foot = {layout.bar_top + layout.bar_height,
                       layout.bar_left + layout.bar_width * step / Layout::kBarSteps};
    painter.box(foot - Cell{0, layout.dot / 2}, 2 * layout.dot, layout.dot, shades::kInk);
    painter.text(canvas.scale_label(static_cast<double>(step) / Layout::kBarSteps),
                 foot + Cell{4 * layout.dot, 0}, layout.dot);
  }
}

}  // namespace

Picture draw_pixels(const Scene& scene) {
  const Canvas canvas(scene, kMostBlocks, kMostBlocks);
  const Layout layout(canvas, scene.field.has_value());
  Painter painter(layout, canvas);
  paint_ground(painter, canvas, layout);
  if (scene.field) paint_scale(painter, canvas, layout);

  std::vector<Cell> line(scene.line.size());
  std::ranges::transform(scene.line, line.begin(),
                         [&](Cell cell) { return layout.centre_of(cell); });
  if (scene.field)
    for_each_cell_on(line,
                     [&](Cell at) { painter.disc(at, layout.stroke / 2 + 1, shades::kPaper); });
  for_each_cell_on(line, [&](Cell at) { painter.disc(at, layout.stroke / 2, shades::kRoute); });
  for (const Cell goal : scene.goals) {
    painter.square(layout.centre_of(goal), 2 * layout.marker + layout.dot + 1, shades::kInk);
    painter.square(layout.centre_of(goal), 2 * layout.marker - layout.dot + 1, shades::kGoal);
  }
  for (const Cell start : scene.starts) {
    painter.disc(layout.centre_of(start), layout.marker + layout.dot, shades::kPaper);
    painter.disc(layout.centre_of(start), layout.marker, shades::kStart);
  }
  return std::move(painter).finish();
}

}  // namespace clew
