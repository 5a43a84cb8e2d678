#pragma once

// The reference that every kernel is compared with. It shares no logic with the library.

#include <optional>
#include <span>

#include "clew/route.hpp"
#include "support/maps.hpp"

namespace clew::support {

class Naive {
 public:
  Naive(const Board& board, const Rules& rules);

  /// With the radius applied.
  [[nodiscard]] const Board& board() const { return board_; }

  /// Infinite if the step is not allowed.
  [[nodiscard]] double price(Cell from, Cell to) const;

  /// Dijkstra's search. With `toward`, from each cell to the sources.
  [[nodiscard]] Board distances(std::span<const Cell> sources, bool toward = false) const;

  /// The cells that steps join to this one, whichever way they lead.
  [[nodiscard]] std::set<Cell> region_of(Cell cell) const;

  /// The fewest turns of any route of cost `best` from the starts to one of the goals.
  [[nodiscard]] int fewest_turns(std::span<const Cell> starts, std::span<const Cell> goals,
                                 double best) const;

  /// The cells that one more step leads to, in reading order.
  [[nodiscard]] std::vector<Cell> step_from(std::span<const Cell> cells) const;

  /// The cost of following these cells.
  [[nodiscard]] double cost_of(std::span<const Cell> cells) const;

  /// What is wrong with a route that should cost `best` (infinite for no route); empty if nothing.
  [[nodiscard]] std::string fault(const Route& route, std::span<const Cell> starts,
                                  std::span<const Cell> goals, double best) const;

 private:
  Board board_;
  Rules rules_;
  std::vector<Cell> steps_;
};

bool are_close(double a, double b);

}  // namespace clew::support
