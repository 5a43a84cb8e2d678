#include "check/replay.hpp"

#include "base/heartbeat.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "base/utf8.hpp"
#include "moves/step_rules.hpp"

namespace clew {
namespace {

constexpr bool is_separator(char c) {
  return is_blank(c) || std::string_view(",;\"'[](){}").find(c) != std::string_view::npos;
}

/// Takes the name of a straight move off the text: a word, a letter or an arrow.
std::optional<Move> take_move(std::string_view& text) {
  // The usual answer is a string of the four letters, and no word starts with two of them.
  const auto letter = [&](std::size_t at) {
    constexpr std::array kLetters = {'L', 'R', 'U', 'D'};
    return std::ranges::find(kLetters, at < text.size() ? to_upper(text[at]) : ' ') -
           kLetters.begin();
  };
  if (const auto move = letter(0); move < 4 && letter(1) < 4) {
    text.remove_prefix(1);
    return kStraightMoves[move];
  }
  constexpr std::array<std::array<std::string_view, 4>, 6> kNames = {
      {{"left", "right", "up", "down"},
       {"west", "east", "north", "south"},
       {"L", "R", "U", "D"},
       {"W", "E", "N", "S"},
       {"<", ">", "^", "v"},
       {"←", "→", "↑", "↓"}}};
  for (const auto& names : kNames) {
    for (std::size_t move = 0; move < names.size(); ++move) {
      if (!equal_ignoring_case(text.substr(0, names[move].size()), names[move])) continue;
      text.remove_prefix(names[move].size());
      return kStraightMoves[move];
    }
  }
  return std::nullopt;
}

class Replayer {
 public:
  Replayer(const Movement& movement, Cell start) : movement_(movement), replay_{start} {}

  Replay visit(std::span<const Cell> cells) && {
    for (const Cell& cell : cells) {
      const Cell way = cell - replay_.end;
      const int length = std::max(std::abs(way.row), std::abs(way.col));
      if (length == 0 && &cell == cells.data()) continue;
      const Move move = move_along(way);
      if (length == 0 || offset(move) * length != way ||
          (is_diagonal(move) && movement_.rules().moves == 4)) {
        fail("no move leads from ", replay_.end, " to ", cell);
        break;
      }
      for (int done = 0; done < length && step(move);) ++done;
      if (!replay_.fault.empty()) break;
    }
    return replay_;
  }

  Replay follow(std::string_view text) && {
    const bool is_compact = text.find('*') != std::string_view::npos;
    for (std::size_t open = 0; is_compact && (open = text.find('(')) != std::string_view::npos;) {
      if (!follow_plain(text.substr(0, open))) return replay_;
      text.remove_prefix(open);
      if (!follow_repeat(text)) return replay_;
    }
    follow_plain(text);
    return replay_;
  }

 private:
  template <class... Parts>
  bool fail(const Parts&... parts) {
    replay_.fault = message(parts...);
    return false;
  }

  /// Why a step between floor cells is not allowed.
  [[nodiscard]] std::string_view complaint_about(Cell from, Move move) const {
    const Terrain& terrain = movement_.terrain();
    const Rules& rules = movement_.rules();
    for (const StepRule* rule : kStepRules) {
      if (can_step(terrain.floor(), rules.corners, from, move) &&
          rule->traits(terrain, rules).has(Trait::kBarredSteps) &&
          (rule->bars(terrain, rules, from.row, from.col / kWordBits, move) >>
               from.col % kWordBits &
           1) != 0)
        return rule->complaint;
    }
    return "cuts a corner";
  }

  bool step(Move move) {
    const Cell from = replay_.end;
    const Cell to = from + offset(move);
    if (!movement_.allows(from, move)) {
      const BitPlane& floor = movement_.terrain().floor();
      if (!floor.contains(to)) return fail(name(move), " from ", from, " leaves the map");
      if (floor[to]) return fail(name(move), " from ", from, " ", complaint_about(from, move));
      return fail(name(move), " from ", from,
                  movement_.rules().radius > 0 ? " comes too near a wall at " : " hits a wall at ",
                  to);
    }
    if (replay_.steps == kMostSteps) return fail("there are too many steps");
    replay_.turns += replay_.steps > 0 && move != last_ ? 1 : 0;
    replay_.cost += movement_.price(from, move);
    replay_.end = to;
    ++replay_.steps;
    last_ = move;
    return true;
  }

  /// With 8 moves, a word of a vertical and a horizontal move is a diagonal, as in UL or up-left.
  [[nodiscard]] std::optional<Move> diagonal_move(std::string_view word) const {
    if (movement_.rules().moves == 4) return std::nullopt;
    constexpr std::array<std::string_view, 4> kArrows = {"↖", "↘", "↗", "↙"};
    if (const auto* const arrow = std::ranges::find(kArrows, word); arrow != kArrows.end())
      return kAllMoves[4 + (arrow - kArrows.begin())];
    const std::optional<Move> one = take_move(word);
    std::ignore = skip(word, "-") || skip(word, "_");
    const std::optional<Move> other = take_move(word);
    if (!one || !other || !word.empty()) return std::nullopt;
    const Move sum = move_along(offset(*one) + offset(*other));
    return is_diagonal(sum) ? std::optional(sum) : std::nullopt;
  }

  bool follow_plain(std::string_view text) {
    while (!text.empty()) {
      std::string_view word(text.begin(), std::ranges::find_if(text, is_separator));
      text.remove_prefix(std::min(word.size() + 1, text.size()));
      if (const std::optional<Move> diagonal = diagonal_move(word)) {
        if (!step(*diagonal)) return false;
        continue;
      }
      while (!word.empty()) {
        if (skip(word, "->") || skip(word, "-")) continue;
        const std::optional<Move> move = take_move(word);
        if (!move) return fail(quote(take_symbol(word)), " is not a move");
        if (!step(*move)) return false;
      }
    }
    return true;
  }

  /// Takes "(moves)*count" off the text.
  bool follow_repeat(std::string_view& text) {
    const std::size_t close = text.find(")*");
    const std::string_view rest = text.substr(std::min(close, text.size() - 1) + 1);
    const std::string_view digits =
        rest.empty() ? rest
                     : std::string_view(rest.begin() + 1,
                                        std::find_if_not(rest.begin() + 1, rest.end(), is_digit));
    const std::optional<std::int64_t> count = parse<std::int64_t>(digits);
    if (!count) return fail(quote(text), " is not of the form (RL)*4");
    const std::string_view body = text.substr(1, close - 1);
    text = {digits.end(), text.end()};
    for (std::int64_t done = 1; done <= *count; ++done) {
      const Replay before = replay_;
      heartbeat(body.size());
      if (!follow_plain(body)) return false;
      if (done > 1 && replay_.end == before.end) return repeat(before, *count - done);
    }
    return true;
  }

  /// Counts all that happened since `before` another `times` times.
  bool repeat(const Replay& before, std::int64_t times) {
    const std::int64_t steps = replay_.steps - before.steps;
    if (steps > 0 && times > (kMostSteps - replay_.steps) / steps)
      return fail("there are too many steps");
    replay_.steps += steps * times;
    replay_.turns += (replay_.turns - before.turns) * times;
    replay_.cost += (replay_.cost - before.cost) * static_cast<double>(times);
    return true;
  }

  static constexpr std::int64_t kMostSteps = std::numeric_limits<std::int64_t>::max();

  const Movement& movement_;
  Replay replay_;
  Move last_ = Move::kLeft;
};

}  // namespace

Replay replay(const Movement& movement, Cell start, const Claim& claim) {
  Replay replayed = claim.cells.empty() ? Replayer(movement, start).follow(claim.moves)
                                        : Replayer(movement, start).visit(claim.cells);
  replayed.cost = movement.in_units(replayed.cost);
  return replayed;
}

}  // namespace clew
