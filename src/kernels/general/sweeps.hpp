#pragma once

#include "kernels/general/tile_queue.hpp"

namespace clew {

inline constexpr int kNoRival = 1 << 24;

/// Works off the queue of tiles, several at a time: each vector lane holds one tile, so a plain
/// raster sweep serves them all. Returns true when done. It returns false, and leaves the rest
/// queued, once new cells cost it more than the `rival` eighths of Work that another way would
/// take.
template <class T, MoveModel Model>
bool sweep_tiles(const Model& model, DistancePlane<T>& distances, TileQueue& queue,
                 Horizon<T>& horizon, int rival);

}  // namespace clew
