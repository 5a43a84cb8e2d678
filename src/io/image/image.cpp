// What the pixels of a maze picture, a mask or a cost raster mean.

#include "grid/terrain.hpp"
#include "io/image/marks.hpp"
#include "io/image/pixel_legend.hpp"
#include "io/readers.hpp"

namespace clew {
namespace {

/// Tells floor from wall. What shows through a transparent pixel is floor.
class Threshold {
 public:
  Threshold(int threshold, int white, bool invert) : white_(white), invert_(invert) {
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
  PixelLegend legend(options, shape.white);
  std::vector<double> costs(options.symbol_costs.empty() ? 0 : floor.cell_count(), 1);
  Marks marks;
  for (const auto& [colour, cost] : legend.colours()) marks.settle(colour, cost == kWall);
  for_each_row(decoder, [&](int row, const auto& shades) CLEW_INLINE_LAMBDA {
    rule.pack(floor.words(row), floor.cols(), shades);
    if (!legend.empty()) {
      legend.apply(row, shades, floor.cols(), [&](int col, double cost) {
        floor.set({row, col}, cost != kWall);
        if (!costs.empty() && cost != kWall) costs[floor.index({row, col})] = cost;
      });
    }
    if (shades.hue != nullptr) marks.add(row, shades, floor);
  });

  std::vector<Marker> starts;
  std::vector<Marker> goals;
  marks.finish(floor, starts, goals);
  const Grid mask(std::make_shared<Terrain>(std::move(floor)));
  if (mask.floor_count() == 0 && !options.threshold && legend.empty() && !options.invert) {
    throw fault(Cause::kUnknownValue, "every pixel is dark, so there is no floor")
        .hint({"wall", std::vector<std::string>{"1"}})
        .hint({"wall", std::vector<std::string>{"0"}}, "if it is a mask of 0 and 1")
        .hint({"costs", true}, "if the greys are costs");
  }
  Map map = {.grid = costs.empty()
                         ? mask
                         : Grid::from_costs(view(costs.data(), shape.rows, shape.cols), mask),
             .layout = message("a pixel a cell, with ",
                               legend.empty() ? "" : "the named values, and else ", "greys ",
                               options.invert ? "from " : "below ", threshold, " as wall"),
             .starts = std::move(starts),
             .goals = std::move(goals)};
  note_blank_floor(map);
  return map;
}

Map read_costs(ImageDecoder& decoder, const ReadOptions& options) {
  const ImageShape& shape = decoder.shape();
  check_shape(shape.rows, shape.cols);
  const Threshold rule(options.threshold.value_or(options.invert ? 256 : 0), shape.white,
                       options.invert);
  auto costs = Buffer<float>::uninitialized(shape.rows * shape.cols);
  const auto cols = static_cast<int>(shape.cols);
  std::vector<Word> floor(cols / kWordBits + 1);
  PixelLegend legend(options, shape.white);
  std::vector<Cell> named;
  std::vector<double> named_costs;
  for_each_row(decoder, [&](int row, const auto& shades) CLEW_INLINE_LAMBDA {
    float* const out = &costs[row * shape.cols];
    const int base = options.invert ? shape.white : 0;
    for (int col = 0; col < cols; ++col)
      out[col] = static_cast<float>(std::abs(shades.grey[col] - base));
    if (!legend.empty()) {
      legend.apply(row, shades, cols, [&](int col, double cost) {
        out[col] = static_cast<float>(kWall);
        if (cost == kWall) return;
        named.push_back({row, col});
        named_costs.push_back(cost);
      });
    }
    if (!options.threshold && shades.alpha == nullptr) return;
    rule.pack(floor.data(), cols, shades);
    for (int col = 0; col < cols; ++col) {
      if (!BitRow(floor.data())[col] || (shades.alpha != nullptr && shades.alpha[col] == 0))
        out[col] = static_cast<float>(kWall);
    }
  });
  Grid grid = costs_to_grid(view(costs.data(), shape.rows, shape.cols), options);
  if (!named.empty()) grid.set(named, named_costs);
  return {.grid = std::move(grid), .layout = "a pixel a cell, with its grey as its cost"};
}

}  // namespace

Map read_image(ImageDecoder& decoder, const ReadOptions& options) {
  return options.costs ? read_costs(decoder, options) : read_mask(decoder, options);
}

}  // namespace clew
