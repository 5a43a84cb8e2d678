#pragma once

// Reads routes from distances. `distance(cell, layer)` is infinite for unreached cells, and is only
// asked about floor.

#include <tuple>
#include <vector>

#include "moves/model.hpp"

namespace clew {

/// Which of several equally cheap steps to take.
enum class Ties : std::uint8_t { kFirstMove, kKeepHeading };

/// Adds the way from a reached cell back to a source, and returns that source.
template <MoveModel Model, class Distance>
CLEW_INLINE Cell trace_back(const Model& model, const Distance& distance, Cell cell, int layer,
                            Ties ties, std::vector<Run>& runs) {
  double here = distance(cell, layer);
  const auto step_back = [&](Move move) CLEW_INLINE_LAMBDA {
    if (!model.allows_back(cell, move)) return false;
    const Cell next = cell + offset(move);
    for (int before = 0; before < Model::kLayers; ++before) {
      if (Model::layer_after(before, opposite(move)) != layer) continue;
      const double there = distance(next, before);
      if (there >= here || model.after(there, next, opposite(move)) != here) continue;
      std::tie(cell, layer, here) = std::tuple(next, before, there);
      return true;
    }
    return false;
  };
  Move heading = Move::kLeft;
  int length = 0;
  const auto turn = [&]() CLEW_INLINE_LAMBDA {
    append_run(runs, heading, std::exchange(length, 0));
    heading = Move::kLeft;
    while (!step_back(heading)) {
      assert(static_cast<int>(heading) + 1 < Model::kMoves);
      heading = static_cast<Move>(static_cast<int>(heading) + 1);
    }
  };
  while (here > 0) {
    if (ties != Ties::kKeepHeading || !step_back(heading)) turn();
    ++length;
  }
  append_run(runs, heading, length);
  return cell;
}

/// The same for the model of `layers`.
template <class Distance>
Cell trace_back(const Movement& movement, Layers layers, const Distance& distance, Cell cell,
                int layer, Ties ties, std::vector<Run>& runs) {
  return with_model(movement, layers, [&](const auto& model) {
    return on_best_cpu([&](auto) CLEW_INLINE_LAMBDA {
      return trace_back(std::decay_t<decltype(model)>(model), distance, cell, layer, ties, runs);
    });
  });
}

}  // namespace clew
