// Other people's published answers. CLEW_DATA names their folder; see docs/development.md.

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>

#include "clew/clew.hpp"
#include "steps_construct.hpp"
#include "support/naive.hpp"
#include "support/settings.hpp"

namespace clew::support {
namespace {

namespace fs = std::filesystem;

class Published : public testing::Test {
 protected:
  void SetUp() override {
    if (data_.empty()) GTEST_SKIP() << "CLEW_DATA is not set";
  }

  [[nodiscard]] std::vector<fs::path> files(const fs::path& folder,
                                            std::string_view extension) const {
    std::vector<fs::path> found;
    for (const auto& entry : fs::recursive_directory_iterator(data_ / folder)) {
      if (entry.path().extension() == extension) found.push_back(entry.path());
    }
    EXPECT_FALSE(found.empty());
    return found;
  }

  fs::path data_ = environment("CLEW_DATA");
  Searcher searcher_;
};

std::string answer_to(fs::path input) {
  std::ifstream file(input.replace_extension(".out"));
  return {std::istreambuf_iterator<char>(file), {}};
}

TEST_F(Published, Labyrinths) {
  for (const fs::path& input : files("cses/labyrinth", ".in")) {
    const auto [grid, starts, goals] = find_ends(load_map(input), {}, {}, Fallback::kOpenings);
    const std::string answer = answer_to(input);
    const double length = answer.starts_with("NO") ? kWall : std::stod(answer.substr(3));
    EXPECT_EQ(Naive(board_of(grid), {})
                  .fault(searcher_.nearest(grid, starts, goals), starts, goals, length),
              "")
        << input;
    EXPECT_EQ(check_route(searcher_, grid, starts, goals, answer).grade, Grade::kOptimal) << input;
  }
}

TEST_F(Published, RoomCounts) {
  for (const fs::path& input : files("cses/counting_rooms", ".in")) {
    EXPECT_EQ(Regions(load_map(input).grid).count(), std::stoi(answer_to(input))) << input;
  }
}

TEST_F(Published, Walks) {
  for (const auto& example : nlohmann::json::parse(std::ifstream(data_ / "steps_construct.json"))) {
    const std::vector<std::string> board = example["board"];
    const std::string moves = StepsConstruct().construct(board, example["k"]);
    const Grid grid = read_rows(board).grid;
    EXPECT_EQ(!moves.empty(), example["possible"]);
    EXPECT_EQ(
        check_walk(searcher_, grid, {0, 0}, {grid.rows() - 1, grid.cols() - 1}, example["k"], moves)
            .grade,
        Grade::kOptimal);
  }
}

/// "x.map.scen" is for "x.map", and so is "x-even-1.scen".
fs::path map_of(const fs::path& scenario) {
  const std::string name = scenario.stem();
  return scenario.parent_path() /
         (name.ends_with(".map") ? name : name.substr(0, name.find("-even")) + ".map");
}

void check_scenario(const fs::path& scenario) {
  const Grid grid = load_map(map_of(scenario)).grid;
  QueryReader reader(grid);
  std::vector<Query> queries;
  std::vector<double> lengths;
  std::ifstream file(scenario);
  for (std::string line; std::getline(file, line);) {
    const std::optional<QueryRow> row = reader.read(line);
    if (!row) continue;
    ASSERT_EQ(row->error, "");
    queries.push_back(row->query);
    lengths.push_back(row->stated_length.value_or(-1));
  }
  ASSERT_FALSE(queries.empty());
  const Board board = board_of(grid);
  for (const int moves : {4, 8}) {
    const Naive naive(board, {moves});
    const std::vector<Route> plain =
        routes(grid, queries, {.route = {{moves}}, .index = IndexUse::kOff});
    const std::vector<Route> indexed =
        routes(grid, queries, {.route = {{moves}}, .index = IndexUse::kOn});
    for (std::size_t i = 0; i < queries.size(); ++i) {
      const auto& [start, goal] = queries[i];
      if (moves == 8) {
        ASSERT_NEAR(plain[i].found() ? plain[i].cost : 0, lengths[i],
                    std::max(0.011, lengths[i] / 100'000))
            << i;
      }
      for (const Route* route : {&plain[i], &indexed[i]})
        ASSERT_EQ(naive.fault(*route, {&start, 1}, {&goal, 1}, plain[i].cost), "") << i;
    }
  }
}

TEST_F(Published, EveryScenarioRowWithAndWithoutTheIndex) {
  for (const fs::path& scenario : files("movingai", ".scen")) {
    SCOPED_TRACE(scenario);
    check_scenario(scenario);
  }
}

TEST(StepsConstructExample, AnswersTheStatementsBoard) {
  EXPECT_EQ(StepsConstruct().construct({"...", ".#.", "..."}, 12).size(), 12);
  EXPECT_EQ(StepsConstruct().construct({"...", ".#.", "..."}, 5), "");
}

}  // namespace
}  // namespace clew::support
