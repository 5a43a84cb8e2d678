#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "clew/clew.hpp"

namespace clew {
namespace {

using testing::HasSubstr;

constexpr std::string_view kLabyrinth = "########\n#.A#...#\n#.##.#B#\n#......#\n########";

Verdict judge(std::string_view answer, std::string_view text = kLabyrinth,
              const RouteOptions& options = {}) {
  const Ends ends = find_ends(read_map(text), {}, {}, Fallback::kCorners);
  Searcher searcher;
  return check_route(searcher, ends.grid, ends.starts, ends.goals, answer, options);
}

Verdict judge_walk(std::string_view answer, std::int64_t steps) {
  Searcher searcher;
  return check_walk(searcher, read_map("...\n.#.\n...").grid, {0, 0}, {2, 2}, steps, answer);
}

TEST(Check, TakesEveryFormOfARightAnswer) {
  for (const char* answer :
       {"YES\n9\nLDDRRRRRU\n", "\xEF\xBB\xBFyes\r\n9\r\nlddrrrrru\r\n", "LDDRRRRRU",
        "L, D, D, R, R, R, R, R, U", "L (D)*2 (R)*5 U", "9\nLDDRRRRRU",
        "left, down, down, right, right, right, right, right, up",
        "['West', 'South', 'South', 'EEEEE', 'north']", "<vv>>>>>^", "← ↓ ↓ → → → → → ↑",
        "Left -> Down -> Down -> (right)*5 -> Up", "(1,2) -> (1,1) -> (3,1) -> (3,6) -> (2,6)",
        "YES\n9\n[[1, 1], [2, 1], [3, 1], [3, 6], [2, 6]]", "1 2\n1 1\n3 1\n3 6\n2 6\n"}) {
    EXPECT_EQ(judge(answer).grade, Grade::kOptimal) << answer;
  }
  EXPECT_EQ(judge("NO\n", "A#B").grade, Grade::kOptimal);
}

TEST(Check, SaysHowMuchLonger) {
  const Verdict verdict = judge("LDDRRRUURRD");
  EXPECT_EQ(verdict.grade, Grade::kLonger);
  EXPECT_THAT(verdict.reason, HasSubstr("longer by 2"));
  EXPECT_EQ(verdict.best, 9);
}

TEST(Check, NamesTheFirstBadStep) {
  EXPECT_EQ(judge("LDRRR").reason, "step 3: R from (2,1) hits a wall at (2,2)");
  EXPECT_EQ(judge("LD\033[31m").reason, "step 3: '\\x1B' is not a move");
  EXPECT_EQ(judge("(R)*9999999999999", "A.B").bad_step, 3);
  EXPECT_THAT(judge("DR", "A#\n.B", {{8}}).reason, HasSubstr("cuts a corner"));
}

TEST(Check, JudgesCellsAndWordsOnTheirMerits) {
  EXPECT_EQ(judge("(1,2) (2,6)").reason, "step 1: no move leads from (1,2) to (2,6)");
  EXPECT_EQ(judge("(1,2) (1,6) (2,6)").reason, "step 1: R from (1,2) hits a wall at (1,3)");
  EXPECT_EQ(judge("down-right, east", "A..\n..B", {{8}}).grade, Grade::kOptimal);
  EXPECT_EQ(judge("down, right, right", "A..\n..B", {{8}}).grade, Grade::kLonger);
  EXPECT_THAT([] { judge("\xFF\xFEN"); }, testing::ThrowsMessage<InputError>(HasSubstr("UTF-8")));
}

TEST(Check, RefusesFalseClaims) {
  for (const char* answer : {"NO", "", "YES\n8\nLDDRRRRRU", "LDDRRRRR", "PARTIAL\n9\nLDDRRRRRU",
                             "(RL", "(LR)*", "(LR)*9223372036854775807"}) {
    EXPECT_EQ(judge(answer).grade, Grade::kWrong) << answer;
  }
}

TEST(Check, UsesTheGivenRules) {
  EXPECT_EQ(judge("YES\n2.41\nDR R", "A..\n..B", {{8}}).grade, Grade::kOptimal);
  EXPECT_EQ(judge("YES\n2.40\nDR R", "A..\n..B", {{8}}).grade, Grade::kWrong);
  EXPECT_EQ(judge("D R R", "A..\n..B", {{8}}).grade, Grade::kLonger);
  EXPECT_EQ(judge("RDR", "A..\n..B", {.fewest_turns = true}).grade, Grade::kLonger);
  EXPECT_EQ(judge("PARTIAL\n1\nR", "A.#B", {.closest = true}).grade, Grade::kOptimal);
  EXPECT_EQ(judge("YES\n1\nR", "A.#B", {.closest = true}).grade, Grade::kWrong);
}

TEST(Check, JudgesWalks) {
  EXPECT_EQ(judge_walk("RLRLRLRLRRDD", 12).grade, Grade::kOptimal);
  EXPECT_EQ(judge_walk("YES\n12\n(RL)*4 RRDD", 12).grade, Grade::kOptimal);
  EXPECT_EQ(judge_walk("", 5).grade, Grade::kOptimal);
  EXPECT_EQ(judge_walk("RRDD", 12).reason, "it has 4 steps, not 12");
  EXPECT_EQ(judge_walk("NO", 12).grade, Grade::kWrong);
}

TEST(Explain, QueuesNeighboursInOrder) {
  const std::string text = explain(read_map("...\n.#.\n...").grid, {0, 0}, {2, 2}, 12);
  EXPECT_THAT(text, HasSubstr("Queued in order: 0, 1, 3, 2, 6, 5, 7, 8\n"));
  EXPECT_THAT(text, HasSubstr("Walk: (RL)*4 RRDD"));
  EXPECT_THAT([] { explain(Grid(21, 20), {0, 0}, {1, 1}); },
              testing::ThrowsMessage<std::length_error>(HasSubstr("400 cells")));
}

}  // namespace
}  // namespace clew
