// Cameras store a picture as the sensor saw it, and say in Exif which way is up.

#include "base/buffer.hpp"
#include "base/text.hpp"
#include "io/readers.hpp"

namespace clew {
namespace {

/// From 1, which is upright, to 8. Exif is a TIFF directory of twelve bytes an entry.
int orientation_in(std::string_view exif) {
  constexpr unsigned kOrientationTag = 0x0112;
  skip(exif, std::string_view("Exif\0\0", 6));
  const auto number = [&](std::size_t at, std::size_t size) {
    std::size_t value = 0;
    for (std::size_t i = 0; i < size && at + size <= exif.size(); ++i)
      value =
          value << 8 | static_cast<std::uint8_t>(exif[at + (exif[0] == 'M' ? i : size - 1 - i)]);
    return value;
  };
  const std::size_t directory = number(4, 4);
  for (std::size_t entry = 0; entry < number(directory, 2); ++entry) {
    const std::size_t at = directory + 2 + 12 * entry;
    if (number(at, 2) == kOrientationTag) return static_cast<int>(number(at + 8, 2));
  }
  return 1;
}

class TurnedDecoder : public ImageDecoder {
 public:
  TurnedDecoder(ImageDecoder& stored, int orientation)
      : shape_(stored.shape()),
        pixel_size_(std::ptrdiff_t{shape_.channels} * (shape_.white > 255 ? 2 : 1)) {
    check_shape(shape_.rows, shape_.cols);
    const std::ptrdiff_t row_size = pixel_size_ * shape_.cols;
    pixels_ = Buffer<char>::uninitialized(row_size * shape_.rows);
    for (std::int64_t row = 0; row < shape_.rows; ++row) {
      const auto* const from = static_cast<const char*>(stored.next_row());
      char* const to = &pixels_[row * row_size];
      if (!shape_.one_bit) std::copy_n(from, row_size, to);
      for (std::int64_t col = 0; col < shape_.cols && shape_.one_bit; ++col)
        to[col] = static_cast<char>(from[col / 8] >> (7 - col % 8) & 1);
    }
    shape_.one_bit = false;
    const bool flips_rows =
        orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    const bool flips_cols = orientation == 2 || orientation == 3 || orientation >= 7;
    next_ =
        (flips_rows ? row_size * (shape_.rows - 1) : 0) + (flips_cols ? row_size - pixel_size_ : 0);
    down_ = flips_rows ? -row_size : row_size;
    across_ = flips_cols ? -pixel_size_ : pixel_size_;
    if (orientation > 4) {
      std::swap(down_, across_);
      std::swap(shape_.rows, shape_.cols);
    }
    row_.resize(pixel_size_ * shape_.cols);
  }

  [[nodiscard]] const ImageShape& shape() const override { return shape_; }

  const void* next_row() override {
    for (std::ptrdiff_t part = 0; part < pixel_size_; ++part) {
      for (std::int64_t col = 0; col < shape_.cols; ++col)
        row_[col * pixel_size_ + part] = pixels_[next_ + col * across_ + part];
    }
    next_ += down_;
    return row_.data();
  }

 private:
  ImageShape shape_;
  std::ptrdiff_t pixel_size_;
  Buffer<char> pixels_;
  std::vector<char> row_;
  std::ptrdiff_t next_ = 0;
  std::ptrdiff_t down_ = 0;
  std::ptrdiff_t across_ = 0;
};

}  // namespace

std::unique_ptr<ImageDecoder> upright(std::unique_ptr<ImageDecoder> stored) {
  const int orientation = orientation_in(stored->shape().exif);
  if (orientation < 2 || orientation > 8) return stored;
  return std::make_unique<TurnedDecoder>(*stored, orientation);
}

}  // namespace clew
