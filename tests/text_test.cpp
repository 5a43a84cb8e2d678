// Text maps and tables of costs, as people type and save them.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "clew/clew.hpp"
#include "io/text/whole_numbers.hpp"
#include "support/maps.hpp"

namespace clew {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// The map as "#A./..B", or else the complaint.
std::string read(std::string_view text, const ReadOptions& options = {}) {
  try {
    const Map map = read_map(text, options);
    std::string cells = support::board_of(map.grid).text();
    for (const Marker& start : map.starts)
      cells[start.cell.row * (map.grid.cols() + 1) + start.cell.col] = 'A';
    for (const Marker& goal : map.goals)
      cells[goal.cell.row * (map.grid.cols() + 1) + goal.cell.col] = 'B';
    std::ranges::replace(cells, '\n', '/');
    return cells.substr(0, cells.size() - 1);
  } catch (const std::logic_error& error) {
    return error.what();
  }
}

std::vector<double> read_costs(std::string_view text, const std::string& wall = "") {
  return support::board_of(read_map(text, {.wall = wall, .costs = true}).grid).costs;
}

TEST(Text, ReadsOneMapInManyForms) {
  for (const char* text : {
           "#A..\n#.#.\n...B\n",
           "3 4\n#A..\n#.#.\n...B",
           "\uFEFF3 4\r\n#A..\r\n#.#.\r\n...B\r\n\r\n",
           "#A..\r#.#.\r...B\r",
           "\n\nMy maze, level 1\n\n#A..\n#.#.\n...B\n\nGood luck!\n",
           "Input:\n3 4\n\n#A..  \n\n#.#.\n...B \t\n",
           "```\n  #A..\n  #.#.\n  ...B\n```\n",
           "#A\n# #\n   B",
           "3 4\n#A\n# #\n   B",
           "xs..\nx.X.\n...e",
           "█S..\n█.█.\n…G",
           "+S..\n|.-.\n...f",
           "#,A,.,.\n#,.,#,.\n.,.,.,B",
           "Level one;;;\n;;;\n#;A;.;.;\n#;.;#;.;\n;;;\n.;.;.;B;\n",
           "#, A, ., .\n#, ., #, .\n., ., ., B",
           "\"#\",\"A\",\".\",\".\"\n\"#\",\".\",\"#\",\".\"\n\".\",\".\",\".\",\"B\"",
           "#\tA\t.\t.\n#\t.\t#\t.\n.\t.\t.\tB",
           "#,A,,\n#,,#,\n,,,B",
           "3 4\n # A . .\n # . # . \n . . . B",
           R"({"#A..", "#.#.", "...B"})",
           "board = ['#A..',\n '#.#.',\n '...B',\n];",
           "Input: {“#A..”, “#.#.”, “…B”}, k = 4",
           "\"#A..\",\n\"#.#.\",\n\"...B\"",
           "[['#','A','.','.'],['#','.','#','.'],['.','.','.','B']]",
       }) {
    EXPECT_EQ(read(text), "#A../#.#./...B") << text;
  }
}

TEST(Text, ReadsMasksOfNumbers) {
  for (const char* text :
       {"100\n010", "1,0,0\n0,1,0", "2 3\n1 0 0\n0 1 0", "1.0;0.0;0,0\n0;1,0;0",
        "TRUE,FALSE,FALSE\nfalse,true,false", "255,0,0\n0,255,0",
        "# saved by numpy\n1.00e+00 0.00e+00 0.00e+00\n0.00e+00 1.00e+00 0.00e+00",
        "[[1 0 0]\n [0 1 0]]"}) {
    EXPECT_EQ(read(text, {.wall = "1"}), "#../.#.") << text;
    EXPECT_EQ(read(text, {.floor = "1"}), ".##/#.#") << text;
    EXPECT_THAT(read(text), HasSubstr("wall = ")) << text;
  }
  EXPECT_EQ(read("1 1\n0 1", {.wall = "1"}), "##/.#");
  EXPECT_EQ(read("10,0\n1,10", {.wall = "10", .floor = "01"}), "#./.#");
  EXPECT_EQ(read("-1,0\n0,-1", {.wall = "-1", .floor = "0"}), "#./.#");
}

TEST(Text, TellsSpacesAsFloorFromSpacesBetweenCells) {
  EXPECT_EQ(read("# # #\n# # #"), "#.#.#/#.#.#");
  EXPECT_EQ(read("# . #\n# # #"), "#.#/###");
  EXPECT_EQ(read("# . #\n#  ##"), "#...#/#..##");
  EXPECT_EQ(read("   \nA# \n  B"), ".../A#./..B");
  EXPECT_EQ(read("3 3\n\nA# \n  B"), ".../A#./..B");
  EXPECT_EQ(read("A #\n\n# B", {.floor = " "}), "A.#/.../#.B");
}

TEST(Text, NamesThePlaceAndTheRemedy) {
  EXPECT_THAT(read("#A.\n#?B"),
              testing::AllOf(HasSubstr("line 2, column 2"), HasSubstr(R"(wall = {"?"})")));
  EXPECT_THAT(read("My title\n# A .\n# ? B\n"), HasSubstr("line 3, column 3"));
  EXPECT_THAT(read("Maze\n#A..\n#..B"), HasSubstr("line 1, column 1"));
  EXPECT_THAT(read("#A..\n#.B"), HasSubstr("line 2, column 4"));
  EXPECT_THAT(read("#A. .\n#.B#"), HasSubstr("line 2, column 5"));
  EXPECT_THAT(read("3 3\n#A.\n#.B"), HasSubstr("says 3 rows"));
  EXPECT_THAT(read("2 4\n#A.\n#.B"), HasSubstr("line 2, column 4"));
  EXPECT_THAT(read("A #\n\n# B"), HasSubstr(R"(floor = {" "})"));
  EXPECT_THAT(read("{\"..\", \".#"), HasSubstr("not closed"));
  EXPECT_THAT(read(" \n\n"), HasSubstr("empty"));
  EXPECT_THAT(read("2000000 5\n....."), HasSubstr("limit"));
  EXPECT_THAT(read("GIF89a...."), HasSubstr("GIF is not a supported format"));
  EXPECT_THAT(read("..\n.\033"), HasSubstr("'\\x1B'"));
}

TEST(Text, FollowsTheLegend) {
  EXPECT_EQ(read("Oo*\nX.#", {.wall = "*", .floor = "Oo#"}), "..#/#..");
  EXPECT_EQ(read("🌲.\n.🌲", {.wall = "🌲"}), "#./.#");
  EXPECT_THAT(support::board_of(read_map("A~\n#.", {.symbol_costs = {{"~", 5}}}).grid).costs,
              ElementsAre(1, 5, kWall, 1));
  EXPECT_THAT(read_map("p #\n# g", {.named = {"g", "p"}}).named,
              ElementsAre(Cell{1, 2}, Cell{0, 0}));
  EXPECT_THAT(read("p.p", {.named = {"p"}}), HasSubstr("so does 'p' at line 1, column 1"));
  EXPECT_THAT(read("...", {.named = {"p"}}), HasSubstr("not on the map"));
}

TEST(Text, ListsWhatItSkipped) {
  const Map map = read_map("A \033title\n\n2 2\nA.\n.B\nthe end");
  ASSERT_EQ(map.skipped.size(), 2);
  EXPECT_EQ(map.skipped[0].text, "A \\x1Btitle");
  EXPECT_EQ(map.skipped[1].number, 6);
}

TEST(Text, ReadsRowsOfAnyWidth) {
  support::Random random(1);
  for (int cols = 1; cols < 200; ++cols) {
    const support::Board board = support::scattered(3, cols, 0.4, random);
    std::string text = board.text();
    std::ranges::replace_if(text, [&](char c) { return c == '#' && random.chance(0.5); }, '@');
    EXPECT_EQ(support::board_of(read_map(text, {.wall = "@"}).grid).costs, board.costs);
  }
}

TEST(MovingAi, ReadsItsOwnLegendAndChecksItsHeader) {
  EXPECT_EQ(read("type octile\r\nheight 2\r\nwidth 4\r\nmap\r\n.GS@\r\n\r\nOTW."), "...#/###.");
  EXPECT_THAT(read("type octile\nheight 3\nwidth 1\nmap\n.\n."), HasSubstr("says 3 rows"));
}

TEST(Numbers, ReadsOneTableInManyForms) {
  for (const char* text : {"1,2.5,inf\n4,5,60", "1 2.5 #\n4  5 60\n", "2 3\n1 2.5 #\n4 5 60",
                           "Terrain costs;;\r\n;;\r\n1;2,5;Inf\r\n;;\r\n4;5;60\r\n",
                           "\"1\",\"2,5\",\"X\"\n\"4\",\"5\",\"6e1\"", "1\t2,5\tinf\t\n4\t+5\t60\t",
                           "[[1, 2.5, inf], [4, 5, 60]]"}) {
    EXPECT_THAT(read_costs(text), ElementsAre(1, 2.5, kWall, 4, 5, 60)) << text;
  }
  EXPECT_THAT(read_costs("1,0\n3,4", "0"), ElementsAre(1, kWall, 3, 4));
  EXPECT_THAT(read_costs("1,nan\n3,4", "nan"), ElementsAre(1, kWall, 3, 4));
}

TEST(Numbers, RefusesWhatIsAmbiguousOrBad) {
  const ReadOptions costs = {.costs = true};
  EXPECT_THAT(read("1,0,1", costs),
              testing::AllOf(HasSubstr("line 1, column 2"), HasSubstr("wall = ")));
  EXPECT_THAT(read("\"1,234\",5\n6,7", costs), HasSubstr("thousands"));
  EXPECT_THAT(read("1.234;5\n6;7", costs), HasSubstr("thousands"));
  EXPECT_THAT(read("1,,3\n4,5,6", costs), HasSubstr("line 1, column 2"));
  EXPECT_THAT(read("1,2,3\n4,5", costs), HasSubstr("line 2"));
  EXPECT_THAT(read("one,2\n4,5", costs), HasSubstr("'one' is not a number"));
  EXPECT_THAT(read("2 2\n1 1\n1 1", costs), HasSubstr("size line"));
  EXPECT_THAT(read("4445,2697\n12,7"), HasSubstr("costs = true"));
}

TEST(Numbers, AreParsedAcrossBlocks) {
  support::Random random(2);
  for (int trial = 0; trial < 3000; ++trial) {
    std::vector<std::int32_t> numbers(1 + random.below(100));
    const int most = random.pick({10, 10'000, 100'000'000});
    const char separator = random.pick({',', ' '});
    std::string text;
    for (std::int32_t& number : numbers) {
      number = random.below(std::min(most, random.pick({10, 100, 1000, 100'000, most})));
      text += std::to_string(number) + separator;
    }
    text.pop_back();
    std::vector<std::int32_t> parsed(room_for_numbers(text) + 8);
    for (const char* flaw : {"x", "123456789"}) {
      const std::string flawed = std::string(text).insert(random.below(std::ssize(text)), flaw);
      ASSERT_FALSE(parse_whole_numbers(flawed, separator, parsed.data())) << flawed;
    }
    parsed.resize(parse_whole_numbers(text, separator, parsed.data()).value_or(0));
    ASSERT_EQ(parsed, numbers);
  }
}

TEST(Text, ReadsWideSymbolsAcrossBlocks) {
  support::Random random(3);
  for (int cols = 2; cols < 200; ++cols) {
    const support::Board board = support::scattered(3, cols, 0.5, random);
    const std::string wall = random.pick({"█", "§", "🧱"});
    const std::string floor = random.pick({".", ".", "░"});
    std::string text;
    for (const Cell cell : board.cells())
      text += (board.is_floor(cell) ? floor : wall) + (cell.col + 1 < cols ? "" : "\n");
    ASSERT_EQ(support::board_of(read_map(text, {wall, floor}).grid).costs, board.costs) << text;
  }
}

std::string ends_of(std::string_view text) {
  try {
    const Ends ends = find_ends(read_map(text), {}, {}, Fallback::kOpenings);
    const Route route = Searcher().nearest(ends.grid, ends.starts, ends.goals);
    return route.found() ? route.moves() : "NO";
  } catch (const std::invalid_argument& error) {
    return error.what();
  }
}

TEST(Ends, AreTheMarkersOrElseTheOpenings) {
  EXPECT_EQ(ends_of("#.###\n#...#\n###.#"), "DRRD");
  EXPECT_EQ(ends_of("..###\n#...#\n####.\n#..#."), "NO");
  EXPECT_EQ(ends_of(".......\n.#.#.#.\n.#.#.#.\n.#...#.\n.#####.\n......."), "DDRRUU");
  EXPECT_THAT(ends_of("#.#.#\n#...#\n###.#"), HasSubstr("3 openings, at (0,1), (0,3), (2,3)"));
  EXPECT_THAT(ends_of("...\n..."), HasSubstr("give start and goal"));
  EXPECT_THAT(ends_of("A..\n..."), HasSubstr("no goal"));
  EXPECT_THAT(ends_of("A.S\n..B"),
              HasSubstr("'A' at line 1, column 1 and 'S' at line 1, column 3"));
}

}  // namespace
}  // namespace clew
