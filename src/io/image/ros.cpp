// ROS occupancy maps, by the rules of Nav2's map server (nav2_map_server/src/map_io.cpp).

#include <cmath>
#include <numbers>

#include "base/text.hpp"
#include "grid/terrain.hpp"
#include "io/image/shades.hpp"
#include "io/readers.hpp"

namespace clew {
namespace {

constexpr std::int8_t kUnknown = -1;
constexpr std::int8_t kOccupied = 100;

const std::vector<std::string>& values_of(const YamlKeys& keys, const char* key,
                                          std::size_t count) {
  const auto found = keys.find(key);
  if (found == keys.end()) damaged("the key '", key, "' is missing");
  if (found->second.size() != count)
    damaged("'", key, "' needs ", count, count == 1 ? " value" : " values", ", not ",
            found->second.size());
  return found->second;
}

double number_of(const YamlKeys& keys, const char* key, std::size_t count = 1,
                 std::size_t which = 0) {
  std::string_view text = values_of(keys, key, count)[which];
  skip(text, "+");
  const std::optional<double> number = parse<double>(text);
  if (!number || !std::isfinite(*number))
    damaged("'", key, "' must be a number, not ", quote(text));
  return *number;
}

/// The place of `text` among `names`, in any case.
int choice_of(std::string_view key, std::string_view text,
              std::initializer_list<std::string_view> names) {
  const auto* const found = std::ranges::find_if(
      names, [&](std::string_view name) { return equal_ignoring_case(name, text); });
  if (found == names.end()) damaged("'", key, "' cannot be ", quote(text));
  return static_cast<int>(found - names.begin());
}

/// From 0 to 100, or kUnknown. Nav2 works in floats, and so must this to agree at the thresholds.
int occupancy_of(const RosDescription& map, int grey) {
  if (map.mode == RosDescription::Mode::kRaw) return grey <= kOccupied ? grey : kUnknown;
  const float light = static_cast<float>(grey) / 255;
  const float occupancy = map.negate ? light : 1 - light;
  if (occupancy <= map.free_up_to) return 0;
  if (occupancy >= map.occupied_from) return kOccupied;
  if (map.mode == RosDescription::Mode::kTrinary) return kUnknown;
  return static_cast<int>(
      std::lround((occupancy - map.free_up_to) / (map.occupied_from - map.free_up_to) * kOccupied));
}

}  // namespace

RosDescription::RosDescription(const YamlKeys& keys)
    : image(values_of(keys, "image", 1)[0]),
      frame{number_of(keys, "resolution"),
            {number_of(keys, "origin", 3, 0), number_of(keys, "origin", 3, 1)},
            number_of(keys, "origin", 3, 2)},
      free_up_to(static_cast<float>(std::clamp(number_of(keys, "free_thresh"), -1e6, 1e6))),
      occupied_from(static_cast<float>(std::clamp(number_of(keys, "occupied_thresh"), -1e6, 1e6))) {
  if (image.empty()) damaged("'image' is empty");
  if (frame.resolution <= 0) damaged("'resolution' must be above 0, not ", frame.resolution);
  if (keys.contains("mode"))
    mode = static_cast<Mode>(
        choice_of("mode", values_of(keys, "mode", 1)[0], {"trinary", "scale", "raw"}));
  const std::string& flag = values_of(keys, "negate", 1)[0];
  const std::optional<int> number = parse<int>(flag);
  negate =
      number
          ? *number != 0
          : choice_of("negate", flag, {"false", "true", "no", "yes", "off", "on", "n", "y"}) % 2 !=
                0;
}

Map read_ros(const RosDescription& description, ImageDecoder& decoder, const ReadOptions& options) {
  const ImageShape& shape = decoder.shape();
  std::vector<std::int8_t> by_grey(shape.white + 1);
  for (int grey = 0; grey <= shape.white; ++grey)
    by_grey[grey] = static_cast<std::int8_t>(
        occupancy_of(description, (grey * 255 + shape.white / 2) / shape.white));

  BitPlane floor(shape.rows, shape.cols);
  Occupancy counts;
  auto costs =
      Buffer<std::int8_t>::uninitialized(options.costs ? floor.cell_count() : floor.cols());
  for_each_row(decoder, [&, cols = floor.cols()](int row, const auto& shades) CLEW_INLINE_LAMBDA {
    std::int8_t* const out = &costs[options.costs ? floor.index({row, 0}) : 0];
    std::transform(shades.grey, shades.grey + cols, out,
                   [table = by_grey.data()](auto grey) { return table[grey]; });
    if (shades.alpha != nullptr && description.mode != RosDescription::Mode::kRaw) {
      for (int col = 0; col < cols; ++col)
        out[col] = shades.alpha[col] < shape.white ? kUnknown : out[col];
    }
    for (int first = 0; first < cols; first += kWordBits) {
      const auto where = [&](auto test) CLEW_INLINE_LAMBDA {
        return pack_word(cols - first, [&, part = out + first](int i) { return test(part[i]); });
      };
      const Word unknown = where([](std::int8_t cell) { return cell == kUnknown; });
      const Word passable = where([](std::int8_t cell) { return cell != kOccupied; });
      counts.free += std::popcount(where([](std::int8_t cell) { return cell == 0; }));
      counts.unknown += std::popcount(unknown);
      counts.graded += std::popcount(passable);
      floor.words(row)[first / kWordBits] = options.allow_unknown ? passable : passable & ~unknown;
    }
    if (options.costs)
      std::transform(out, out + cols, out, [](std::int8_t cell) {
        return static_cast<std::int8_t>(1 + std::max<int>(cell, 0));
      });
  });
  counts.occupied = shape.rows * shape.cols - counts.graded;
  counts.graded -= counts.free + counts.unknown;

  Frame frame = description.frame;
  frame.rows = floor.rows();
  frame.cols = floor.cols();
  const Grid mask(std::make_shared<Terrain>(std::move(floor)));
  return {
      .grid = options.costs
                  ? Grid::from_costs(
                        {costs.data(), Element::kInt8, shape.rows, shape.cols, shape.cols, 1}, mask)
                  : mask,
      .layout = message("the pixels of ", printable(description.image),
                        ", with any unknown cells as ", options.allow_unknown ? "floor" : "wall"),
      .frame = frame,
      .occupancy = counts};
}

Cell Frame::cell_at(Point point) const {
  const double east = point.x - origin.x;
  const double north = point.y - origin.y;
  // The nudge keeps a point on a cell's edge, such as 0.15 at 0.05 a cell, from rounding down.
  const double col = std::floor((east * std::cos(yaw) + north * std::sin(yaw)) / resolution + 1e-9);
  const double up = std::floor((north * std::cos(yaw) - east * std::sin(yaw)) / resolution + 1e-9);
  if (col >= 0 && col < cols && up >= 0 && up < rows)
    return {rows - 1 - static_cast<int>(up), static_cast<int>(col)};
  throw std::out_of_range(
      message("the point (", point.x, ", ", point.y, ") is outside the map, whose shape is ", rows,
              " x ", cols, " at ", resolution, " m a cell from (", origin.x, ", ", origin.y, ")"));
}

Point Frame::centre_of(Cell cell) const {
  const double along = (cell.col + 0.5) * resolution;
  const double up = (rows - cell.row - 0.5) * resolution;
  return {origin.x + along * std::cos(yaw) - up * std::sin(yaw),
          origin.y + along * std::sin(yaw) + up * std::cos(yaw)};
}

double Frame::yaw_of(Move move) const {
  return std::remainder(yaw + std::atan2(-offset(move).row, offset(move).col),
                        2 * std::numbers::pi);
}

}  // namespace clew
