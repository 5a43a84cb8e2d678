#pragma once

#include <clew/clew.hpp>
#include <string>
#include <vector>

/// TopCoder's StepsConstruct: k moves from the top left to the bottom right, or "" if impossible.
class StepsConstruct {
 public:
  // NOLINTNEXTLINE(performance-unnecessary-value-param): the problem fixes the signature.
  std::string construct(std::vector<std::string> board, int k) {
    const clew::Grid grid = clew::read_rows(board).grid;
    return searcher_.walk(grid, {0, 0}, {grid.rows() - 1, grid.cols() - 1}, k).moves();
  }

 private:
  clew::Searcher searcher_;
};
