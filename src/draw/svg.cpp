#include "base/message.hpp"
#include "draw/layout.hpp"

namespace clew {
namespace {

constexpr int kMostShapesAcross = 2048;

class Drawing {
 public:
  explicit Drawing(const Scene& scene)
      : scene_(scene),
        canvas_(scene, kMostShapesAcross, kMostShapesAcross),
        layout_(canvas_, scene.field.has_value()) {}

  std::string draw() && {
    add("<svg xmlns='http://www.w3.org/2000/svg' width='", layout_.width, "' height='",
        layout_.height, "' viewBox='0 0 ", layout_.width, " ", layout_.height, "'>\n");
    add_box({0, 0}, layout_.height, layout_.width, shades::kPaper);
    add_ground();
    if (scene_.field) add_scale();
    if (scene_.field) add_line(layout_.stroke + 2, shades::kPaper);
    add_line(layout_.stroke, shades::kRoute);
    for (const Cell goal : scene_.goals) {
      const Cell corner = layout_.centre_of(goal) - Cell{layout_.marker, layout_.marker};
      add("<rect x='", corner.col, "' y='", corner.row, "' width='", 2 * layout_.marker,
          "' height='", 2 * layout_.marker, "'", marker_style(shades::kGoal, shades::kInk));
    }
    for (const Cell start : scene_.starts) {
      const Cell centre = layout_.centre_of(start);
      add("<circle cx='", centre.col, "' cy='", centre.row, "' r='", layout_.marker, "'",
          marker_style(shades::kStart, shades::kPaper));
    }
    return std::move(svg_ += "</svg>\n");
  }

 private:
  template <class... Parts>
  void add(const Parts&... parts) {
    append(svg_, parts...);
  }

  [[nodiscard]] std::string colour(Shade shade) const {
    const auto [red, green, blue] = canvas_.palette()[shade];
    return message("rgb(", red, ",", green, ",", blue, ")");
  }

  [[nodiscard]] std::string marker_style(Shade fill, Shade outline) const {
    return message(" fill='", colour(fill), "' stroke='", colour(outline), "' stroke-width='",
                   layout_.dot, "'/>\n");
  }

  void add_box(Cell first, int height, int width, Shade shade) {
    add("<rect x='", first.col, "' y='", first.row, "' width='", width, "' height='", height,
        "' fill='", colour(shade), "'/>\n");
  }

  /// Each run of blocks is a stroke one unit wide. Parsers limit the size of an attribute, so a
  /// shade's path is cut into pieces.
  void add_ground() {
    constexpr std::size_t kLongestPath = 1 << 16;
    add_box({layout_.margin, layout_.margin}, layout_.map_height, layout_.map_width,
            shades::kFloor);
    add("<g fill='none' shape-rendering='crispEdges' transform='translate(", layout_.margin, " ",
        layout_.margin, ") scale(", layout_.zoom, ") translate(0 .5)'>\n");
    std::vector<std::string> paths(canvas_.palette().size());
    const auto flush = [&](Shade shade) {
      if (!paths[shade].empty())
        add("<path stroke='", colour(shade), "' d='", std::exchange(paths[shade], {}), "'/>\n");
    };
    for (int row = 0; row < canvas_.rows(); ++row) {
      const Shade* const line = canvas_.row(row);
      for (int left = 0, right = 0; left < canvas_.cols(); left = right) {
        while (right < canvas_.cols() && line[right] == line[left]) ++right;
        if (line[left] != shades::kFloor)
          append(paths[line[left]], "M", left, " ", row, "h", right - left);
        if (paths[line[left]].size() > kLongestPath) flush(line[left]);
      }
    }
    for (std::size_t shade = 0; shade < paths.size(); ++shade) flush(static_cast<Shade>(shade));
    add("</g>\n");
  }

  void add_scale() {
    const int count = shades::kHeatSteps + 1;
    add("<g shape-rendering='crispEdges'>\n");
    for (int step = 0; step < count; ++step) {
      const int left = layout_.bar_width * step / count;
      add_box({layout_.bar_top, layout_.bar_left + left}, layout_.bar_height,
              layout_.bar_width * (step + 1) / count - left,
              static_cast<Shade>(shades::kNear + step));
    }
    add("</g>\n");
    for (int step = 0; step <= Layout::kBarSteps; ++step) {
      add("<text x='", layout_.bar_left + layout_.bar_width * step / Layout::kBarSteps, "' y='",
          layout_.bar_top + layout_.bar_height + 8 * layout_.dot,
          "' text-anchor='middle' font-family='sans-serif' font-size='", 7 * layout_.dot, "'>",
          canvas_.scale_label(static_cast<double>(step) / Layout::kBarSteps), "</text>\n");
    }
  }

  /// In the map's own cells, whatever the size of a block.
  void add_line(int width, Shade shade) {
    constexpr std::size_t kMostPoints = 4096;
    const double scale = static_cast<double>(layout_.zoom) / canvas_.block();
    for (std::size_t first = 0; first + 1 < scene_.line.size(); first += kMostPoints) {
      add("<polyline fill='none' stroke-linejoin='round' stroke-linecap='round' stroke='",
          colour(shade), "' stroke-width='", width / scale, "' transform='translate(",
          layout_.margin, " ", layout_.margin, ") scale(", scale, ") translate(.5 .5)' points='");
      for (std::size_t i = first; i < std::min(first + kMostPoints + 1, scene_.line.size()); ++i)
        add(i == first ? "" : " ", scene_.line[i].col, ",", scene_.line[i].row);
      add("'/>\n");
    }
  }

  const Scene& scene_;
  Canvas canvas_;
  Layout layout_;
  std::string svg_;
};

}  // namespace

std::string draw_svg(const Scene& scene) { return Drawing(scene).draw(); }

}  // namespace clew
