#include "kernels/general/search.hpp"

#include "kernels/general/heap_search.hpp"
#include "kernels/general/queue_search.hpp"
#include "kernels/general/sweeps.hpp"

namespace clew {
namespace {

/// From this many waiting cells on, sweeps are worth a try.
constexpr std::size_t kWideFront = 24;

/// After sweeps have failed, the front must last this many cells, and four times as many each time.
constexpr std::size_t kFirstPatience = 16384;

/// Takes up what a tile's sweeps would have done.
template <MoveModel Model, class T, class Narrow>
void take_over(Narrow& narrow, const DistancePlane<T>& distances, Cell tile) {
  const Cell first = tile * PaddedShape::kTileSide;
  for (int layer = 0; layer < Model::kLayers; ++layer) {
    for (int row = first.row - 1; row <= first.row + PaddedShape::kTileSide; ++row) {
      for (int col = first.col - 1; col <= first.col + PaddedShape::kTileSide; ++col) {
        const T distance = distances.at(distances.index({row, col}, layer));
        if (distance != kUnreached<T>) narrow.expand({row, col}, layer, distance);
      }
    }
  }
}

}  // namespace

template <class T>
template <MoveModel Model, class Narrow>
void GeneralSearch<T>::alternate(const Model& model, Narrow narrow, std::span<const Cell> seeds,
                                 Horizon<T>& horizon, Kernel forced) {
  const std::size_t wide = forced == Kernel::kHeap     ? SIZE_MAX
                           : forced == Kernel::kSweeps ? 0
                                                       : kWideFront;
  const auto offer = [&](Cell cell, std::uint64_t key) {
    tiles_.offer(DistancePlane<T>::tile_of(cell), key);
  };
  for (const Cell seed : seeds) {
    const T distance = distances_.at(distances_.index(seed));
    seeds.size() < wide ? narrow.add(seed, 0, distance)
                        : offer(seed, horizon.key(distance, {seed, seed}));
  }
  for (std::size_t patience = 0;; patience = 4 * patience + kFirstPatience) {
    const bool is_first_of_many = patience == 0 && seeds.size() >= wide;
    if (!is_first_of_many && on_best_cpu([&](auto) CLEW_INLINE_LAMBDA { return narrow.run(wide, patience); }))
      return;
    narrow.hand_over(offer);
    const int rival = forced == Kernel::kSweeps ? kNoRival : Narrow::kEighthsACell;
    if (sweep_tiles(model, distances_, tiles_, horizon, rival)) return;
    std::uint64_t key = 0;
    for (Cell tile; tiles_.take(horizon, tile, key); horizon.spend(64))
      take_over<Model>(narrow, distances_, tile);
  }
}

template <class T>
template <MoveModel Model>
void GeneralSearch<T>::search(const Model& model, std::span<const Cell> seeds, Horizon<T>& horizon,
                              Kernel forced) {
  if constexpr (std::is_integral_v<T>) {
    if (model.counts_steps() && forced != Kernel::kHeap) {
      alternate(model, QueueSearch(model, distances_, heap_, queue_, horizon), seeds, horizon,
                forced);
      return;
    }
  }
  alternate(model, HeapSearch(model, distances_, heap_, horizon), seeds, horizon, forced);
}

template <class T>
void GeneralSearch<T>::begin(const SearchQuery& query) {
  distances_.begin(
      query.movement.terrain().floor(),
      with_model(query.movement, query.layers, [](const auto& model) { return model.kLayers; }));
  tiles_.begin(distances_.shape());
  heap_.clear();
}

template <class T>
void GeneralSearch<T>::run(const SearchQuery& query, Kernel forced, Meter& meter) {
  begin(query);
  for (const Cell source : query.sources) {
    assert(query.movement.terrain().floor()[source]);
    distances_.set(source, 0, 0);
  }
  Horizon<T> horizon(query, distances_, meter);
  with_model(query.movement, query.layers,
             [&](const auto& model) { search(model, query.sources, horizon, forced); });
  horizon.look();
}

template <class T>
void GeneralSearch<T>::resume(const SearchQuery& query, const DistancePlane<std::uint32_t>& earlier,
                              std::span<const Cell> reopened, Kernel forced, Meter& meter) {
  assert(query.layers == Layers::kOne);
  begin(query);
  on_best_cpu([&](auto) CLEW_INLINE_LAMBDA {
    earlier.for_each_touched([&](int row, Span cols) CLEW_INLINE_LAMBDA {
      for (const int col : {cols.left, cols.right - 1})
        distances_.touch(distances_.tile_of({row, col}));
      const std::ptrdiff_t first = distances_.index({row, cols.left});
      auto* const out = distances_.data() + first;
      for (int i = 0; i < cols.size(); ++i) {
        const auto whole = static_cast<std::int32_t>(earlier.at(first + i));
        out[i] = whole == kMostWhole
                     ? 0
                     : std::bit_cast<typename DistancePlane<T>::Stored>(static_cast<T>(whole)) ^
                           DistancePlane<T>::kFlip;
      }
    });
  });
  std::vector<Cell> seeds;
  for (const Cell cell : reopened) {
    for (const Move move : query.movement.moves()) {
      if (distances_(cell + offset(move)) != kWall) seeds.push_back(cell + offset(move));
    }
  }
  Horizon<T> horizon(query, distances_, meter);
  horizon.look();
  with_model(query.movement, query.layers,
             [&](const auto& model) { search(model, seeds, horizon, forced); });
}

template void GeneralSearch<std::uint32_t>::run(const SearchQuery&, Kernel, Meter&);
template class GeneralSearch<double>;

}  // namespace clew
