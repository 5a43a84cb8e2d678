#include "index/fan_table.hpp"

#include "base/heartbeat.hpp"

namespace clew {

namespace {

/// A skip of 0 leads nowhere, and the longest leads to where another is to be looked up.
constexpr std::uint8_t one_further(int skip) { return skip == 0 ? 0 : std::min(skip + 1, 255); }

}  // namespace

/// Runs against the quarter's moves, so that what lies ahead of a cell is known already.
CLEW_INLINE void FanTable::fill(const JumpPlanes& planes, unsigned quarter) {
  const BitPlane& floor = planes.floor();
  const Move across = across_of(quarter);
  const Move along = along_of(quarter);
  const Cell step = step_of(quarter);
  const Move move = move_along(step);
  // For each column, between two spare ones: the skip of a cell that steps into this row there.
  std::vector<std::uint8_t> ahead(floor.cols() + 2);
  std::vector<std::uint8_t> here(floor.cols() + 2);
  std::vector<std::uint8_t> column_sees(floor.cols());
  for (int line = 0; line < floor.rows(); ++line) {
    const int row = step.row < 0 ? line : floor.rows() - 1 - line;
    bool row_sees = false;
    for (int i = 0; i < floor.cols(); ++i) {
      const Cell cell = {row, across == Move::kLeft ? i : floor.cols() - 1 - i};
      if (!floor[cell]) {
        here[cell.col + 1] = column_sees[cell.col] = 0;
        row_sees = false;
        continue;
      }
      const int next = ahead[cell.col + step.col + 1];
      const int skip = next != 0 && can_step(floor, Corners::kNever, cell, move) ? next : 0;
      skips_[floor.index(cell)][quarter] = static_cast<std::uint8_t>(skip);
      const bool sees = row_sees || column_sees[cell.col] != 0;
      here[cell.col + 1] = sees ? 1 : one_further(skip);
      row_sees |= planes.track(across).stops_at(cell);
      if (moves_ == 8 && planes.track(along).stops_at(cell)) column_sees[cell.col] = 1;
    }
    ahead.swap(here);
    heartbeat(floor.cols() / 2 + 1);
  }
}

FanTable::FanTable(const JumpPlanes& planes, int moves)
    : moves_(moves), skips_(decltype(skips_)::zeroed(planes.floor().cell_count())) {
  on_best_cpu([&](auto) CLEW_INLINE_LAMBDA {
#pragma GCC unroll 4
    for (unsigned quarter = 0; quarter < 4; ++quarter) fill(planes, quarter);
  });
}

}  // namespace clew
