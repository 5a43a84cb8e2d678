#pragma once

#include "index/index.hpp"
#include "kernels/general/cell_marks.hpp"
#include "kernels/general/search.hpp"
#include "kernels/uniform/beam_field.hpp"
#include "kernels/uniform/beam_route.hpp"
#include "kernels/uniform/bitboard_bfs.hpp"
#include "kernels/uniform/corridor_bfs.hpp"
#include "kernels/uniform/hadlock.hpp"
#include "kernels/uniform/jump_point_search.hpp"
#include "query/kernel.hpp"

namespace clew {

/// A Searcher's scratch memory. Each kernel allocates its share when it first runs.
struct Workspace {
  Kernel forced = Kernel::kAuto;
  bool uses_index = true;
  Path path;

  BeamRoute beam_route;
  BeamField beam_field;
  Hadlock detours;
  CorridorBfs flood;
  BitboardBfs wave;
  JumpPointSearch jump;
  GeneralSearch<std::uint32_t> whole_search;
  GeneralSearch<double> real_search;
  CellMarks marks;
  IndexScratch index;

  /// Runs the general search, and passes its DistancePlane to `use`.
  template <class Use>
  auto spread(const SearchQuery& query, Use use) {
    const auto run = [&](auto& search) {
      path.effort += search.run(query, forced);
      return use(search.distances());
    };
    return query.movement.fit_32_bits() ? run(whole_search) : run(real_search);
  }
};

}  // namespace clew
