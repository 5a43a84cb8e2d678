#pragma once

#include <array>

#include "clew/map.hpp"
#include "grid/bit_plane.hpp"
#include "io/image/shades.hpp"

namespace clew {

/// The coloured pixels of a maze picture. They may be its walls, marks for its ends, labels in its
/// margin, or something else that was drawn on it, such as a solution.
class Marks {
 public:
  /// `floor` has the row's walls. Colours that the options name are `settled`.
  template <class Row>
  CLEW_INLINE void add(int row, const Row& shades, const BitPlane& floor) {
    for (const Hue hue : {Hue::kGreen, Hue::kRed, Hue::kOther}) {
      Ink& ink = inks_[static_cast<std::size_t>(hue) - 1];
      if (ink.pixels.rows() == 0) ink.pixels = BitPlane(floor.rows(), floor.cols());
      Word* const words = ink.pixels.words(row);
      pack_row(words, floor.cols(),
               [hues = shades.hue, hue](auto col) { return hues[col] == hue; });
      for (int word = 0; word < floor.row_words() && ink.samples < kMostSamples; ++word) {
        for_each_bit(words[word] & ~floor.words(row)[word],
                     [&](int bit) { ink.sample(shades.colour(word * kWordBits + bit)); });
      }
    }
  }

  /// The options say what this colour means, so there is no need to ask about its hue.
  void settle(Rgb colour, bool is_wall);

  /// Makes the marks floor, and gives the map their markers. Throws if walls are left in two
  /// colours.
  void finish(BitPlane& floor, std::vector<Marker>& starts, std::vector<Marker>& goals);

 private:
  static constexpr int kMostSamples = 4096;

  struct Ink {
    void sample(Rgb colour);

    BitPlane pixels;
    Rgb purest = {};  ///< Of its dark pixels: the colour itself, rather than its blurred edge.
    int samples = 0;
    bool is_settled = false;
    bool is_wall = false;
  };

  bool take_marks(BitPlane& floor, std::array<std::vector<Marker>, 2>& markers) const;
  [[nodiscard]] const Ink* doubtful_ink(const BitPlane& floor) const;

  std::array<Ink, 3> inks_;
};

}  // namespace clew
