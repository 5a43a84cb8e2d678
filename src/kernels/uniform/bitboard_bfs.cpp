#include "kernels/uniform/bitboard_bfs.hpp"

#include <optional>

#include "grid/compass.hpp"

namespace clew {

class BitboardBfs::Search {
 public:
  static constexpr int kStarts = 0;
  static constexpr int kGoals = 1;

  Search(BitboardBfs& scratch, const TilePlane& floor)
      : scratch_(scratch), floor_(floor), tiles_(scratch.tiles_.data()) {}

  [[nodiscard]] std::span<const Cells> front(int side) const {
    return scratch_.fronts_[side].span();
  }

  CLEW_INLINE void seed(int side, std::span<const Cell> cells) {
    std::uint32_t* offers = make_room(side, cells.size());
    for (const Cell cell : cells)
      offer(offers, floor_.tile_of(cell), Word{1} << TilePlane::bit_of(cell));
    accept(side, offers);
  }

  /// Moves one side's front on by a step.
  CLEW_INLINE void advance(int side) {
    constexpr Word kLeftEdge = 0x0101010101010101;
    constexpr Word kRightEdge = kLeftEdge << 7;
    const std::uint32_t stride = floor_.stride();
    std::uint32_t* offers = make_room(side, 5 * front(side).size());
    for (const auto [bits, tile] : front(side)) {
      offer(offers, tile,
            (bits & ~kLeftEdge) >> 1 | (bits & ~kRightEdge) << 1 | bits >> 8 | bits << 8);
      offer(offers, tile - 1, (bits & kLeftEdge) << 7);
      offer(offers, tile + 1, (bits & kRightEdge) >> 7);
      offer(offers, tile - stride, bits << 56);
      offer(offers, tile + stride, bits >> 56);
    }
    ++depths_[side];
    accept(side, offers);
  }

  /// A cell that both fronts have come to.
  [[nodiscard]] const std::optional<Cell>& meeting() const { return meeting_; }

  /// Adds the way from a cell of the side's front back to a seed, and returns that seed.
  CLEW_INLINE Cell trace(int side, Cell cell, std::vector<Run>& runs) const {
    unsigned heading = 0;
    int length = 0;
    for (int depth = depths_[side] - 1; depth >= 0; --depth, ++length) {
      const Marks wanted(side, depth);
      const auto leads_back = [&](unsigned move) CLEW_INLINE_LAMBDA {
        const Cell next = cell + offset(static_cast<Move>(move));
        const Tile& tile = tiles_[floor_.tile_of(next)];
        const Word differs = (tile.low ^ wanted.low) | (tile.high ^ wanted.high) |
                             (tile.from_goal ^ wanted.from_goal);
        return static_cast<unsigned>(~differs >> TilePlane::bit_of(next)) & 1U;
      };
      if (leads_back(heading) == 0) {
        append_run(runs, static_cast<Move>(heading), std::exchange(length, 0));
        heading = std::countr_zero(leads_back(0) | leads_back(1) << 1 | leads_back(2) << 2 | 8U);
      }
      cell = cell + offset(static_cast<Move>(heading));
    }
    append_run(runs, static_cast<Move>(heading), length);
    return cell;
  }

 private:
  /// What a side leaves in a Tile for the cells at some depth.
  struct Marks {
    Marks(int side, int depth)
        : low(all_if(depth % 3 != 1)),
          high(all_if(depth % 3 != 0)),
          from_goal(all_if(side == kGoals)) {}

    Word low;
    Word high;
    Word from_goal;
  };

  /// Allocates before any tile changes, so that running out of memory leaves none half done.
  CLEW_INLINE std::uint32_t* make_room(int side, std::size_t offers) {
    scratch_.touched_.extend(offers);
    scratch_.fronts_[side].extend(offers);
    return scratch_.offers_.extend(offers);
  }

  CLEW_INLINE void offer(std::uint32_t*& offers, std::uint32_t tile, Word bits) {
    const Word before = tiles_[tile].offered;
    tiles_[tile].offered = before | bits;
    *offers = tile;
    offers += static_cast<int>(before == 0) & static_cast<int>(bits != 0);
  }

  CLEW_INLINE void accept(int side, const std::uint32_t* offers_end) {
    const Marks marks(side, depths_[side]);
    const Word* const floor = floor_.data();
    scratch_.fronts_[side].clear();
    Cells* front = scratch_.fronts_[side].extend(0);
    std::uint32_t* touched = scratch_.touched_.extend(0);
    for (const std::uint32_t* at = scratch_.offers_.extend(0); at != offers_end; ++at) {
      const std::uint32_t id = *at;
      Tile& tile = tiles_[id];
      const Word offered = std::exchange(tile.offered, 0);
      const Word reached = tile.low | tile.high;
      const Word met = offered & reached & (tile.from_goal ^ marks.from_goal);
      if (met != 0) [[unlikely]] {
        const int bit = std::countr_zero(met);
        meeting_ = floor_.first_cell(id) + Cell{bit / TilePlane::kSide, bit % TilePlane::kSide};
      }
      const Word fresh = offered & floor[id] & ~reached;
      tile.low |= fresh & marks.low;
      tile.high |= fresh & marks.high;
      tile.from_goal |= fresh & marks.from_goal;
      *front = {fresh, id};
      front += static_cast<int>(fresh != 0);
      *touched = id;
      touched += static_cast<int>(reached == 0) & static_cast<int>(fresh != 0);
    }
    scratch_.fronts_[side].commit(front);
    scratch_.touched_.commit(touched);
  }

  BitboardBfs& scratch_;
  const TilePlane& floor_;
  Tile* tiles_;
  std::array<int, 2> depths_ = {};
  std::optional<Cell> meeting_;
};

void BitboardBfs::begin(const TilePlane& floor) {
  for (const std::uint32_t tile : touched_.span()) tiles_[tile] = {};
  touched_.clear();
  tiles_.reserve_zeroed(floor.size());
}

Outcome BitboardBfs::find(const TilePlane& floor, std::span<const Cell> starts,
                          std::span<const Cell> goals, Meter& meter, Path& path) {
  begin(floor);
  return on_best_cpu([&](auto)
                         CLEW_INLINE_LAMBDA {
    Search search(*this, floor);
    search.seed(Search::kStarts, starts);
    search.seed(Search::kGoals, goals);
    while (!search.meeting()) {
      const int side = search.front(Search::kGoals).size() < search.front(Search::kStarts).size()
                           ? Search::kGoals
                           : Search::kStarts;
      if (search.front(side).empty()) return Outcome::kNoRoute;
      if (!meter.spend(search.front(side).size() * 3 / 4 + 1)) return Outcome::kGaveUp;
      search.advance(side);
    }
    const Cell meeting = search.meeting().value_or(Cell{});
    path.start = search.trace(Search::kStarts, meeting, path.runs);
    reverse_runs(path.runs);
    search.trace(Search::kGoals, meeting, path.runs);
    return Outcome::kFound;
  });
}

}  // namespace clew
