// From each of the four sides, the depth of the first wall makes a profile. A string stretched
// over the profile is the maze's rim, and where the wall lies well behind the rim there is a gap.

#include "io/ends/outline.hpp"

#include <array>

#include "io/ends/patches.hpp"

namespace clew {
namespace {

/// The maze as seen from one side: a line of sight for each row, or each column.
class Side {
 public:
  /// `lines` is the floor, or the floor transposed.
  Side(const BitPlane& lines, bool is_turned, bool from_the_end)
      : length_(lines.cols()),
        is_turned_(is_turned),
        from_the_end_(from_the_end),
        walls_(lines.rows()),
        rim_(lines.rows(), length_),
        faces_(lines.rows()) {
    std::vector<int> hits;
    for (int line = 0; line < lines.rows(); ++line) {
      const BitRow bits = lines.row(line);
      walls_[line] =
          from_the_end ? length_ - 1 - bits.previous_clear(length_ - 1) : bits.next_clear(0);
      if (walls_[line] < length_) hits.push_back(line);
    }
    if (hits.empty()) return;
    breadth_ = hits.back() - hits.front() + 1;
    stretch_rim(hits);
  }

  /// From the first line that meets a wall to the last.
  [[nodiscard]] std::int64_t breadth() const { return breadth_; }

  /// The side of the largest square that fits between the rim and the wall.
  [[nodiscard]] int largest_pocket() const {
    const auto fits = [&](int size) {
      int run = 0;
      for (int line = 0; line < std::ssize(walls_) && run < size; ++line)
        run = gap(line) >= size ? run + 1 : 0;
      return run == size;
    };
    int size = 0;
    for (int step = static_cast<int>(std::bit_floor(walls_.size())); step > 0; step /= 2)
      size += fits(size + step) ? step : 0;
    return size;
  }

  /// A wall at most `wobble` behind the rim is the outer wall still. Calls `outside(line, span)`
  /// for what lies before the maze, and `open(cell)` for the rim's cells in gaps.
  template <class Outside, class Open>
  void survey(int wobble, Outside outside, Open open) const {
    for (int line = 0; line < std::ssize(walls_); ++line) {
      const bool is_open = gap(line) > wobble;
      const int depth = faces_[line] && !is_open ? walls_[line] : rim_[line];
      outside(line, from_the_end_ ? Span{length_ - depth, length_} : Span{0, depth});
      const int along = from_the_end_ ? length_ - 1 - depth : depth;
      if (is_open) open(is_turned_ ? Cell{along, line} : Cell{line, along});
    }
  }

 private:
  [[nodiscard]] int gap(int line) const { return faces_[line] ? walls_[line] - rim_[line] : 0; }

  void stretch_rim(const std::vector<int>& hits) {
    const int nearest = std::ranges::min(walls_);
    if (2 * std::ranges::count(walls_, nearest) > hits.back() - hits.front()) {
      // A straight wall is its own rim, even across a gap at its very end.
      std::fill(&rim_[hits.front()], &rim_[hits.back()] + 1, nearest);
      std::fill(faces_.begin() + hits.front(), faces_.begin() + hits.back() + 1, true);
      return;
    }
    const auto rise = [&](int from, int to) { return std::int64_t{walls_[to]} - walls_[from]; };
    std::vector<int> hull;
    for (const int line : hits) {
      for (; hull.size() >= 2; hull.pop_back()) {
        const int before = hull[hull.size() - 2];
        if (rise(before, hull.back()) * (line - before) <
            rise(before, line) * (hull.back() - before))
          break;
      }
      hull.push_back(line);
    }
    for (std::size_t edge = 1; edge < hull.size(); ++edge) {
      const int from = hull[edge - 1];
      const int width = hull[edge] - from;
      for (int line = from; line <= hull[edge]; ++line) {
        rim_[line] = static_cast<int>((std::int64_t{walls_[from]} * width +
                                       rise(from, hull[edge]) * (line - from) + width - 1) /
                                      width);
        faces_[line] = std::abs(rise(from, hull[edge])) <= width;
      }
    }
  }

  int length_;
  int breadth_ = 0;
  bool is_turned_;
  bool from_the_end_;
  std::vector<int> walls_;
  std::vector<int> rim_;
  std::vector<bool> faces_;  ///< A steeper rim is left to the side that faces it.
};

/// The floor cells of `inside` that have a neighbour in `outside`.
std::int64_t count_contacts(const BitPlane& inside, const BitPlane& outside) {
  std::int64_t count = 0;
  for (int row = 0; row < inside.rows(); ++row) {
    for (int word = 0; word < inside.row_words(); ++word) {
      const Word* const out = outside.words(row) + word;
      count +=
          std::popcount(inside.words(row)[word] & (left_neighbours(out) | right_neighbours(out) |
                                                   out[-outside.stride()] | out[outside.stride()]));
    }
  }
  return count;
}

Outline trace_outline(const BitPlane& floor) {
  BitPlane columns = floor.transposed();
  const std::array sides = {Side(columns, true, false), Side(columns, true, true),
                            Side(floor, false, false), Side(floor, false, true)};
  int pocket = 1;
  for (const Side& side : sides) pocket = std::max(pocket, side.largest_pocket());

  std::vector<Cell> cells;
  const auto survey = [&](const Side& side, BitPlane& lines) {
    side.survey((pocket - 1) / 3, [&](int line, Span span) { lines.fill(line, span, false); },
                [&](Cell cell) { cells.push_back(cell); });
  };
  survey(sides[0], columns);
  survey(sides[1], columns);
  BitPlane inside = columns.transposed();
  survey(sides[2], inside);
  survey(sides[3], inside);

  std::erase_if(cells, [&](Cell cell) { return !inside[cell]; });
  std::ranges::sort(cells);
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  BitPlane rim(floor.rows(), floor.cols());
  for (const Cell cell : cells) rim.set(cell, true);
  const RegionMap gaps(std::move(rim), true);
  Outline outline = {.gaps = std::vector<std::vector<Cell>>(gaps.count()), .outside = floor};
  for (const Cell cell : cells) outline.gaps[gaps.label(cell) - 1].push_back(cell);
  outline.outside.remove(inside);
  const std::int64_t perimeter = 2 * (sides[0].breadth() + sides[2].breadth());
  outline.encloses = 4 * std::ssize(cells) <= perimeter && inside.count() > std::ssize(cells) &&
                     count_contacts(inside, outline.outside) <= 2 * std::ssize(cells);
  return outline;
}

struct Edge {
  int floor = 0;
  int wall_runs = 0;
  int length = 0;
};

/// Whether one of the map's four edges is mostly floor, and `test` holds for it.
template <class Test>
bool any_edge(const BitPlane& floor, Test test) {
  const auto survey = [&](Cell cell, Cell step) {
    Edge edge;
    for (bool was_floor = true; floor.contains(cell); was_floor = floor[cell], cell = cell + step)
      edge = {edge.floor + (floor[cell] ? 1 : 0),
              edge.wall_runs + (was_floor && !floor[cell] ? 1 : 0), edge.length + 1};
    return 2 * edge.floor > edge.length && test(edge);
  };
  return survey({0, 0}, {0, 1}) || survey({0, 0}, {1, 0}) ||
         survey({floor.rows() - 1, 0}, {0, 1}) || survey({0, floor.cols() - 1}, {1, 0});
}

/// Small patches of wall that lie mostly outside the outline of the large ones.
BitPlane find_labels(const BitPlane& floor) {
  BitPlane labels(floor.rows(), floor.cols());
  const Patches walls(floor.inverted());
  if (walls.all().size() < 2) return labels;
  const int longest = std::ranges::max(walls.all(), {}, &Patch::length).length();
  const auto is_small = [&](std::size_t patch) {
    return 2 * walls.all()[patch].length() < longest;
  };
  BitPlane bare = floor;
  walls.for_each_run([&](std::size_t patch, int row, Span run) {
    if (is_small(patch)) bare.fill(row, run, true);
  });
  const BitPlane outside = trace_outline(bare).outside;
  std::vector<std::int64_t> pixels_outside(walls.all().size());
  walls.for_each_run([&](std::size_t patch, int row, Span run) {
    outside.row(row).for_each_run(run, [&](Span part) { pixels_outside[patch] += part.size(); });
  });
  walls.for_each_run([&](std::size_t patch, int row, Span run) {
    if (2 * pixels_outside[patch] > walls.all()[patch].pixels) labels.fill(row, run, true);
  });
  return labels;
}

}  // namespace

bool may_have_margin(const BitPlane& floor) {
  constexpr int kMostWallRuns = 8;  // A round maze, or a label, may touch the edge.
  return any_edge(floor, [](const Edge& edge) { return edge.wall_runs <= kMostWallRuns; });
}

Outline find_outline(const BitPlane& floor) {
  if (any_edge(floor, [](const Edge&) { return true; })) {
    if (BitPlane bare = find_labels(floor); bare.count() > 0) {
      bare.add(floor);
      Outline outline = trace_outline(bare);
      outline.has_labels = true;
      if (outline.encloses) return outline;
    }
  }
  return trace_outline(floor);
}

}  // namespace clew
