#pragma once

#include "kernels/general/search.hpp"

namespace clew {

/// Works off the queue of tiles, several at a time: each vector lane holds one tile, so a plain
/// raster sweep serves them all. Returns true when done. With `may_quit` it returns false, and
/// leaves the rest queued, once it reaches new cells more slowly than a heap would.
template <class T>
bool sweep_tiles(const Movement& movement, DistancePlane<T>& distances, TileQueue& queue,
                 Horizon<T>& horizon, bool may_quit);

}  // namespace clew
