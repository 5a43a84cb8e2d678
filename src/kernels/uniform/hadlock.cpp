#include "kernels/uniform/hadlock.hpp"

#include "grid/steps.hpp"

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
  Search(Cells* words, const BitPlane& floor, Cell start, Cell goal)
      : words_(words),
        floor_(floor),
        start_(start),
        goal_(goal),
        top_(start.row),
        bottom_(start.row) {}

  Search(const Search&) = delete;
  Search& operator=(const Search&) = delete;

  ~Search() {
    for (int row = top_; row <= bottom_; ++row) {
      std::fill(line(row) + first_word_, line(row) + last_word_ + 1, Cells{});
    }
  }

  CLEW_INLINE Outcome run(int most_layers, Path& path) {
    const Cell source = start_;
    for (int layer = 0; layer <= most_layers; ++layer) {
      first_word_ = std::max(source.col - layer, 0) / kWordBits;
      last_word_ = std::min(goal_.col + layer, floor_.cols() - 1) / kWordBits;
      const bool grew = layer == 0 ? flood_first_layer() : flood_layer(all_if(layer % 2 != 0));
      path.effort += (bottom_ - top_ + 1) * (last_word_ - first_word_ + 2) / 4;
      if (is_in_layer(goal_, layer)) {
        trace(layer, path.runs);
        return Outcome::kFound;
      }
      if (!grew) return Outcome::kNoRoute;
    }
    return Outcome::kGaveUp;
  }

 private:
  [[nodiscard]] Cells* line(int row) const { return words_ + floor_.row_start(row); }

  /// Tells apart layers that differ by one.
  [[nodiscard]] CLEW_INLINE bool is_in_layer(Cell cell, int layer) const {
    const Cells& cells = line(cell.row)[cell.col >> 6];
    return ((cells.reached & (cells.odd_layer ^ all_if(layer % 2 == 0))) >> (cell.col & 63) & 1) !=
           0;
  }

  /// Adds to a row what its reached neighbours lead to, and floods that towards the goal's
  /// column. `detour` is zero to leave out steps away from the goal. Returns whether it grew.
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
    for (int word = last_word_; word >= goal_word && detour != 0; --word) {
      add(word, word == goal_word ? ~up_to_goal : ~Word{0}, from_left(word) | from_right(word),
          leftwards);
    }
    for (int word = first_word_; word <= goal_word; ++word) {
      add(word, word == goal_word ? up_to_goal : ~Word{0},
          from_left(word) | (from_right(word) & detour), rightwards);
    }
    return grown != 0;
  }

  CLEW_INLINE bool flood_first_layer() {
    line(start_.row)[start_.col / kWordBits].reached = Word{1} << start_.col % kWordBits;
    const int step = sign(goal_.row - start_.row);
    for (int row = start_.row; flood_row(row, 0, 0) || row == start_.row; row += step) {
      top_ = std::min(top_, row);
      bottom_ = std::max(bottom_, row);
      if (row == goal_.row) break;
    }
    return true;
  }

  /// Rows are taken towards the goal's row, so that a row sees the new cells of the row that a
  /// free step comes from, and only the old cells of the row that a detour comes from.
  CLEW_INLINE bool flood_layer(Word odd) {
    bool grew = false;
    const auto take = [&](int row) CLEW_INLINE_LAMBDA {
      if (!flood_row(row, odd, ~Word{0})) return;
      grew = true;
      top_ = std::min(top_, row);
      bottom_ = std::max(bottom_, row);
    };
    for (int row = std::max(top_ - 1, 0); row < goal_.row && row <= bottom_ + 1; ++row) take(row);
    for (int row = std::min(bottom_ + 1, floor_.rows() - 1); row > goal_.row && row >= top_ - 1;
         --row) {
      take(row);
    }
    take(goal_.row);
    return grew;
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
  const BitPlane& floor_;
  Cell start_;
  Cell goal_;
  int top_;  ///< The box around all reached cells.
  int bottom_;
  int first_word_ = 0;
  int last_word_ = 0;
};

Outcome Hadlock::find(const BitPlane& floor, Cell start, Cell goal, int most_layers, Path& path) {
  words_.reserve_zeroed(floor.word_count());
  const bool turned = start.col > goal.col;
  if (turned) std::swap(start, goal);
  const Outcome outcome = on_best_cpu([&](auto) CLEW_INLINE_LAMBDA {
    return Search(words_.data(), floor, start, goal).run(most_layers, path);
  });
  if (!turned) reverse_runs(path.runs);
  return outcome;
}

}  // namespace clew
