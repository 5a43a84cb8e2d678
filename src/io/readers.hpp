#pragma once

// One reader for each format. Each fills in Map::layout, and leaves Map::format to read_map().

#include <stdexcept>

#include "base/message.hpp"
#include "clew/map.hpp"
#include "io/input_file.hpp"

namespace clew {

template <class... Parts>
[[noreturn]] void refuse(const Parts&... parts) {
  throw std::invalid_argument(message(parts...));
}

Map read_text(const Source& source, const ReadOptions& options);
Map read_numbers(const Source& source, const ReadOptions& options);
Map read_movingai(const Source& source, const ReadOptions& options);
Map read_npy(const Source& source, const ReadOptions& options);
Map read_image(ImageDecoder& decoder, const ReadOptions& options);

std::unique_ptr<ImageDecoder> decode_pnm(const Source& source);

/// A ROS map's description, checked as Nav2's map server checks it.
struct RosDescription {
  explicit RosDescription(const YamlKeys& keys);

  enum class Mode : std::uint8_t { kTrinary, kScale, kRaw };

  std::string image;
  Frame frame;
  Mode mode = Mode::kTrinary;
  bool negate = false;
  float free_up_to = 0;
  float occupied_from = 0;
};

Map read_ros(const RosDescription& description, ImageDecoder& decoder, const ReadOptions& options);

/// Grid::from_costs, with the numbers that `options.wall` names as walls.
Grid costs_to_grid(const ArrayView& costs, const ReadOptions& options);

}  // namespace clew
