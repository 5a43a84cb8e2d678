#pragma once

#include <memory>

#include "grid/terrain.hpp"

namespace clew {

enum class Keep : std::uint8_t { kWhileRecent, kUntilEdited };

/// The map as an agent with this radius, in cells, finds it: blocked cells are walls. A terrain
/// remembers the last few of these, and edits patch them.
std::shared_ptr<const Terrain> with_radius(const Terrain& terrain, double radius,
                                           Keep keep = Keep::kWhileRecent);

}  // namespace clew
