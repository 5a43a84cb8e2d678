#include "index/contraction.hpp"

#include "base/heartbeat.hpp"
#include "base/min_heap.hpp"
#include "base/stack.hpp"
#include "index/corner_graph.hpp"

namespace clew {
namespace {

using Arc = Hierarchy::Arc;

/// The moves of a leg, any of which may come first.
unsigned moves_in(Cell delta, int moves) {
  const Cell first = first_part_of_leg(delta, moves);
  return (first == Cell{} ? 0 : bit_of(move_along(first))) |
         (first == delta ? 0 : bit_of(move_along(delta - first)));
}

/// For each move out of `cell`, the other moves out of it that make a detour together with it: the
/// cells that the two lead to are closer to each other than by way of `cell`.
std::array<unsigned, kAllMoves.size()> detours_at(const BitPlane& floor, Cell cell, int moves) {
  std::array<unsigned, kAllMoves.size()> detours = {};
  for (int one = 0; one < moves; ++one) {
    for (int other = 0; other < moves; ++other) {
      const Cell a = offset(kAllMoves[one]);
      const Cell b = offset(kAllMoves[other]);
      const int alike = a.row * b.row + a.col * b.col;
      const bool is_cut_short =
          alike == 0 && moves == 8 && (is_diagonal(kAllMoves[one]) || floor[cell + a + b]);
      if (alike > 0 || is_cut_short) detours[one] |= 1U << other;
    }
  }
  return detours;
}

class Contraction {
 public:
  Contraction(const BitPlane& floor, const CornerSet& corners, int moves)
      : floor_(floor), moves_(moves), cells_(corners.cells()) {
    const CornerGraph graph(floor, corners, moves);
    // The lists are filled as the loop goes, so that a stop need not wait for their pages.
    const auto reserve = [&](auto&... lists) { (lists.reserve(corners.size()), ...); };
    reserve(arcs_, levels_, distances_, leaves_);
    std::vector<Arc> legs;
    for (std::uint32_t corner = 0; corner < corners.size(); ++corner) {
      legs.clear();
      graph.for_each_leg(cells_[corner], [&](Cell other) {
        const Cell delta = other - cells_[corner];
        legs.push_back({leg_length(delta, moves), corners.number(other), Hierarchy::kLeg,
                        moves_in(delta, moves)});
      });
      std::ranges::sort(legs, {}, [](const Arc& arc) { return std::pair(arc.length, arc.to); });
      arcs_.push_back(legs);
      levels_.push_back(0);
      distances_.push_back(kUnknown);
      leaves_.push_back(0);
      heartbeat(16 * legs.size() + 16);
    }
  }

  std::optional<Hierarchy> run() && {
    std::uint64_t most_steps = 10'000'000;
    for (const auto& legs : arcs_) most_steps += kStepsPerLeg * legs.size();
    MinHeap<std::uint32_t> queue;
    for (std::uint32_t corner = 0; corner < arcs_.size(); ++corner) {
      queue.push(priority(corner), corner);
      if (steps_ > most_steps) return std::nullopt;
    }
    std::vector<std::uint32_t> order;
    while (!queue.empty()) {
      // Priorities are brought up to date only when they come up.
      const auto [was, corner] = queue.pop();
      const std::uint64_t now = priority(corner);
      if (!queue.empty() && now > queue.top().key && now > was) {
        queue.push(now, corner);
        continue;
      }
      remove(corner);
      order.push_back(corner);
      if (steps_ > most_steps || too_long_) return std::nullopt;
    }
    return Hierarchy{std::move(cells_), std::move(arcs_), std::move(order)};
  }

 private:
  static constexpr Length kUnknown = ~Length{0} / 2;

  struct Shortcut {
    std::uint32_t from;
    std::uint32_t to;
    Length length;
  };

  /// Lists the shortcuts that removing `corner` needs: between neighbours that no route of one or
  /// two other arcs joins as well. Most pairs make a detour at the corner, and are never looked at.
  void find_shortcuts(std::uint32_t corner) {
    shortcuts_.clear();
    const auto detours = detours_at(floor_, cells_[corner], moves_);
    const std::vector<Arc>& around = arcs_[corner];
    for (std::size_t i = 1; i < around.size(); ++i) {
      const Arc& first = around[i];
      unsigned barred = 0;
      for_each_bit(first.leaves, [&](int move) { barred |= detours[move]; });
      partners_.clear();
      for (const Arc& second : std::span(around).first(i))
        partners_.push(&second, (second.leaves & barred) == 0);
      steps_ += i + 8;
      if (!partners_.empty()) find_shortcuts(corner, first);
    }
  }

  /// Arcs are sorted by length, so each scan stops early.
  void find_shortcuts(std::uint32_t corner, const Arc& first) {
    const Length reach = first.length + partners_.span().back()->length;
    const std::vector<Arc>& near = arcs_[first.to];
    auto near_end = near.begin();
    for (; near_end != near.end() && near_end->length <= reach; ++near_end)
      distances_[near_end->to] = near_end->length;
    distances_[corner] = kUnknown;
    for (const Arc* second : partners_.span()) {
      const Length length = first.length + second->length;
      if (!has_witness(second->to, length)) shortcuts_.push_back({first.to, second->to, length});
    }
    for (const Arc& arc : std::span(near.begin(), near_end)) distances_[arc.to] = kUnknown;
    steps_ += 2 * (near_end - near.begin()) + 20;
  }

  bool has_witness(std::uint32_t corner, Length length) {
    if (distances_[corner] <= length) return true;
    const std::vector<Arc>& arcs = arcs_[corner];
    const auto stop = std::ranges::find_if(arcs, [&](const Arc& arc) {
      return arc.length >= length || distances_[arc.to] + arc.length <= length;
    });
    steps_ += stop - arcs.begin() + 8;
    return stop != arcs.end() && stop->length < length;
  }

  /// Low for corners that add few arcs for those they take away, and that sit low in the hierarchy.
  std::uint64_t priority(std::uint32_t corner) {
    const std::uint64_t before = steps_;
    find_shortcuts(corner);
    heartbeat((steps_ - before) / 4 + 8);
    const double growth =
        static_cast<double>(shortcuts_.size()) / static_cast<double>(arcs_[corner].size() + 1);
    // Ties go by a hash: reading order would contract corridors from one end, into long chains.
    return static_cast<std::uint64_t>((growth + 0.3 * levels_[corner]) * 1024) << 16 |
           (corner * 0x9E3779B1U) >> 16;
  }

  void link(std::uint32_t from, const Arc& arc) {
    std::vector<Arc>& arcs = arcs_[from];
    const auto place = std::ranges::upper_bound(arcs, arc.length, {}, &Arc::length);
    const auto longer = std::ranges::find(place, arcs.end(), arc.to, &Arc::to);
    if (longer == arcs.end()) {
      arcs.insert(place, arc);
    } else {
      std::move_backward(place, longer, longer + 1);
      *place = arc;
    }
    steps_ += arcs.size() + 20;
  }

  /// The shortcuts must be those of `corner`.
  void remove(std::uint32_t corner) {
    for (const Arc& arc : arcs_[corner]) {
      std::vector<Arc>& theirs = arcs_[arc.to];
      const auto back =
          std::ranges::find(std::ranges::lower_bound(theirs, arc.length, {}, &Arc::length),
                            theirs.end(), corner, &Arc::to);
      leaves_[arc.to] = back->leaves;
      theirs.erase(back);
      levels_[arc.to] = std::max(levels_[arc.to], levels_[corner] + 1);
    }
    for (const auto& [from, to, length] : shortcuts_) {
      link(from, {length, to, corner, leaves_[from]});
      link(to, {length, from, corner, leaves_[to]});
      too_long_ |= length >= kLongest;
    }
  }

  const BitPlane& floor_;
  int moves_;
  std::vector<Cell> cells_;
  std::vector<std::vector<Arc>> arcs_;
  std::vector<int> levels_;
  std::vector<Length> distances_;
  std::vector<std::uint8_t> leaves_;  ///< Of each neighbour's arc to the corner being removed.
  Stack<const Arc*> partners_;
  std::vector<Shortcut> shortcuts_;
  std::uint64_t steps_ = 0;
  bool too_long_ = false;
};

}  // namespace

std::optional<Hierarchy> contract(const BitPlane& floor, const CornerSet& corners, int moves) {
  return Contraction(floor, corners, moves).run();
}

}  // namespace clew
