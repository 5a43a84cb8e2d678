#pragma once

#include <vector>

#include "base/bits.hpp"
#include "clew/codecs.hpp"

namespace clew {

enum class Hue : std::uint8_t { kNone, kGreen, kRed, kOther };

using Rgb = std::array<std::uint8_t, 3>;

/// As #rrggbb.
std::string colour_name(Rgb colour);

/// The weights of Rec. 601, summed in the narrowest type, so that vectors have many lanes.
template <class Sample>
CLEW_INLINE Sample luma(Sample red, Sample green, Sample blue) {
  using Sum = std::conditional_t<sizeof(Sample) == 1, std::uint16_t, std::uint32_t>;
  return static_cast<Sum>(77 * red + 150 * green + 29 * blue + 128) >> 8;
}

/// Green and red are fairly bright, and clearly more of that colour than of the other two. Any
/// other hue is far from grey. All are fairly opaque.
template <class Sample>
CLEW_INLINE Hue hue_of(Sample red, Sample green, Sample blue, Sample alpha, Sample white) {
  const auto mask = [](bool holds)
                        CLEW_INLINE_LAMBDA { return static_cast<std::uint8_t>(holds ? 0xFF : 0); };
  const auto third = static_cast<Sample>(white / 3);
  const auto leads = [&](Sample colour, Sample rival) CLEW_INLINE_LAMBDA {
    const auto lead = static_cast<Sample>(colour - std::min(colour, std::max(rival, blue)));
    return static_cast<std::uint8_t>(mask(lead > static_cast<Sample>(white / 5)) &
                                     mask(colour > third));
  };
  const auto chroma = static_cast<Sample>(std::max(std::max(red, green), blue) -
                                          std::min(std::min(red, green), blue));
  const std::uint8_t is_green = leads(green, red);
  const std::uint8_t is_red = leads(red, green);
  return static_cast<Hue>(
      ((is_green & 1) | (is_red & 2) | (mask(chroma > third) & ~(is_green | is_red) & 3)) &
      mask(alpha > static_cast<Sample>(white / 2)));
}

/// The rows of any picture as grey, opacity and hue. Sample is its 8- or 16-bit type.
template <class Sample>
class Shades {
 public:
  struct Row {
    const Sample* grey;
    const Sample* alpha;  ///< Null if all is opaque.
    const Hue* hue;       ///< Null if nothing is coloured.
    const Sample* pixels;
    const ImageShape* shape;

    [[nodiscard]] Rgb colour(int col) const {
      if (!shape->palette.empty()) {
        const std::size_t index =
            shape->one_bit ? pixels[col / 8] >> (7 - col % 8) & 1 : pixels[col];
        if (index >= shape->palette.size()) return {};
        return {shape->palette[index][0], shape->palette[index][1], shape->palette[index][2]};
      }
      const auto part = [&](int channel) {
        const Sample sample =
            pixels[std::ptrdiff_t{col} * shape->channels + (shape->channels < 3 ? 0 : channel)];
        return static_cast<std::uint8_t>((sample * 255 + shape->white / 2) / shape->white);
      };
      return {part(0), part(1), part(2)};
    }
  };

  explicit Shades(ImageDecoder& decoder)
      : decoder_(decoder),
        shape_(decoder.shape()),
        grey_(shape_.cols + 8),
        alpha_(shape_.cols + 8),
        hue_(shape_.cols + 8) {
    for (std::size_t i = 0; i < std::min<std::size_t>(shape_.palette.size(), 256); ++i) {
      const auto [red, green, blue, alpha] = shape_.palette[i];
      palette_grey_[i] = luma<Sample>(red, green, blue);
      palette_alpha_[i] = alpha;
      palette_hue_[i] = hue_of<Sample>(red, green, blue, alpha, 255);
      palette_has_alpha_ |= alpha != 255;
      palette_has_hue_ |= palette_hue_[i] != Hue::kNone;
    }
  }

  CLEW_INLINE Row next() {
    const auto* const pixels = static_cast<const Sample*>(decoder_.next_row());
    if constexpr (sizeof(Sample) == 1) {
      if (!shape_.palette.empty()) {
        return {look_up(pixels, palette_grey_, grey_),
                palette_has_alpha_ ? look_up(pixels, palette_alpha_, alpha_) : nullptr,
                palette_has_hue_ ? look_up(pixels, palette_hue_, hue_) : nullptr, pixels, &shape_};
      }
    }
    switch (shape_.channels) {
      case 1: return {pixels, nullptr, nullptr, pixels, &shape_};
      case 2: return split<2>(pixels);
      case 3: return split<3>(pixels);
      default: return split<4>(pixels);
    }
  }

 private:
  template <class T>
  CLEW_INLINE const T* look_up(const std::uint8_t* indices, const std::array<T, 256>& table,
                               std::vector<T>& row) const {
    T* const out = row.data();
    const std::int64_t cols = shape_.cols;
    if (!shape_.one_bit) {
      for (std::int64_t col = 0; col < cols; ++col) out[col] = table[indices[col]];
      return out;
    }
    constexpr Word kOnes = 0x0101010101010101;
    const Word zeros = static_cast<std::uint8_t>(table[0]) * kOnes;
    const Word change = static_cast<std::uint8_t>(table[0]) ^ static_cast<std::uint8_t>(table[1]);
    for (std::int64_t col = 0; col < cols; col += 8) {
      store(out + col, zeros ^ ((indices[col / 8] * 0x8040201008040201 >> 7) & kOnes) * change);
    }
    return out;
  }

  template <int kChannels>
  CLEW_INLINE Row split(const Sample* __restrict pixels) {
    constexpr bool kHasAlpha = kChannels % 2 == 0;
    Sample* __restrict const grey = grey_.data();
    Sample* __restrict const alpha = alpha_.data();
    Hue* __restrict const hue = hue_.data();
    const auto white = static_cast<Sample>(shape_.white);
    const std::int64_t cols = shape_.cols;
    Sample least_alpha = white;
    std::uint8_t hues = 0;
    for (std::int64_t col = 0; col < cols; ++col) {
      const Sample* const pixel = pixels + col * kChannels;
      const Sample opacity = kHasAlpha ? pixel[kChannels - 1] : white;
      if constexpr (kHasAlpha) alpha[col] = opacity;
      least_alpha = std::min(least_alpha, opacity);
      if constexpr (kChannels < 3) {
        grey[col] = pixel[0];
      } else {
        grey[col] = luma(pixel[0], pixel[1], pixel[2]);
        const Hue found = hue_of(pixel[0], pixel[1], pixel[2], opacity, white);
        hue[col] = found;
        hues |= static_cast<std::uint8_t>(found);
      }
    }
    return {grey, least_alpha < white ? alpha : nullptr, hues != 0 ? hue : nullptr, pixels,
            &shape_};
  }

  ImageDecoder& decoder_;
  const ImageShape& shape_;
  std::vector<Sample> grey_;
  std::vector<Sample> alpha_;
  std::vector<Hue> hue_;
  std::array<Sample, 256> palette_grey_ = {};
  std::array<Sample, 256> palette_alpha_ = {};
  std::array<Hue, 256> palette_hue_ = {};
  bool palette_has_alpha_ = false;
  bool palette_has_hue_ = false;
};

/// Calls `visit(row, shades)` for each row of a picture, with the code of the best CPU.
template <class Visit>
void for_each_row(ImageDecoder& decoder, Visit visit) {
  const auto run = [&]<class Sample>(Sample) {
    Shades<Sample> shades(decoder);
    on_best_cpu([&](auto) CLEW_INLINE_LAMBDA {
      for (int row = 0; row < decoder.shape().rows; ++row) visit(row, shades.next());
    });
  };
  decoder.shape().white > 255 ? run(std::uint16_t{}) : run(std::uint8_t{});
}

}  // namespace clew
