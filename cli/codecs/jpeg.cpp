#include <algorithm>
#include <csetjmp>
#include <cstdio>

#include "clew/error.hpp"
#include "clew/text.hpp"
#include "codecs/codecs.hpp"

// jpeglib.h needs <cstdio> before it.
#include <jpeglib.h>
// And this needs jpeglib.h.
#include <jerror.h>

namespace clew::cli {
namespace {

/// Owns libjpeg's state.
class JpegReader {
 public:
  JpegReader() {
    state_.err = jpeg_std_error(&errors_);
    state_.client_data = this;
    errors_.error_exit = fail;
    // After most warnings libjpeg makes pixels up, which would be made-up walls.
    errors_.emit_message = [](j_common_ptr state, int level) {
      constexpr std::array kHarmless = {JWRN_JFIF_MAJOR, JWRN_NOT_SEQUENTIAL, JWRN_EXTRANEOUS_DATA,
                                        JWRN_ADOBE_XFORM};
      if (level < 0 && std::ranges::count(kHarmless, state->err->msg_code) == 0) fail(state);
    };
    run([](jpeg_decompress_struct& state) { jpeg_create_decompress(&state); });
  }

  JpegReader(const JpegReader&) = delete;
  JpegReader& operator=(const JpegReader&) = delete;
  ~JpegReader() { jpeg_destroy_decompress(&state_); }

  /// libjpeg fails by longjmp, so `calls(state)` must own nothing that needs a destructor.
  template <class Calls>
  void run(Calls calls) {
    if (setjmp(escape_) != 0)
      throw InputError(Cause::kDamaged, "the JPEG is damaged or of an unsupported kind: " +
                                            printable(error_.data()));
    calls(state_);
  }

 private:
  static void fail(j_common_ptr state) {
    auto* const reader = static_cast<JpegReader*>(state->client_data);
    state->err->format_message(state, reader->error_.data());
    std::longjmp(reader->escape_, 1);
  }

  jpeg_decompress_struct state_ = {};
  jpeg_error_mgr errors_ = {};
  std::jmp_buf escape_ = {};
  std::array<char, JMSG_LENGTH_MAX> error_ = {};
};

class JpegDecoder : public ImageDecoder {
 public:
  explicit JpegDecoder(std::string_view bytes) {
    reader_.run([&](jpeg_decompress_struct& state) {
      jpeg_mem_src(&state, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
      jpeg_save_markers(&state, JPEG_APP0 + 1, 0xFFFF);
      jpeg_read_header(&state, TRUE);
      shape_ = {state.image_height, state.image_width, state.num_components};
      for (const auto* marker = state.marker_list; marker != nullptr && shape_.exif.empty();
           marker = marker->next) {
        const std::string_view block(reinterpret_cast<const char*>(marker->data),
                                     marker->data_length);
        if (block.starts_with("Exif")) shape_.exif = block;
      }
    });
    check_shape(shape_.rows, shape_.cols);
    if (shape_.channels != 1 && shape_.channels != 3)
      throw InputError(Cause::kUnsupportedFormat, "CMYK JPEG is not a supported format");
    row_.resize(shape_.cols * shape_.channels);
    reader_.run([](jpeg_decompress_struct& state) { jpeg_start_decompress(&state); });
  }

  [[nodiscard]] const ImageShape& shape() const override { return shape_; }

  const void* next_row() override {
    JSAMPROW row = row_.data();
    reader_.run([&](jpeg_decompress_struct& state) {
      jpeg_read_scanlines(&state, &row, 1);
      if (state.output_scanline == state.output_height) jpeg_finish_decompress(&state);
    });
    return row_.data();
  }

 private:
  JpegReader reader_;
  ImageShape shape_;
  std::vector<JSAMPLE> row_;
};

}  // namespace

std::unique_ptr<ImageDecoder> decode_jpeg(std::string_view bytes) {
  return std::make_unique<JpegDecoder>(bytes);
}

}  // namespace clew::cli
