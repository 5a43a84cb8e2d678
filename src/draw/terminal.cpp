#include "base/message.hpp"
#include "draw/canvas.hpp"

namespace clew {
namespace {

constexpr std::string_view kReset = "\033[0m";

char symbol_of(Shade shade) {
  constexpr std::string_view kTerrain = ".,:;=";
  if (holds_wall(shade)) return shade > shades::kSolid - 4 && shade <= shades::kSolid ? '#' : '+';
  if (shade == shades::kFloor) return '.';
  if (shade < shades::kNear)
    return kTerrain[(shade - shades::kCheap) * kTerrain.size() / (shades::kCostSteps + 1)];
  if (shade < shades::kHighlight)
    return static_cast<char>('0' + (shade - shades::kNear) * 10 / (shades::kHeatSteps + 1));
  return std::string_view("o*AB")[shade - shades::kHighlight];
}

/// The nearest of a 256-colour terminal's greys or colour cube as background, and legible text.
std::string escape_for(Colour colour) {
  const auto [red, green, blue] = colour;
  const int light = (3 * red + 6 * green + blue) / 10;
  const auto level = [](int value) { return value < 48 ? 0 : std::max((value - 35) / 40, 1); };
  const bool is_grey = std::ranges::max(colour) - std::ranges::min(colour) < 20 && light < 243;
  const int code = is_grey ? 232 + std::max(light - 3, 0) / 10
                           : 16 + 36 * level(red) + 6 * level(green) + level(blue);
  return message("\033[48;5;", code, ";38;5;", light > 140 ? 238 : 252, "m");
}

}  // namespace

std::string draw_text(const Scene& scene, const Terminal& terminal) {
  Canvas canvas(scene, terminal.rows, terminal.cols);
  for_each_cell_on(scene.line, [&](Cell cell) { canvas[canvas.block_of(cell)] = shades::kRoute; });
  for (const Cell goal : scene.goals) canvas[canvas.block_of(goal)] = shades::kGoal;
  for (const Cell start : scene.starts) canvas[canvas.block_of(start)] = shades::kStart;

  std::string text;
  for (int row = 0; row < canvas.rows(); ++row) {
    const Shade* const line = canvas.row(row);
    for (int col = 0; col < canvas.cols(); ++col) {
      if (terminal.colour && (col == 0 || line[col] != line[col - 1]))
        text += escape_for(canvas.palette()[line[col]]);
      text += symbol_of(line[col]);
    }
    text += message(terminal.colour ? kReset : "", "\n");
  }
  if (canvas.block() > 1)
    text += message("(a character is ", canvas.block(), " x ", canvas.block(),
                    " cells; + is part wall)\n");
  if (scene.field)
    text += message("(digits 0 to 9 are distances 0 to ", canvas.scale_label(1), ")\n");
  return text;
}

}  // namespace clew
