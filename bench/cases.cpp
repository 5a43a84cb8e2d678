#include "cases.hpp"

#include <algorithm>
#include <fstream>

#include "clew/clew.hpp"
#include "clew/queries.hpp"

namespace clew::bench {
namespace {

namespace fs = std::filesystem;
using support::Board;
using support::Random;

Case read_case(const fs::path& map) {
  constexpr std::size_t kRows = 300;
  const Grid grid = load_map(map).grid;
  QueryReader reader(grid);
  std::vector<Query> all;
  std::ifstream scenario(map.string() + ".scen");
  for (std::string line; std::getline(scenario, line);) {
    const std::optional<QueryRow> row = reader.read(line);
    if (row && row->error.empty()) all.push_back(row->query);
  }
  std::vector<Query> picked(kRows);
  for (std::size_t i = 0; i < kRows; ++i)
    picked[i] = all.at((2 * i + 1) * all.size() / (2 * kRows));
  return {map.stem(), support::board_of(grid), picked};
}

}  // namespace

Case::Case(std::string title, Board map, std::vector<Query> asked)
    : name(std::move(title)),
      board(std::move(map)),
      grid(board.grid()),
      plain{board.rows, board.cols, {}, board.costs},
      queries(std::move(asked)) {
  for (const double cost : board.costs) plain.floor.push_back(cost == kWall ? 0 : 1);
}

Case::Case(std::string title, Board map, int count)
    : Case(std::move(title), std::move(map), std::vector<Query>()) {
  Random random(count);
  const Regions regions(board.grid());  // Of a copy, so that the grid starts without them.
  std::vector<int> votes(regions.count() + 1);
  for (int i = 0; i < 200; ++i) ++votes[regions.label(board.any_floor(random))];
  const auto largest = std::ranges::max_element(votes) - votes.begin();
  const auto any_cell = [&] {
    for (;;) {
      const Cell cell = board.any_cell(random);
      if (regions.label(cell) == largest) return cell;
    }
  };
  while (std::ssize(queries) < count) queries.push_back({any_cell(), any_cell()});
}

Cases generated_cases() {
  Cases cases;
  const auto add = [&](const std::string& name, int side, const auto& make) {
    cases.emplace_back([=] {
      Random random(side);
      return Case(name + ", " + std::to_string(side), make(side, random), side > 512 ? 20 : 100);
    });
  };
  for (const int side : {512, 1620}) {
    add("landscape", side,
        [](int n, Random& random) { return support::landscape(n, n, 40, random); });
    add("scattered 10%", side,
        [](int n, Random& random) { return support::scattered(n, n, 0.1, random); });
    add("scattered 35%", side,
        [](int n, Random& random) { return support::scattered(n, n, 0.35, random); });
    add("rooms", side, [](int n, Random& random) { return support::rooms(n, n, 16, random); });
    add("maze 1", side, [](int n, Random& random) { return support::maze(n, n, 1, random); });
    add("maze 8", side, [](int n, Random& random) { return support::maze(n, n, 8, random); });
  }
  add("open", 512, [](int n, Random&) { return Board(n, n); });
  add("scattered 1%", 512,
      [](int n, Random& random) { return support::scattered(n, n, 0.01, random); });
  add("scattered 25%", 512,
      [](int n, Random& random) { return support::scattered(n, n, 0.25, random); });
  add("small rooms", 512, [](int n, Random& random) { return support::rooms(n, n, 6, random); });
  add("maze 2", 512, [](int n, Random& random) { return support::maze(n, n, 2, random); });
  add("spiral", 512, [](int n, Random&) { return support::spiral(n, n, 1); });
  return cases;
}

Cases published_cases(const std::vector<fs::path>& paths) {
  Cases cases;
  for (const fs::path& path : paths) {
    std::vector<fs::path> maps = {path};
    if (fs::is_directory(path)) maps.assign(fs::recursive_directory_iterator(path), {});
    std::ranges::sort(maps);
    for (const fs::path& map : maps) {
      if (fs::exists(map.string() + ".scen")) cases.emplace_back([map] { return read_case(map); });
    }
  }
  if (cases.empty()) throw std::invalid_argument("found no map with a .scen file beside it");
  return cases;
}

}  // namespace clew::bench
