#pragma once

#include "index/index.hpp"
#include "kernels/general/cell_marks.hpp"
#include "kernels/general/pocket.hpp"
#include "kernels/general/search.hpp"
#include "kernels/uniform/beam_field.hpp"
#include "kernels/uniform/beam_route.hpp"
#include "kernels/uniform/bitboard_bfs.hpp"
#include "kernels/uniform/corridor_bfs.hpp"
#include "kernels/uniform/hadlock.hpp"
#include "kernels/uniform/jump_point_search.hpp"

namespace clew {

/// A Searcher's scratch memory. Each kernel allocates its share when it first runs.
struct Workspace {
  Kernel forced = Kernel::kAuto;    ///< It is tried first, on every question that it supports.
  Kernel answered = Kernel::kAuto;  ///< The last question.
  Meter meter;
  Path path;

  /// The work of searches that found nothing, on the terrain of this revision.
  std::uint64_t failed_revision = 0;
  Work failed_work = 0;

  BeamRoute beam_route;
  BeamField beam_field;
  Hadlock hadlock;
  CorridorBfs corridor_bfs;
  BitboardBfs bitboard_bfs;
  JumpPointSearch jump_points;
  GeneralSearch<std::uint32_t> whole_search;
  GeneralSearch<double> real_search;
  Pocket start_pocket;
  Pocket goal_pocket;
  CellMarks marks;
  IndexScratch index;
};

}  // namespace clew
