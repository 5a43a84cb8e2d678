#pragma once

#include <array>
#include <atomic>
#include <memory>

#include "base/lazy.hpp"
#include "clew/grid.hpp"
#include "clew/rules.hpp"
#include "grid/bit_plane.hpp"
#include "grid/clearance.hpp"
#include "grid/cost_plane.hpp"
#include "grid/jump_planes.hpp"
#include "grid/region_map.hpp"
#include "grid/tile_plane.hpp"

namespace clew {

class Index;

/// The contents of a Grid: its floor, its costs, and all that is derived from them on demand.
/// Edits keep the other layouts of the floor up to date, and drop the regions and indexes.
class Terrain {
 public:
  explicit Terrain(BitPlane floor, CostPlane costs = {});

  [[nodiscard]] const BitPlane& floor() const { return floor_; }
  [[nodiscard]] const CostPlane& costs() const { return costs_; }
  [[nodiscard]] std::int64_t floor_count() const { return floor_count_; }
  [[nodiscard]] bool has_walls() const { return std::cmp_less(floor_count_, floor_.cell_count()); }

  /// Whether all floor costs the same, so that the shortest route is the cheapest.
  [[nodiscard]] bool is_uniform() const { return costs_.range().lowest == costs_.range().highest; }

  /// Works one cell beyond the map as well.
  [[nodiscard]] double cost(Cell cell) const {
    if (costs_.empty()) return floor_[cell] ? 1 : kWall;
    return costs_[cell];
  }

  /// The costs of a row, which may be the one below the map.
  void copy_costs(int row, double* out) const;

  [[nodiscard]] const JumpPlanes& jump_planes() const;
  [[nodiscard]] const TilePlane& tiles() const;

  /// Without a 2 x 2 square of floor, every diagonal step would cut a corner.
  [[nodiscard]] bool has_open_square() const;
  [[nodiscard]] const std::shared_ptr<const RegionMap>& regions(bool join_corners) const;
  [[nodiscard]] const Lazy<const Index>& index(int moves) const { return indexes_[moves / 8]; }

  /// The regions if they are known, else null.
  [[nodiscard]] const RegionMap* known_regions(bool join_corners) const;

  /// Notes the effort of a search that found nothing. Once such searches have cost about as much
  /// as labelling the regions, the next query labels them.
  void note_failure(std::uint64_t effort) const { wasted_effort_ += effort; }

  /// The map as an agent with this radius finds it: blocked cells are walls.
  [[nodiscard]] std::shared_ptr<const Terrain> with_radius(double radius) const;

  /// Both need exclusive access.
  void set(Cell cell, double cost);
  void drop_radii();

 private:
  struct Body {
    std::int64_t squared_reach;
    Disc disc;
    std::shared_ptr<Terrain> terrain;
  };

  [[nodiscard]] std::shared_ptr<Body> make_body(double radius) const;
  void flip(Cell cell);
  void update(Body& body, Cell changed) const;

  BitPlane floor_;
  CostPlane costs_;
  std::int64_t floor_count_;
  Lazy<JumpPlanes> jump_planes_;
  Lazy<TilePlane> tiles_;
  Lazy<std::int64_t> open_squares_;
  std::array<Lazy<const RegionMap>, 2> regions_;
  std::array<Lazy<const Index>, 2> indexes_;
  std::array<Lazy<Body>, 8> bodies_;
  mutable std::atomic<std::uint64_t> wasted_effort_ = 0;
};

/// The terrain to search under some rules, which it checks. The grid must outlive it.
class TerrainFor {
 public:
  TerrainFor(const Grid& grid, const Rules& rules);

  const Terrain& operator*() const { return *terrain_; }
  const Terrain* operator->() const { return terrain_; }

 private:
  std::shared_ptr<const Terrain> with_radius_;
  const Terrain* terrain_;
};

}  // namespace clew
