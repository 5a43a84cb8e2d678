// NumPy's array format, versions 1 to 3.

#include "io/raster/npy.hpp"

#include <cmath>

#include "base/bits.hpp"
#include "base/text.hpp"
#include "io/readers.hpp"

namespace clew {
namespace {

constexpr std::size_t kPreamble = 8;  // The magic string and the version.

/// In the order of Element.
constexpr std::array<std::string_view, 10> kTypeNames = {"u1", "u2", "u4", "u8", "i1",
                                                         "i2", "i4", "i8", "f4", "f8"};

/// The header is a Python dictionary; this gives the text after one of its keys.
std::string_view value_of(std::string_view header, std::string_view key) {
  const std::size_t colon = header.find(':', header.find(key));
  if (colon == std::string_view::npos) damaged("the .npy header has no '", key, "'");
  return trim(header.substr(colon + 1));
}

std::vector<std::int64_t> read_shape(std::string_view text) {
  if (!skip(text, "(")) damaged("the .npy header has a damaged shape");
  std::vector<std::int64_t> shape;
  for (text = trim(text.substr(0, text.find(')'))); !text.empty();) {
    const std::string_view size = text.substr(0, text.find(','));
    text = trim(text.substr(std::min(size.size() + 1, text.size())));
    const std::optional<std::int64_t> number = parse<std::int64_t>(trim(size));
    if (!number) damaged("the .npy header has a damaged shape");
    shape.push_back(*number);
  }
  return shape;
}

float from_half(std::uint16_t half) {
  const int exponent = half >> 10 & 31;
  const int fraction = half & 1023;
  const float size =
      exponent == 31
          ? (fraction == 0 ? HUGE_VALF : NAN)
          : std::ldexp(static_cast<float>(exponent == 0 ? 2 * fraction : 1024 + fraction),
                       exponent - 25);
  return half >> 15 == 0 ? size : -size;
}

/// An array in the file, or in a copy if its elements had to be converted.
class NpyArray {
 public:
  explicit NpyArray(std::string_view bytes) {
    if (bytes.size() < kPreamble + 4) damaged("the .npy file is truncated");
    const int version = static_cast<unsigned char>(bytes[6]);
    if (version < 1 || version > 3)
      damaged("version ", version, " of the .npy format is not supported");
    const std::size_t length = version == 1 ? load<std::uint16_t>(&bytes[kPreamble])
                                            : load<std::uint32_t>(&bytes[kPreamble]);
    bytes.remove_prefix(kPreamble + (version == 1 ? 2 : 4));
    if (length > bytes.size()) damaged("the .npy file is truncated");
    const std::string_view header = bytes.substr(0, length);
    const std::vector<std::int64_t> shape = read_shape(value_of(header, "shape"));
    if (shape.size() != 2) damaged("the array has ", shape.size(), " dimensions, but a map has 2");
    check_shape(shape[0], shape[1]);
    view_.rows = shape[0];
    view_.cols = shape[1];
    const std::ptrdiff_t size = take_elements(value_of(header, "descr"), bytes.substr(length));
    const bool by_columns = value_of(header, "fortran_order").starts_with("True");
    view_.row_stride = by_columns ? size : size * view_.cols;
    view_.col_stride = by_columns ? size * view_.rows : size;
  }

  [[nodiscard]] const ArrayView& view() const { return view_; }

 private:
  /// Returns the size of an element.
  std::ptrdiff_t take_elements(std::string_view type, std::string_view data) {
    type = type.substr(std::min<std::size_t>(type.size(), 1));
    type = type.substr(0, type.find_first_of("'\""));
    const std::string_view name = type.substr(std::min<std::size_t>(type.size(), 1));
    const auto* const known = std::ranges::find(kTypeNames, name == "b1"   ? "u1"
                                                            : name == "f2" ? "f4"
                                                                           : name);
    if (known == kTypeNames.end())
      damaged("the array holds ", quote(type), ", not booleans, integers or floats");
    view_.element = static_cast<Element>(known - kTypeNames.begin());
    const std::ptrdiff_t size = name[1] - '0';
    const std::size_t count = view_.rows * view_.cols;
    if (data.size() < count * size)
      damaged("the .npy file is truncated: it has ", data.size(), " of ", count * size,
              " bytes of data");
    view_.data = data.data();
    if (type[0] == '>') {
      swapped_.assign(data.data(), data.data() + count * size);
      for (auto element = swapped_.begin(); element != swapped_.end(); element += size)
        std::reverse(element, element + size);
      view_.data = swapped_.data();
    }
    if (name != "f2") return size;
    for (std::size_t i = 0; i < count; ++i)
      widened_.push_back(
          from_half(load<std::uint16_t>(static_cast<const char*>(view_.data) + 2 * i)));
    view_.data = widened_.data();
    return sizeof(float);
  }

  ArrayView view_;
  std::vector<char> swapped_;
  std::vector<float> widened_;
};

}  // namespace

Map read_npy(const Source& source, const ReadOptions& options) {
  return read_array(NpyArray(source.bytes).view(), source, options);
}

std::string npy_header(const ArrayView& array) {
  constexpr std::size_t kLength = 128;  // A multiple of 64, as the format asks.
  std::string header =
      message(std::string_view("\x93NUMPY\1\0\x76\0", kPreamble + 2), "{'descr': '<",
              kTypeNames[static_cast<std::size_t>(array.element)],
              "', 'fortran_order': False, 'shape': (", array.rows, ", ", array.cols, "), }");
  header.resize(kLength - 1, ' ');
  return header + '\n';
}

}  // namespace clew
