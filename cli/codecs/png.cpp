#include <png.h>

#include <csetjmp>
#include <cstdlib>
#include <cstring>

#include "clew/error.hpp"
#include "clew/text.hpp"
#include "codecs/codecs.hpp"

namespace clew::cli {
namespace {

/// Owns libpng's state.
class PngReader {
 public:
  explicit PngReader(std::string_view bytes)
      : rest_(bytes),
        png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, fail,
                                    [](png_structp, png_const_charp) {})),
        info_(png_create_info_struct(png_)) {
    if (info_ == nullptr) throw std::bad_alloc();
    png_set_read_fn(png_, this, read);
    png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
  }

  PngReader(const PngReader&) = delete;
  PngReader& operator=(const PngReader&) = delete;
  ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

  /// libpng fails by longjmp, so `calls(png, info)` must own nothing that needs a destructor.
  template <class Calls>
  void run(Calls calls) {
    if (setjmp(png_jmpbuf(png_)) != 0)
      throw InputError(Cause::kDamaged, "the PNG is damaged: " + printable(error_.data()));
    calls(png_, info_);
  }

 private:
  static void fail(png_structp png, png_const_charp text) {
    auto& error = static_cast<PngReader*>(png_get_error_ptr(png))->error_;
    std::strncpy(error.data(), text, error.size() - 1);
    png_longjmp(png, 1);
  }

  static void read(png_structp png, png_bytep to, std::size_t count) {
    std::string_view& rest = static_cast<PngReader*>(png_get_io_ptr(png))->rest_;
    if (count > rest.size()) png_error(png, "it is truncated");
    std::memcpy(to, rest.data(), count);
    rest.remove_prefix(count);
  }

  std::string_view rest_;
  std::array<char, 200> error_ = {};
  png_structp png_;
  png_infop info_;
};

class PngDecoder : public ImageDecoder {
 public:
  explicit PngDecoder(std::string_view bytes) : reader_(bytes) {
    // The header comes first, and the size is judged before anything else is read.
    constexpr std::size_t kWidthAt = 16;
    if (bytes.size() >= kWidthAt + 8 && bytes.substr(12, 4) == "IHDR") {
      const auto* const size = reinterpret_cast<png_const_bytep>(&bytes[kWidthAt]);
      check_shape(png_get_uint_32(size + 4), png_get_uint_32(size));
    }
    reader_.run([&](png_structp png, png_infop info) {
      png_read_info(png, info);
      read_palette(png, info);
      png_bytep exif = nullptr;
      if (png_uint_32 size = 0; png_get_eXIf_1(png, info, &size, &exif) != 0)
        shape_.exif.assign(exif, exif + size);
      if (shape_.palette.empty()) png_set_tRNS_to_alpha(png);
      if (!shape_.one_bit) png_set_packing(png);
      png_set_swap(png);
      passes_ = png_set_interlace_handling(png);
      png_read_update_info(png, info);
      shape_.rows = png_get_image_height(png, info);
      shape_.cols = png_get_image_width(png, info);
      shape_.channels = png_get_channels(png, info);
      shape_.white = png_get_bit_depth(png, info) == 16 ? 65535 : 255;
      row_bytes_ = png_get_rowbytes(png, info);
    });
    // Unlike a vector's, these pages cost nothing unless the file really holds the rows it claims.
    pixels_.reset(static_cast<png_bytep>(std::calloc(passes_ > 1 ? shape_.rows : 1, row_bytes_)));
    if (!pixels_) throw std::bad_alloc();
  }

  [[nodiscard]] const ImageShape& shape() const override { return shape_; }

  const void* next_row() override {
    reader_.run([&](png_structp png, png_infop) {
      if (passes_ == 1) png_read_row(png, pixels_.get(), nullptr);
      for (std::int64_t i = 0; passes_ > 1 && row_ == 0 && i < passes_ * shape_.rows; ++i) {
        png_read_row(png, pixels_.get() + i % shape_.rows * row_bytes_, nullptr);
      }
      if (row_ + 1 == shape_.rows) png_read_end(png, nullptr);
    });
    const std::size_t row = row_++;
    return pixels_.get() + (passes_ > 1 ? row * row_bytes_ : 0);
  }

 private:
  /// Greys of under 8 bits become a palette too, which spares expanding them.
  void read_palette(png_structp png, png_infop info) {
    const int depth = png_get_bit_depth(png, info);
    png_bytep alphas = nullptr;
    int alpha_count = 0;
    png_color_16p clear = nullptr;
    const bool has_clear = png_get_tRNS(png, info, &alphas, &alpha_count, &clear) != 0;
    if (png_get_color_type(png, info) == PNG_COLOR_TYPE_PALETTE) {
      png_colorp colours = nullptr;
      int count = 0;
      png_get_PLTE(png, info, &colours, &count);
      for (int i = 0; i < count; ++i) {
        shape_.palette.push_back({colours[i].red, colours[i].green, colours[i].blue,
                                  i < alpha_count ? alphas[i] : png_byte{255}});
      }
    } else if (depth < 8) {
      for (int i = 0; i < 1 << depth; ++i) {
        const auto grey = static_cast<png_byte>(i * 255 / ((1 << depth) - 1));
        shape_.palette.push_back(
            {grey, grey, grey, has_clear && clear->gray == i ? png_byte{0} : png_byte{255}});
      }
    }
    shape_.one_bit = depth == 1;
  }

  PngReader reader_;
  ImageShape shape_;
  int passes_ = 1;
  std::size_t row_bytes_ = 0;
  std::int64_t row_ = 0;
  std::unique_ptr<png_byte, void (*)(void*)> pixels_ = {nullptr, std::free};
};

}  // namespace

std::unique_ptr<ImageDecoder> decode_png(std::string_view bytes) {
  return std::make_unique<PngDecoder>(bytes);
}

std::string encode_png(const Picture& picture) {
  png_image image = {};
  image.version = PNG_IMAGE_VERSION;
  image.width = picture.width;
  image.height = picture.height;
  image.format = PNG_FORMAT_RGB_COLORMAP;
  image.flags = PNG_IMAGE_FLAG_FAST;
  image.colormap_entries = static_cast<png_uint_32>(picture.palette.size());
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::string bytes(size, '\0');
  if (png_image_write_to_memory(&image, bytes.data(), &size, 0, picture.pixels.data(), 0,
                                picture.palette.data()) == 0) {
    throw std::runtime_error(
        message("the PNG could not be made: ", std::string_view(image.message)));
  }
  bytes.resize(size);
  return bytes;
}

}  // namespace clew::cli
