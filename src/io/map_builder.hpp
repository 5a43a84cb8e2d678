#pragma once

#include <functional>

#include "grid/bit_plane.hpp"
#include "io/tally.hpp"

namespace clew {

/// Turns rows of symbols into a map.
class MapBuilder {
 public:
  /// `place_of(cell)` says where a cell is in the file.
  MapBuilder(std::int64_t rows, std::int64_t cols, const Legend& legend,
             std::function<Place(Cell)> place_of);

  /// Walls and plain floor that have been seen before. A few of these make up nearly all of a
  /// map, so they are compared against 64 cells at a time, and only the rest is looked up.
  template <class T>
  struct Familiar {
    std::array<T, 4> values = {};
    std::array<Word, 4> is_floor = {};
    std::size_t count = 0;
  };

  /// Cells beyond `values` are floor.
  template <class T, class Encode>
  void add_row(int row, std::span<const T> values, Familiar<T>& familiar, Encode encode) {
    const auto count = static_cast<int>(values.size());
    Word* const words = floor_.words(row);
    on_best_cpu([&](auto) CLEW_INLINE_LAMBDA {
      for (int first = 0; first < count; first += kWordBits) {
        const T* const part = values.data() + first;
        Word floor = 0;
        Word rest = low_bits(count - first);
        for (std::size_t i = 0; rest != 0; ++i) {
          if (i >= familiar.count) {
            const int bit = std::countr_zero(rest);
            const Code code = encode(part[bit]);
            const bool is_floor = tally_.take({row, first + bit}, code);
            floor |= Word{is_floor} << bit;
            rest &= rest - 1;
            if (familiar.count == familiar.values.size() || !is_plain(code)) continue;
            i = familiar.count++;
            familiar.values[i] = part[bit];
            familiar.is_floor[i] = all_if(is_floor);
          }
          const Word same = pack_word(count - first, [part, value = familiar.values[i]](int at) {
            return part[at] == value;
          });
          floor |= same & familiar.is_floor[i];
          rest &= ~same;
        }
        words[first / kWordBits] = floor;
      }
    });
    floor_.fill(row, {count, floor_.cols()}, true);
    if (costs_.empty()) return;
    double* const costs = &costs_[floor_.index({row, 0})];
    std::fill(
        std::ranges::transform(values, costs, [&](T value) { return legend_.cost(encode(value)); })
            .out,
        costs + floor_.cols(), legend_.cost(' '));
  }

  void add_row(int row, std::string_view codes);

  Map finish() &&;

 private:
  [[nodiscard]] bool is_plain(Code code) const {
    return legend_.meaning(code) == Meaning::kSolid || legend_.meaning(code) == Meaning::kFloor;
  }

  const Legend& legend_;
  Tally tally_;
  BitPlane floor_;
  Buffer<double> costs_;
  Familiar<char> familiar_codes_;
};

}  // namespace clew
