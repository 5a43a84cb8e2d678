#pragma once

// The general search: any model of movement, any sources and goals. While the front is narrow it
// takes a cell at a time, from a heap or, where all steps cost the same, from a plain queue. While
// the front is wide it sweeps tiles. All three lower the same distances towards the same unique
// solution, so the answer does not depend on who did what.

#include "kernels/general/tile_queue.hpp"
#include "kernels/kernel.hpp"

namespace clew {

/// The scratch memory and the result of the general search.
template <class T>
class GeneralSearch {
 public:
  /// Afterwards the distances are final within the limit, and along every cheapest route to the
  /// goals that were asked for; unless the meter stopped it.
  void run(const SearchQuery& query, Kernel forced, Meter& meter);

  /// The same, given the distances that the query has while the cells `reopened` are walls.
  void resume(const SearchQuery& query, const DistancePlane<std::uint32_t>& earlier,
              std::span<const Cell> reopened, Kernel forced, Meter& meter);

  [[nodiscard]] const DistancePlane<T>& distances() const { return distances_; }

 private:
  void begin(const SearchQuery& query);

  template <MoveModel Model>
  void search(const Model& model, std::span<const Cell> seeds, Horizon<T>& horizon, Kernel forced);

  /// Between `narrow`, which is the heap or the queue, and the sweeps.
  template <MoveModel Model, class Narrow>
  void alternate(const Model& model, Narrow narrow, std::span<const Cell> seeds,
                 Horizon<T>& horizon, Kernel forced);

  DistancePlane<T> distances_;
  MinHeap<State> heap_;
  Buffer<State> queue_;
  TileQueue tiles_;
};

}  // namespace clew
