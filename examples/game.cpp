// A game: a crowd follows a flow field to the exit while a barrier moves to and fro.

#include <algorithm>
#include <array>
#include <clew/clew.hpp>
#include <iostream>

int main() {
  clew::Grid level = clew::read_map(
                         "..........#.........\n"
                         "..####....#....~~~..\n"
                         ".....#.........~~~..\n"
                         ".....#.........~~~..\n"
                         "..####....#.........\n"
                         "..........#.........\n",
                         {.symbol_costs = {{"~", 4}}})
                         .grid;
  const clew::Cell exit = {2, 19};
  std::vector<clew::Cell> crowd = {{0, 0}, {2, 4}, {5, 1}, {3, 3}};
  clew::Searcher searcher;  // One for the whole game: it keeps the scratch memory.
  std::vector<std::int8_t> flow(static_cast<std::size_t>(level.rows()) * level.cols());

  int tick = 0;
  for (; !crowd.empty(); ++tick) {
    const clew::Cell barrier = {2 + tick / 3 % 2, 10};
    level.set(barrier, clew::kWall);
    searcher.field(level, std::array{exit}, {.rules = {.moves = 8}, .toward = true})
        .copy_flow(flow);
    for (clew::Cell& walker : crowd) {
      const std::int8_t move = flow[walker.row * level.cols() + walker.col];
      if (move >= 0) walker = walker + clew::offset(static_cast<clew::Move>(move));
    }
    std::erase(crowd, exit);
    level.set(barrier, 1);
  }
  std::cout << "Everybody is out after " << tick << " ticks.\n";
}
