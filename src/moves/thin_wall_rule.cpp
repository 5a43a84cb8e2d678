// A thin wall bars a straight step. A diagonal has two ways round, of two straight steps each, and
// the rule for corners says how many of them must be open.

#include "grid/compass.hpp"
#include "moves/step_rules.hpp"

namespace clew {
namespace {

Traits thin_wall_traits(const Terrain& terrain, const Rules& /*rules*/) {
  const ThinWalls& walls = terrain.thin_walls();
  return Traits(Trait::kBarredSteps, !walls.empty()) | Traits(Trait::kOneWay, !walls.are_two_way());
}

Word barred_by_thin_walls(const Terrain& terrain, const Rules& rules, int row, int word,
                          Move move) {
  const ThinWalls& walls = terrain.thin_walls();
  if (!is_diagonal(move)) return walls.plane(move).words(row)[word];
  const auto way_round = [&](Move first, Move second) {
    const Word is_floor = rules.corners == Corners::kAlways
                              ? ~Word{0}
                              : terrain.floor().beside(row, word, offset(first));
    return is_floor & ~walls.plane(first).words(row)[word] &
           ~walls.plane(second).beside(row, word, offset(first));
  };
  const Move along = move_along({offset(move).row, 0});
  const Move across = move_along({0, offset(move).col});
  const Word one = way_round(along, across);
  const Word other = way_round(across, along);
  return ~(rules.corners == Corners::kNever ? one & other : one | other);
}

}  // namespace

const StepRule kThinWallRule = {thin_wall_traits, barred_by_thin_walls, "crosses a thin wall"};

}  // namespace clew
