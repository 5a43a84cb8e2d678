// Netpbm: PBM, PGM and PPM, plain (P1 to P3) and binary (P4 to P6).

#include "base/bits.hpp"
#include "base/buffer.hpp"
#include "base/text.hpp"
#include "io/readers.hpp"
#include "io/text/whole_numbers.hpp"

namespace clew {
namespace {

class PnmDecoder : public ImageDecoder {
 public:
  PnmDecoder(std::string_view bytes, const Pass& pass)
      : pass_(pass),
        rest_(bytes.substr(2)),
        is_plain_(bytes[1] <= '3'),
        is_bitmap_(bytes[1] == '1' || bytes[1] == '4') {
    shape_.cols = take_header_number("width");
    shape_.rows = take_header_number("height");
    check_shape(shape_.rows, shape_.cols);
    shape_.channels = bytes[1] == '3' || bytes[1] == '6' ? 3 : 1;
    if (is_bitmap_) {
      shape_.palette = {{255, 255, 255, 255}, {0, 0, 0, 255}};
      shape_.one_bit = !is_plain_;
    } else {
      const std::int64_t white = take_header_number("maximum value");
      if (white < 1 || white > 65535)
        damaged("the picture's maximum value must be from 1 to 65535, not ", white);
      shape_.white = static_cast<int>(white);
    }
    samples_ = shape_.cols * shape_.channels;
    row_.resize(samples_);
    if (is_plain_) return;
    // One blank ends the header. A file with CRLF there has exactly one byte too many.
    if (rest_.starts_with('#')) rest_.remove_prefix(std::min(rest_.find('\n'), rest_.size()));
    const std::size_t size = row_bytes() * shape_.rows;
    if (rest_.size() <= size)
      damaged("the picture is truncated: it has fewer than ", size, " bytes of pixels");
    rest_.remove_prefix(rest_.starts_with("\r\n") && rest_.size() == size + 2 ? 2 : 1);
  }

  [[nodiscard]] const ImageShape& shape() const override { return shape_; }

  const void* next_row() override {
    pass_.passed(rest_.data());
    if (is_plain_)
      return is_bitmap_           ? next_digits()
             : shape_.white > 255 ? next_numbers<std::uint16_t>()
                                  : next_numbers<std::uint8_t>();
    const char* const row = rest_.data();
    rest_.remove_prefix(row_bytes());
    if (shape_.white <= 255) {
      if (shape_.white < 255)
        check_range(std::span(reinterpret_cast<const std::uint8_t*>(row), samples_));
      return row;
    }
    for (std::size_t i = 0; i < samples_; ++i)
      row_[i] = __builtin_bswap16(load<std::uint16_t>(row + 2 * i));
    check_range(std::span<const std::uint16_t>(row_));
    return row_.data();
  }

 private:
  [[nodiscard]] std::size_t row_bytes() const {
    return shape_.one_bit ? (samples_ + 7) / 8 : samples_ * (shape_.white > 255 ? 2 : 1);
  }

  void skip_blanks_and_comments() {
    while (!rest_.empty() && (is_blank(rest_[0]) || rest_[0] == '#')) {
      rest_.remove_prefix(rest_[0] == '#' ? std::min(rest_.find_first_of("\r\n"), rest_.size())
                                          : 1);
    }
  }

  std::int64_t take_header_number(std::string_view what) {
    skip_blanks_and_comments();
    const std::string_view digits(rest_.begin(), std::ranges::find_if_not(rest_, is_digit));
    rest_.remove_prefix(digits.size());
    const std::optional<std::int64_t> number = parse<std::int64_t>(digits);
    if (!number) damaged("the picture's header has no ", what);
    return *number;
  }

  template <class T>
  void check_range(std::span<const T> samples) const {
    T highest = 0;
    for (const T sample : samples) highest = std::max(highest, sample);
    if (std::cmp_greater(highest, shape_.white))
      damaged("a pixel has the value ", highest, ", above the header's maximum of ", shape_.white);
  }

  const void* next_digits() {
    auto* const out = reinterpret_cast<std::uint8_t*>(row_.data());
    for (std::size_t i = 0; i < samples_; ++i) {
      skip_blanks_and_comments();
      if (rest_.empty()) damaged("the picture is truncated");
      if (rest_[0] != '0' && rest_[0] != '1')
        damaged("a pixel is ", quote(rest_.substr(0, 1)), ", not 0 or 1");
      out[i] = rest_[0] - '0';
      rest_.remove_prefix(1);
    }
    return out;
  }

  /// Rows need not end where lines do, so this reads ahead, up to a blank or a comment.
  void read_more_numbers() {
    constexpr std::size_t kReadAhead = 16384;
    skip_blanks_and_comments();
    if (rest_.empty()) damaged("the picture is truncated");
    const auto* const end =
        std::find_if(rest_.begin() + std::min(kReadAhead, rest_.size()), rest_.end(), is_blank);
    std::string_view piece(rest_.begin(), end);
    piece = piece.substr(0, piece.find('#'));
    rest_.remove_prefix(piece.size());
    std::copy(numbers_.data() + used_, numbers_.data() + known_, numbers_.data());
    known_ -= std::exchange(used_, 0);
    numbers_.reserve(known_ + room_for_numbers(piece));
    const std::optional<std::size_t> count =
        parse_whole_numbers(piece, ' ', numbers_.data() + known_);
    if (!count) damaged("the picture holds something other than pixel values");
    known_ += *count;
  }

  template <class Sample>
  const void* next_numbers() {
    while (known_ - used_ < samples_) read_more_numbers();
    const std::span<const std::int32_t> numbers(
        numbers_.data() + std::exchange(used_, used_ + samples_), samples_);
    on_best_cpu([&](auto) CLEW_INLINE_LAMBDA {
      check_range(numbers);
      std::ranges::transform(numbers, reinterpret_cast<Sample*>(row_.data()),
                             [](std::int32_t number) { return static_cast<Sample>(number); });
    });
    return row_.data();
  }

  Pass pass_;
  std::string_view rest_;
  bool is_plain_;
  bool is_bitmap_;
  ImageShape shape_;
  std::size_t samples_ = 0;
  std::vector<std::uint16_t> row_;
  Buffer<std::int32_t> numbers_;
  std::size_t used_ = 0;
  std::size_t known_ = 0;
};

}  // namespace

std::unique_ptr<ImageDecoder> decode_pnm(const Source& source) {
  return std::make_unique<PnmDecoder>(source.bytes, Pass(source));
}

}  // namespace clew
