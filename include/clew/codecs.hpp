#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace clew {

struct ImageShape {
  std::int64_t rows = 0;
  std::int64_t cols = 0;
  int channels = 1;  ///< Grey, grey and alpha, RGB, or RGB and alpha.
  int white = 255;   ///< Samples are bytes up to 255, and else 16 bits in the machine's order.
  std::vector<std::array<std::uint8_t, 4>> palette =
      {};                 ///< RGBA; if there is one, samples index it.
  bool one_bit = false;   ///< Samples are packed eight to a byte, highest bit first.
  std::string exif = {};  ///< The Exif block, if there is one.
};

/// Decodes a picture from the top row down. It throws if the file is damaged.
class ImageDecoder {
 public:
  ImageDecoder() = default;
  ImageDecoder(const ImageDecoder&) = delete;
  ImageDecoder& operator=(const ImageDecoder&) = delete;
  virtual ~ImageDecoder() = default;

  [[nodiscard]] virtual const ImageShape& shape() const = 0;

  /// Valid until the next call.
  virtual const void* next_row() = 0;
};

/// The top-level keys of a YAML file, each with its scalar or its list of scalars.
using YamlKeys = std::map<std::string, std::vector<std::string>>;

/// The decoders that the library leaves to its caller, so that it needs nothing but a compiler.
/// They only decode: what pixels and keys mean is the library's business.
struct Codecs {
  std::function<std::unique_ptr<ImageDecoder>(std::string_view bytes)> png = {};
  std::function<std::unique_ptr<ImageDecoder>(std::string_view bytes)> jpeg = {};
  std::function<YamlKeys(std::string_view text)> yaml = {};
};

}  // namespace clew
