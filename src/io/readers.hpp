#pragma once

// One reader for each format. Each fills in Map::layout.

#include "base/message.hpp"
#include "clew/map.hpp"
#include "io/text/page.hpp"

namespace clew {

template <class... Parts>
[[noreturn]] void damaged(const Parts&... parts) {
  throw fault(Cause::kDamaged, parts...);
}

/// The name of a file's format; empty for text that is no format of its own.
std::string_view recognise(std::string_view bytes);

/// Throws unless there is a format of that name, with a use for each of the options.
void check_options(const ReadOptions& options, std::string_view name);

/// Whether a line gives the rows or the columns of an ESRI ASCII grid.
bool is_esri_line(std::string_view line);

Map read_text(const Source& source, const ReadOptions& options);
Map read_symbols(const Source& source, Page& page, const ReadOptions& options);
Map read_numbers(const Source& source, Page& page, const ReadOptions& options);
Map read_esri(const Source& source, const ReadOptions& options);
Map read_movingai(const Source& source, const ReadOptions& options);
Map read_npy(const Source& source, const ReadOptions& options);
Map read_image(ImageDecoder& decoder, const ReadOptions& options);

std::unique_ptr<ImageDecoder> decode_pnm(const Source& source);

/// The picture as a viewer shows it.
std::unique_ptr<ImageDecoder> upright(std::unique_ptr<ImageDecoder> stored);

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

/// An array of numbers as a mask or as costs, with `no_data` as a wall.
Map read_array(const ArrayView& array, const Source& source, const ReadOptions& options,
               std::optional<double> no_data = {});

/// Grid::from_costs, after the meanings that the options give to numbers.
Grid costs_to_grid(const ArrayView& costs, const ReadOptions& options,
                   std::optional<double> no_data = {});

}  // namespace clew
