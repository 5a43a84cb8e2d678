#pragma once

#include "index/index.hpp"
#include "search/beam_field.hpp"
#include "search/beam_route.hpp"
#include "search/cell_marks.hpp"
#include "search/detours.hpp"
#include "search/flood.hpp"
#include "search/jump.hpp"
#include "search/kernel.hpp"
#include "search/spread.hpp"
#include "search/wave.hpp"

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
