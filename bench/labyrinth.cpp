// The textbook program for the Labyrinth problem.

#include <iostream>

#include "textbook.hpp"

int main() {
  std::ios::sync_with_stdio(false);
  clew::textbook::Map map;
  std::cin >> map.rows >> map.cols;
  std::string cells;
  for (std::string row; std::cin >> row;) cells += row;
  for (const char symbol : cells) map.floor.push_back(symbol == '#' ? 0 : 1);
  const auto cell_of = [&](char marker) {
    const auto at = static_cast<int>(cells.find(marker));
    return clew::Cell{at / map.cols, at % map.cols};
  };
  if (const auto moves = clew::textbook::shortest_moves(map, cell_of('A'), cell_of('B'))) {
    std::cout << "YES\n" << moves->size() << '\n' << *moves << '\n';
  } else {
    std::cout << "NO\n";
  }
}
