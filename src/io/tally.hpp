#pragma once

#include <functional>

#include "io/legend.hpp"

namespace clew {

/// Follows the symbols of a map as they are read: notes its markers, and refuses a symbol that is
/// unknown, or a second family of walls.
class Tally {
 public:
  /// `place_of(cell)` says where a cell is in the file.
  Tally(const Legend& legend, std::function<Place(Cell)> place_of)
      : legend_(legend), place_of_(std::move(place_of)), named_(legend.named().size()) {}

  /// Walls and plain floor need to be taken only once. Returns whether the cell is floor.
  bool take(Cell cell, Code code);

  /// Gives the map its markers.
  Map finish(Grid grid) &&;

 private:
  [[nodiscard]] InputError placed(const InputError& error, Cell cell) const;
  [[nodiscard]] std::string describe(Cell cell, Code code) const;
  void take_wall(Cell cell, Code code);

  const Legend& legend_;
  std::function<Place(Cell)> place_of_;
  std::vector<Marker> starts_;
  std::vector<Marker> goals_;
  std::vector<std::optional<Cell>> named_;
  std::optional<Code> first_wall_;
};

}  // namespace clew
