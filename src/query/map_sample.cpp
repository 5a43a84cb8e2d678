#include "query/map_sample.hpp"

#include "grid/compass.hpp"

namespace clew {

CLEW_INLINE void MapSample::add(const BitPlane& plane, Cell near) {
  const int row = std::clamp(near.row, 0, plane.rows() - 1);
  const int left =
      std::max(std::min(near.col - BitRow::kWindow / 2, plane.cols() - BitRow::kWindow), 0);
  const int width = std::min(BitRow::kWindow, plane.cols());
  const Word here = plane.row(row).from(left) & low_bits(width);
  const Word up = here & plane.row(row - 1).from(left);
  const Word down = here & plane.row(row + 1).from(left);
  cells_ += width;
  floor_ += std::popcount(here);
  squares_ += std::popcount(down & down >> 1);
  // A run with two doors on one side is a junction. A carry leaves each run that has any.
  for (const Word doors : {up, down})
    forks_ += std::popcount(doors & ~(doors << 1)) - std::popcount((here + doors) & ~here);
}

MapSample::MapSample(const BitPlane& floor, Cell from, Cell to) {
  *this = on_best_cpu([&](auto) CLEW_INLINE_LAMBDA {
    // The box around both cells, widened where it is thin: a route may have to leave it.
    const int distance = manhattan(to - from);
    const auto range = [&](int a, int b, int size) {
      const int margin = std::max(distance / 2 - std::abs(a - b), 4) / 2;
      return Span{std::max(std::min(a, b) - margin, 0),
                  std::min(std::max(a, b) + margin + 1, size)};
    };
    const Span rows = range(from.row, to.row, floor.rows());
    const Span cols = range(from.col, to.col, floor.cols());
    MapSample sample = *this;
    const Box box = {{rows.left, cols.left}, {rows.right - 1, cols.right - 1}};
    for (int number = std::clamp(distance / 8, 3, 40); number > 0; --number)
      sample.add(floor, box.sample(number));
    return sample;
  });
}

}  // namespace clew
