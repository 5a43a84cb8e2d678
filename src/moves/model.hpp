#pragma once

// A model is a Movement whose shape the compiler knows: how many moves it has, and how many layers
// of cells, which hold what a search must remember besides its place. The general search, with its
// sweeps and its tracer, takes any of them.

#include <concepts>

#include "moves/movement.hpp"

namespace clew {

template <class Model>
concept MoveModel = std::derived_from<Model, Movement> && requires(int layer, Move move) {
  { Model::kMoves } -> std::convertible_to<int>;
  { Model::kLayers } -> std::convertible_to<int>;
  { Model::layer_after(layer, move) } -> std::same_as<int>;
};

/// Nothing to remember.
template <int kMoveCount>
struct PlaneModel : Movement {
  static constexpr int kMoves = kMoveCount;
  static constexpr int kLayers = 1;
  static constexpr int layer_after(int /*layer*/, Move /*move*/) { return 0; }
};

/// Whether the steps so far are even or odd, which diagonals make a question of its own.
struct ParityModel : Movement {
  static constexpr int kMoves = 8;
  static constexpr int kLayers = 2;
  static constexpr int layer_after(int layer, Move /*move*/) { return layer ^ 1; }
};

enum class Layers : std::uint8_t { kOne, kParity };

/// Calls `use(model)` with the model of this movement.
template <class Use>
auto with_model(const Movement& movement, Layers layers, Use use) {
  if (layers == Layers::kParity) return use(ParityModel{movement});
  return movement.has(Trait::kDiagonals) ? use(PlaneModel<8>{movement})
                                         : use(PlaneModel<4>{movement});
}

/// A cell in one of the layers, in the room of a cell.
class State {
 public:
  State() = default;
  CLEW_INLINE explicit State(Cell cell, int layer = 0)
      : packed_{cell.row, cell.col | layer << kShift} {}

  template <MoveModel Model>
  [[nodiscard]] CLEW_INLINE Cell cell() const {
    return Model::kLayers == 1 ? packed_ : Cell{packed_.row, packed_.col & ((1 << kShift) - 1)};
  }

  template <MoveModel Model>
  [[nodiscard]] CLEW_INLINE int layer() const {
    return Model::kLayers == 1 ? 0 : packed_.col >> kShift;
  }

 private:
  static constexpr int kShift = 24;  ///< Above any column.

  Cell packed_;
};

}  // namespace clew
