// Spelling out routes and walks.

#include <algorithm>
#include <stdexcept>

#include "base/message.hpp"
#include "clew/route.hpp"
#include "clew/walk.hpp"

namespace clew {
namespace {

struct StatusText {
  std::string_view name;
  std::string_view description;
};

constexpr std::array<StatusText, 8> kStatusTexts = {{
    {"found", "found"},
    {"partial", "the goal cannot be reached; this is as close as it gets"},
    {"unreachable", "no route joins the start and the goal"},
    {"start_blocked", "the start is blocked"},
    {"goal_blocked", "the goal is blocked"},
    {"too_few_steps", "too few steps: the shortest route is longer"},
    {"wrong_parity", "wrong parity: no walk to the goal has that many steps"},
    {"no_room", "no room: there is nowhere to step from the start"},
}};

void append_cells(const Route& route, std::vector<Cell>& cells) {
  const std::size_t first = cells.size();
  cells.resize(first + route.steps + 1);
  Cell* next = &cells[first];
  Cell cell = *next++ = route.start;
  for (const Run run : route.runs) {
    const Cell step = offset(run.move);
    for (unsigned i = 0; i < run.length; ++i) *next++ = cell = cell + step;
  }
}

/// There and back, as "RL" or "R L".
std::string spell_padding(const Walk& walk) {
  return message(name(walk.padding), walk.route.eight_way ? " " : "", name(opposite(walk.padding)));
}

}  // namespace

std::string_view name(Status status) { return kStatusTexts[static_cast<std::size_t>(status)].name; }

std::string_view describe(Status status) {
  return kStatusTexts[static_cast<std::size_t>(status)].description;
}

std::string format_cost(double cost) {
  std::string text;
  append_text(text, cost);
  return text;
}

std::vector<Cell> Route::cells() const {
  std::vector<Cell> cells;
  if (has_way()) append_cells(*this, cells);
  return cells;
}

std::vector<Cell> Route::waypoints() const {
  if (!has_way()) return {};
  std::vector<Cell> cells = {start};
  for (const Run run : runs)
    cells.push_back(cells.back() + offset(run.move) * static_cast<int>(run.length));
  return cells;
}

std::string Route::moves() const {
  std::string text(static_cast<std::size_t>(steps) * (eight_way ? 3 : 1), ' ');
  char* next = text.data();
  for (const Run run : runs) {
    const std::string_view letters = name(run.move);
    if (!eight_way) {
      next = std::fill_n(next, run.length, letters[0]);
      continue;
    }
    for (unsigned i = 0; i < run.length; ++i, next += letters.size() + 1) {
      next[0] = letters.front();
      next[letters.size() - 1] = letters.back();
    }
  }
  if (eight_way && steps > 0) text.resize(next - text.data() - 1);
  return text;
}

std::string Walk::compact() const {
  if (repeats == 0) return route.moves();
  return message("(", spell_padding(*this), ")*", repeats, route.steps > 0 ? " " : "",
                 route.moves());
}

void Walk::check_spellable() const {
  if (!found() || steps <= kMaxSpelledSteps) return;
  throw std::length_error(message("a walk of ", steps,
                                  " steps is too long to spell out (the limit is ",
                                  kMaxSpelledSteps, "); ask for its compact form"));
}

void Walk::spell(const std::function<void(std::string_view)>& write) const {
  check_spellable();
  constexpr std::int64_t kRepeatsInPiece = 16384;
  const std::string once = spell_padding(*this) + (route.eight_way ? " " : "");
  std::string piece;
  for (std::int64_t i = 0; i < std::min(repeats, kRepeatsInPiece); ++i) piece += once;
  for (std::int64_t left = repeats; left > 0; left -= kRepeatsInPiece) {
    const bool ends_in_space = left <= kRepeatsInPiece && route.eight_way && route.steps == 0;
    write(std::string_view(piece).substr(
        0, std::min(left, kRepeatsInPiece) * once.size() - (ends_in_space ? 1 : 0)));
  }
  write(route.moves());
}

std::string Walk::moves() const {
  std::string text;
  spell([&](std::string_view piece) { text += piece; });
  return text;
}

std::vector<Cell> Walk::cells() const {
  if (!found()) return {};
  check_spellable();
  std::vector<Cell> cells;
  cells.reserve(steps + 1);
  for (std::int64_t i = 0; i < repeats; ++i) {
    cells.push_back(route.start);
    cells.push_back(route.start + offset(padding));
  }
  append_cells(route, cells);
  return cells;
}

std::string Walk::reason() const {
  if (!next_possible) return std::string(describe(status));
  return message(describe(status), "; the next length that works is ", *next_possible);
}

}  // namespace clew
