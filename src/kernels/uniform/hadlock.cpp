#include "kernels/uniform/hadlock.hpp"

#include <climits>

#include "grid/compass.hpp"

namespace clew {
namespace {

/// Floods from `seeds`, a subset of `open`, towards higher bits: the carry of an addition.
CLEW_INLINE Word flood_right(Word seeds, Word open) {
  return (((seeds + open) ^ open) & open) | seeds;
}

CLEW_INLINE Word flood_left(Word seeds, Word open) {
  for (int shift = 1; shift < kWordBits; shift *= 2) {
    seeds |= seeds >> shift & open;
    open &= open >> shift;
  }
  return seeds;
}

}  // namespace

/// The start is not to the right of the goal, so that most floods run the cheap way.
class Hadlock::Search {
 public:
  Search(Hadlock& scratch, const BitPlane& floor, Cell start, Cell goal)
      : words_(scratch.words_.data()),
        grew_in_word_(scratch.grew_in_word_.data()),
        floor_(floor),
        start_(start),
        goal_(goal),
        reached_{{start.row, start.col / kWordBits}, {start.row, start.col / kWordBits}},
        window_{reached_.first.col, reached_.last.col} {}

  Search(const Search&) = delete;
  Search& operator=(const Search&) = delete;

  ~Search() {
    for (int row = reached_.first.row; row <= reached_.last.row; ++row)
      std::fill(line(row) + reached_.first.col, line(row) + reached_.last.col + 1, Cells{});
  }

  CLEW_INLINE Outcome run(std::int64_t limit, int most_layers, Meter& meter, Path& path) {
    for (int layer = 0; layer <= most_layers; ++layer) {
      if (manhattan(goal_ - start_) + 2 * std::int64_t{layer} > limit) return Outcome::kNoRoute;
      const bool grew = layer == 0                       ? flood_first_layer()
                        : layer % kLayersANarrowing == 0 ? flood_layer<true>(layer)
                                                         : flood_layer<false>(layer);
      const bool may_go_on =
          meter.spend(std::exchange(rows_flooded_, 0) * std::max(window_.size() + 2, 0) / 4 + 1);
      if (is_in_layer(goal_, layer)) {
        trace(layer, path.runs);
        return Outcome::kFound;
      }
      if (!grew) return Outcome::kNoRoute;
      if (!may_go_on) break;
    }
    return Outcome::kGaveUp;
  }

 private:
  static constexpr Span kNothing = {INT_MAX, -1};

  /// Finding out which words grew slows a layer down, so it is done only now and then.
  static constexpr int kLayersANarrowing = 8;

  [[nodiscard]] Cells* line(int row) const { return words_ + floor_.row_start(row); }

  /// Tells apart layers that differ by one.
  [[nodiscard]] CLEW_INLINE bool is_in_layer(Cell cell, int layer) const {
    const Cells& cells = line(cell.row)[cell.col >> 6];
    return ((cells.reached & (cells.odd_layer ^ all_if(layer % 2 == 0))) >> (cell.col & 63) & 1) !=
           0;
  }

  /// Adds to a row what its reached neighbours lead to, and floods that towards the goal's
  /// column. `detour` is zero to leave out steps away from the goal. Returns whether it grew.
  template <bool kNotesWords>
  CLEW_INLINE bool flood_row(int row, Word odd, Word detour) {
    const std::ptrdiff_t stride = floor_.stride();
    const Word* const floor = floor_.words(row);
    Cells* const cells = line(row);
    const int goal_word = goal_.col / kWordBits;
    const Word up_to_goal = ~Word{0} >> (63 - goal_.col % kWordBits);
    Word grown = 0;
    const auto add = [&](int word, Word within, Word seeds, auto flood) CLEW_INLINE_LAMBDA {
      const Word open = floor[word] & ~cells[word].reached & within;
      const Word fresh =
          flood((seeds | cells[word - stride].reached | cells[word + stride].reached) & open, open);
      cells[word].reached |= fresh;
      cells[word].odd_layer |= fresh & odd;
      grown |= fresh;
      if constexpr (kNotesWords) grew_in_word_[word] |= fresh;
    };
    const auto from_left = [&](int word) CLEW_INLINE_LAMBDA {
      return cells[word].reached << 1 | cells[word - 1].reached >> 63;
    };
    const auto from_right = [&](int word) CLEW_INLINE_LAMBDA {
      return cells[word].reached >> 1 | cells[word + 1].reached << 63;
    };
    const auto leftwards = [](Word seeds, Word open) CLEW_INLINE_LAMBDA {
      return seeds == 0 ? 0 : flood_left(seeds, open);
    };
    const auto rightwards = [](Word seeds, Word open)
                                CLEW_INLINE_LAMBDA { return flood_right(seeds, open); };
    for (int word = window_.right; word >= goal_word && detour != 0; --word)
      add(word, word == goal_word ? ~up_to_goal : ~Word{0}, from_left(word) | from_right(word),
          leftwards);
    int word = window_.left;
    const auto seeds = [&]() CLEW_INLINE_LAMBDA { return from_left(word) | (from_right(word) & detour); };
    for (; word < std::min(goal_word, window_.right); ++word)
      add(word, ~Word{0}, seeds(), rightwards);
    // A flood that runs on beyond the window takes it along.
    for (; word < goal_word; window_.right = ++word) {
      add(word, ~Word{0}, seeds(), rightwards);
      if (cells[word].reached >> 63 == 0) return grown != 0;
    }
    add(word, up_to_goal, seeds(), rightwards);
    return grown != 0;
  }

  CLEW_INLINE bool flood_first_layer() {
    line(start_.row)[start_.col / kWordBits].reached = Word{1} << start_.col % kWordBits;
    const int step = sign(goal_.row - start_.row);
    int row = start_.row;
    while ((flood_row<false>(row, 0, 0) || row == start_.row) && row != goal_.row) row += step;
    rows_ = {std::min(start_.row, row), std::max(start_.row, row)};
    rows_flooded_ = rows_.size() + 1;
    note_reached();
    return true;
  }

  /// Only what lies beside the last layer can grow. Rows are taken towards the goal's row, so that
  /// a row sees the new cells of the row that a free step comes from, and only the old cells of the
  /// row that a detour comes from.
  template <bool kNarrows>
  CLEW_INLINE bool flood_layer(int layer) {
    window_ = {
        std::max(window_.left - 1, std::max(start_.col - layer, 0) / kWordBits),
        std::min(window_.right + 1, std::min(goal_.col + layer, floor_.cols() - 1) / kWordBits)};
    const Span near = {std::max(rows_.left - 1, 0), std::min(rows_.right + 1, floor_.rows() - 1)};
    rows_ = kNothing;
    const auto take = [&](int row) CLEW_INLINE_LAMBDA {
      ++rows_flooded_;
      if (!flood_row<kNarrows>(row, all_if(layer % 2 != 0), ~Word{0})) return false;
      rows_ = {std::min(rows_.left, row), std::max(rows_.right, row)};
      return true;
    };
    for (int row = near.left; row < goal_.row && (take(row) || row < near.right);) ++row;
    for (int row = near.right; row > goal_.row && (take(row) || row > near.left);) --row;
    take(goal_.row);
    note_reached();
    if constexpr (kNarrows) narrow_window();
    return rows_.right >= 0;
  }

  CLEW_INLINE void note_reached() {
    reached_ = reached_.with({{rows_.left, window_.left}, {rows_.right, window_.right}});
  }

  /// To the words that grew. It never starts beyond the goal's word, where floods from the right
  /// end.
  CLEW_INLINE void narrow_window() {
    Span grown = kNothing;
    for (int word = window_.left; word <= window_.right; ++word) {
      if (std::exchange(grew_in_word_[word], 0) != 0) grown = {std::min(grown.left, word), word};
    }
    window_ = {std::min(grown.left, goal_.col / kWordBits), grown.right};
  }

  /// From the goal back to the start.
  CLEW_INLINE void trace(int layer, std::vector<Run>& runs) const {
    unsigned heading = 0;
    int length = 0;
    for (Cell cell = goal_; cell != start_; ++length) {
      const int away = manhattan(goal_ - cell);
      const auto layer_at = [&](Cell next) CLEW_INLINE_LAMBDA {
        return layer - static_cast<int>(manhattan(goal_ - next) < away);
      };
      const auto leads_back = [&](unsigned move) CLEW_INLINE_LAMBDA {
        const Cell next = cell + offset(static_cast<Move>(move));
        return static_cast<unsigned>(is_in_layer(next, layer_at(next)));
      };
      if (leads_back(heading) == 0) {
        append_run(runs, static_cast<Move>(heading), std::exchange(length, 0));
        heading = std::countr_zero(leads_back(0) | leads_back(1) << 1 | leads_back(2) << 2 | 8U);
      }
      cell = cell + offset(static_cast<Move>(heading));
      layer = layer_at(cell);
    }
    append_run(runs, static_cast<Move>(heading), length);
  }

  Cells* words_;
  Word* grew_in_word_;  ///< In any row, during this layer.
  const BitPlane& floor_;
  Cell start_;
  Cell goal_;
  Box reached_;  ///< Rows and words.
  Span rows_;    ///< The first and the last row of the last layer.
  Span window_;  ///< The first and the last word that it may lie in.
  Work rows_flooded_ = 0;
};

Outcome Hadlock::find(const BitPlane& floor, Cell start, Cell goal, std::int64_t limit,
                      int most_layers, Meter& meter, Path& path) {
  words_.reserve_zeroed(floor.word_count());
  grew_in_word_.reserve_zeroed(floor.row_words());
  const bool turned = start.col > goal.col;
  if (turned) std::swap(start, goal);
  const Outcome outcome = on_best_cpu([&](auto) CLEW_INLINE_LAMBDA {
    return Search(*this, floor, start, goal).run(limit, most_layers, meter, path);
  });
  if (!turned) reverse_runs(path.runs);
  return outcome;
}

}  // namespace clew
