#include "search/replay.hpp"

#include "base/message.hpp"
#include "base/text.hpp"
#include "base/utf8.hpp"

namespace clew {
namespace {

constexpr bool is_separator(char c) {
  return is_blank(c) || c == ',' || c == ';' || c == '"' || c == '\'';
}

std::optional<Move> straight_move(char letter) {
  const std::size_t found = std::string_view("LRUD").find(to_upper(letter));
  return found < kStraightMoves.size() ? std::optional(kStraightMoves[found]) : std::nullopt;
}

class Replayer {
 public:
  Replayer(const Prices& prices, Cell start) : prices_(prices), replay_{start} {}

  Replay follow(std::string_view text) && {
    for (std::size_t open = 0; (open = text.find('(')) != std::string_view::npos;) {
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

  bool step(Move move) {
    const Cell from = replay_.end;
    const Cell to = from + offset(move);
    if (!prices_.allow(from, move)) {
      const BitPlane& floor = prices_.terrain().floor();
      if (!floor.contains(to)) return fail(name(move), " from ", from, " leaves the map");
      if (floor[to]) return fail(name(move), " from ", from, " cuts a corner");
      return fail(name(move), " from ", from,
                  prices_.rules().radius > 0 ? " comes too near a wall at " : " hits a wall at ",
                  to);
    }
    if (replay_.steps == kMostSteps) return fail("there are too many steps");
    replay_.turns += replay_.steps > 0 && move != last_ ? 1 : 0;
    replay_.cost += prices_.of(from, move);
    replay_.end = to;
    ++replay_.steps;
    last_ = move;
    return true;
  }

  /// With 8 moves, a word of a vertical and a horizontal letter is a diagonal.
  [[nodiscard]] std::optional<Move> diagonal_move(std::string_view word) const {
    if (prices_.rules().moves == 4 || word.size() != 2) return std::nullopt;
    const std::optional<Move> one = straight_move(word[0]);
    const std::optional<Move> other = straight_move(word[1]);
    if (!one || !other) return std::nullopt;
    const Move sum = move_along(offset(*one) + offset(*other));
    return is_diagonal(sum) ? std::optional(sum) : std::nullopt;
  }

  bool follow_plain(std::string_view text) {
    while (!text.empty()) {
      const std::string_view word(text.begin(), std::ranges::find_if(text, is_separator));
      text.remove_prefix(std::min(word.size() + 1, text.size()));
      if (const std::optional<Move> diagonal = diagonal_move(word)) {
        if (!step(*diagonal)) return false;
        continue;
      }
      for (std::size_t at = 0; at < word.size(); ++at) {
        const std::optional<Move> move = straight_move(word[at]);
        if (!move)
          return fail(quote(word.substr(at, first_character(word.substr(at)).size)),
                      " is not a move");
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

  const Prices& prices_;
  Replay replay_;
  Move last_ = Move::kLeft;
};

}  // namespace

Replay replay(const Prices& prices, Cell start, std::string_view moves) {
  return Replayer(prices, start).follow(moves);
}

}  // namespace clew
