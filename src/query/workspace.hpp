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
  Way way;

  BeamRoute beam_route;
  BeamField beam_field;
  Detours detours;
  Flood flood;
  Wave wave;
  Jump jump;
  Spread<std::uint32_t> whole_spread;
  Spread<double> real_spread;
  CellMarks marks;
  IndexScratch index;

  /// Runs the general search, and passes its DistancePlane to `use`.
  template <class Use>
  auto spread(const SpreadQuery& query, Use use) {
    const auto run = [&](auto& search) {
      way.effort += search.run(query, forced);
      return use(search.distances());
    };
    return query.prices.fit_32_bits() ? run(whole_spread) : run(real_spread);
  }
};

}  // namespace clew
