// What the pixels of a maze picture, a mask or a cost raster mean.

#include "grid/terrain.hpp"
#include "io/readers.hpp"
#include "io/shades.hpp"

namespace clew {
namespace {

/// The pixels of one hue, which may be a mark for an end.
class Marks {
 public:
  Marks(Hue hue, std::string_view name) : hue_(hue), name_(name) {}

  CLEW_INLINE void add(const ImageShape& shape, int row, const Hue* hues) {
    if (pixels_.rows() == 0) pixels_ = BitPlane(shape.rows, shape.cols);
    pack_row(pixels_.words(row), pixels_.cols(),
             [hues, hue = hue_](auto col) { return hues[col] == hue; });
  }

  /// The first two patches, each by its pixel that is nearest to its centre.
  [[nodiscard]] std::vector<Marker> markers() const {
    if (pixels_.rows() == 0) return {};
    const RegionMap patches(pixels_, true);
    std::vector<Marker> markers;
    for (int patch = 1; patch <= std::min(patches.count(), 2); ++patch) {
      std::vector<std::pair<int, Span>> runs;
      double pixels = 0;
      Point centre;
      for_each_run([&](int row, Span run) {
        if (patches.label({row, run.left}) != patch) return;
        runs.emplace_back(row, run);
        pixels += run.size();
        centre = {centre.x + run.size() * (run.left + run.right - 1.0) / 2,
                  centre.y + 1.0 * run.size() * row};
      });
      const Cell middle = {static_cast<int>(centre.y / pixels),
                           static_cast<int>(centre.x / pixels)};
      const auto nearest = [&](const auto& run) {
        return Cell{run.first, run.second.clamp(middle.col)};
      };
      const Cell cell = nearest(std::ranges::min(
          runs, {}, [&](const auto& run) { return manhattan(nearest(run) - middle); }));
      markers.push_back({cell, message("a ", name_, " mark at ", cell)});
    }
    return markers;
  }

  template <class Visit>
  void for_each_run(Visit visit) const {
    for (int row = 0; row < pixels_.rows(); ++row) {
      pixels_.row(row).for_each_run({0, pixels_.cols()}, [&](Span run) { visit(row, run); });
    }
  }

 private:
  Hue hue_;
  std::string_view name_;
  BitPlane pixels_;
};

/// Tells floor from wall. What shows through a transparent pixel is floor.
class Threshold {
 public:
  Threshold(int threshold, int white, bool invert) : white_(white), invert_(invert) {
    if (threshold < 0 || threshold > 256)
      throw fault(Cause::kBadOption, "must be from 0 to 256, not ", threshold).about("threshold");
    const int light_from = (threshold * white + 254) / 255;
    wall_from_ = invert ? light_from : white - light_from + 1;
  }

  template <class Row>
  CLEW_INLINE void pack(Word* words, int cols, const Row& row) const {
    using Sample = std::remove_cvref_t<decltype(*row.grey)>;
    // How much like a wall a pixel is.
    const auto ink = [grey = row.grey, white = static_cast<Sample>(white_),
                      invert = invert_](auto col) {
      return invert ? grey[col] : static_cast<Sample>(white - grey[col]);
    };
    if (wall_from_ <= 0) return;
    const auto most = static_cast<Sample>(std::min(wall_from_ - 1, white_));
    if (row.alpha == nullptr) {
      pack_row(words, cols, [=](auto col) { return ink(col) <= most; });
    } else {
      pack_row(words, cols, [=, alpha = row.alpha, limit = unsigned{most} * white_](auto col) {
        return unsigned{ink(col)} * alpha[col] <= limit;
      });
    }
  }

 private:
  int white_;
  bool invert_;
  int wall_from_;
};

Map read_mask(ImageDecoder& decoder, const ReadOptions& options) {
  const ImageShape& shape = decoder.shape();
  const int threshold = options.threshold.value_or(128);
  const Threshold rule(threshold, shape.white, options.invert);
  BitPlane floor(shape.rows, shape.cols);
  Marks green(Hue::kGreen, "green");
  Marks red(Hue::kRed, "red");
  for_each_row(decoder, [&](int row, const auto& shades) CLEW_INLINE_LAMBDA {
    rule.pack(floor.words(row), floor.cols(), shades);
    if (shades.hue == nullptr) return;
    green.add(shape, row, shades.hue);
    red.add(shape, row, shades.hue);
  });

  std::vector<Marker> starts = green.markers();
  std::vector<Marker> goals = red.markers();
  if (starts.empty() || goals.empty()) {  // One colour alone is the picture's own.
    starts.clear();
    goals.clear();
  } else if (starts.size() == 1 && goals.size() == 1) {
    for (const Marks* marks : {&green, &red})
      marks->for_each_run([&](int row, Span run) { floor.fill(row, run, true); });
  }
  return {.grid = Grid(std::make_shared<Terrain>(std::move(floor))),
          .layout = message("a pixel a cell, with greys ", options.invert ? "from " : "below ",
                            threshold, " as wall"),
          .starts = std::move(starts),
          .goals = std::move(goals)};
}

Map read_costs(ImageDecoder& decoder, const ReadOptions& options) {
  const ImageShape& shape = decoder.shape();
  check_shape(shape.rows, shape.cols);
  const Threshold rule(options.threshold.value_or(options.invert ? 256 : 0), shape.white,
                       options.invert);
  auto costs = Buffer<float>::uninitialized(shape.rows * shape.cols);
  const auto cols = static_cast<int>(shape.cols);
  std::vector<Word> floor(cols / kWordBits + 1);
  for_each_row(decoder, [&](int row, const auto& shades) CLEW_INLINE_LAMBDA {
    float* const out = &costs[row * shape.cols];
    const int base = options.invert ? shape.white : 0;
    for (int col = 0; col < cols; ++col)
      out[col] = static_cast<float>(std::abs(shades.grey[col] - base));
    if (!options.threshold && shades.alpha == nullptr) return;
    rule.pack(floor.data(), cols, shades);
    for (int col = 0; col < cols; ++col) {
      if (!BitRow(floor.data())[col] || (shades.alpha != nullptr && shades.alpha[col] == 0))
        out[col] = static_cast<float>(kWall);
    }
  });
  return {.grid = costs_to_grid(view(costs.data(), shape.rows, shape.cols), options),
          .layout = "a pixel a cell, with its grey as its cost"};
}

}  // namespace

Map read_image(ImageDecoder& decoder, const ReadOptions& options) {
  return options.costs ? read_costs(decoder, options) : read_mask(decoder, options);
}

}  // namespace clew
