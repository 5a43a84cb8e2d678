#include "kernels/uniform/corridor_bfs.hpp"

#include "base/vector.hpp"
#include "grid/compass.hpp"

namespace clew {
namespace {

// An entry of the queue is place << 32 | row << 4 | mark. The place is the cell's bit in the floor
// plane, counted from the row above the map, and the mark says how the cell was entered.
using Entry = std::uint64_t;
constexpr unsigned kHow = 7;  // 1 + the move, or kSeed.
constexpr unsigned kSeed = 5;
constexpr unsigned kFromGoal = 8;
constexpr unsigned kMark = kHow | kFromGoal;

CLEW_INLINE std::size_t place_of(Entry entry) { return entry >> 32; }
CLEW_INLINE std::size_t row_of(Entry entry) { return static_cast<std::uint32_t>(entry) >> 4; }

/// Entries for a cell, counted from the row above the map, add up as cells do.
Entry entry_of(Cell cell, std::int64_t row_bits, unsigned mark) {
  return (static_cast<Entry>(cell.row * row_bits + cell.col) << 32) +
         static_cast<Entry>(cell.row * 16) + mark;
}

// A pattern has a bit for the floor in each direction, in this order.
constexpr std::array kPatternMoves = {Move::kLeft, Move::kUp, Move::kRight, Move::kDown};

/// Four bits for each way of entering a cell: the pattern of the moves that do not go back.
constexpr unsigned kOnward = [] {
  unsigned table = 15U << 4 * kSeed;
  for (unsigned bit = 0; bit < kPatternMoves.size(); ++bit) {
    table |= (15U ^ 1U << bit) << 4 * (1 + static_cast<unsigned>(opposite(kPatternMoves[bit])));
  }
  return table;
}();

/// Adds the way back from the cell at `place`, which was entered as `mark` says, to a seed.
/// Returns the seed's place.
CLEW_INLINE std::size_t trace(const std::uint8_t* marks, std::ptrdiff_t row_bits, std::size_t place,
                              unsigned mark, std::vector<Run>& runs) {
  const std::array<std::ptrdiff_t, kSeed> back = {0, 1, -1, row_bits, -row_bits};
  std::array<std::uint32_t, 256> piece;  // Each Run as a number, since bit fields invite branches.
  while ((mark & kHow) != kSeed) {
    std::size_t last = 0;
    std::uint32_t run = ((mark & kHow) - 1) ^ 1U;
    for (std::size_t step = 1; step < piece.size() && (mark & kHow) != kSeed; ++step) {
      const std::uint32_t move = ((mark & kHow) - 1) ^ 1U;
      const bool turns = (run & 0xFF) != move;
      last += static_cast<std::size_t>(turns);
      piece[last] = run = ((run & static_cast<std::uint32_t>(all_if(!turns))) | move) + 0x100;
      place += back[mark & kHow];
      mark = marks[place / 2] >> place % 2 * 4;
    }
    append_run(runs, std::bit_cast<Run>(piece[0]).move, std::bit_cast<Run>(piece[0]).length);
    runs.resize(runs.size() + last);
    std::memcpy(runs.data() + (runs.size() - last), &piece[1], last * sizeof(Run));
  }
  return place;
}

}  // namespace

class CorridorBfs::Queue {
 public:
  Queue(Buffer<Entry>& entries, const BitPlane& floor)
      : entries_(entries), floor_(floor), row_bits_(floor.stride() * kWordBits) {
    // A pattern's successors are that of its lowest bit, and then those of the pattern without it.
    for (unsigned pattern = 1; pattern < successors_.size(); ++pattern) {
      const Move move = kPatternMoves[std::countr_zero(pattern)];
      const std::array<Entry, 4>& rest = successors_[pattern & (pattern - 1)];
      successors_[pattern] = {entry_of(offset(move), row_bits_, 1 + static_cast<unsigned>(move)),
                              rest[0], rest[1], rest[2]};
    }
  }

  [[nodiscard]] std::ptrdiff_t row_bits() const { return row_bits_; }

  [[nodiscard]] std::span<const Entry> waiting() const {
    return {entries_.data() + head_, tail_ - head_};
  }
  [[nodiscard]] std::uint64_t taken() const { return dropped_ + head_; }

  /// The number of entries so far, if it still holds them all.
  [[nodiscard]] std::optional<std::size_t> history() const {
    return dropped_ == 0 ? std::optional(tail_) : std::nullopt;
  }

  void seed(std::span<const Cell> cells, unsigned side) {
    entries_.reserve(tail_ + cells.size());
    for (const Cell cell : cells)
      entries_[tail_++] = entry_of(cell + Cell{1, 0}, row_bits_, kSeed | side);
  }

  /// Takes some entries, and returns how many. `visit(entry, waiting)` returns all ones for a new
  /// cell and zero for a known one; `is_done()` ends the search.
  template <std::size_t kBytes, class Visit, class IsDone>
  CLEW_INLINE std::size_t take_some(Visit visit, IsDone is_done) {
    using Entries = Vector<Entry, kBytes>;
    const std::size_t count = make_room();
    const Entry* head = entries_.data() + head_;
    Entry* tail = entries_.data() + tail_;
    const auto* const floor = reinterpret_cast<const std::uint8_t*>(floor_.words(-1));
    const std::ptrdiff_t stride = row_bits_ / 8;
    for (const Entry* const last = head + count; head != last && head != tail && !is_done();) {
      const Entry entry = *head;
      const unsigned is_new = visit(entry, tail - head);
      ++head;
      const std::size_t left = place_of(entry) - 1;
      const auto three = [&](const std::uint8_t* row) CLEW_INLINE_LAMBDA {
        return load<std::uint32_t>(row + left / 8) >> left % 8;
      };
      const unsigned pattern =
          ((three(floor) & 5) | (three(floor - stride) & 2) | (three(floor + stride) & 2) << 2) &
          kOnward >> 4 * (entry & kHow);
      for (int lane = 0; lane < 4; lane += kLanes<Entries>) {
        store(tail + lane, load<Entries>(&successors_[pattern][lane]) + (entry & ~Entry{kHow}));
      }
      tail += std::popcount(pattern) & is_new;
    }
    tail_ = tail - entries_.data();
    const std::size_t first = std::exchange(head_, head - entries_.data());
    return head_ - first;
  }

 private:
  /// Returns how many entries may be taken. Old entries are dropped only once they are so many
  /// that clearing the whole map costs little beside them.
  std::size_t make_room() {
    const std::size_t count =
        std::max<std::size_t>(tail_ - head_, std::min<std::size_t>(taken() + 16, 512));
    if (head_ > floor_.cell_count() / 128 + 2048 && head_ > count) {
      std::copy(entries_.data() + head_, entries_.data() + tail_, entries_.data());
      tail_ -= head_;
      dropped_ += std::exchange(head_, 0);
    }
    entries_.reserve(tail_ + 4 * count);
    return count;
  }

  Buffer<Entry>& entries_;
  const BitPlane& floor_;
  std::ptrdiff_t row_bits_;
  alignas(32) std::array<std::array<Entry, 4>, 16> successors_ = {};  ///< To add, for each pattern.
  std::size_t head_ = 0;
  std::size_t tail_ = 0;
  std::uint64_t dropped_ = 0;
};

void CorridorBfs::clear_marks() {
  std::fill_n(marks_.data(), std::exchange(marked_bytes_, 0), 0);
  for (const Entry entry : queue_.span().first(std::exchange(marked_entries_, 0))) {
    marks_[place_of(entry) / 2] = 0;
  }
}

// Each level holds the starts' entries before the goals', so the first meeting is a shortest one.
Outcome CorridorBfs::find(const BitPlane& floor, std::span<const Cell> starts,
                          std::span<const Cell> goals, Meter& meter, Path& path) {
  clear_marks();
  marks_.reserve_zeroed(floor.word_count() * kWordBits / 2);
  marked_bytes_ = floor.word_count() * kWordBits / 2;
  return on_best_cpu([&](auto bytes) CLEW_INLINE_LAMBDA {
    Queue queue(queue_, floor);
    queue.seed(starts, 0);
    queue.seed(goals, kFromGoal);
    std::uint8_t* const marks = marks_.data();
    std::size_t meeting = 0;
    std::array<unsigned, 2> meeting_marks = {};  // From the starts, and from the goals.
    const auto visit = [&](Entry entry, std::size_t) CLEW_INLINE_LAMBDA {
      const std::size_t place = place_of(entry);
      const unsigned mark = entry & kMark;
      const unsigned both = marks[place / 2];
      const unsigned known = both >> place % 2 * 4 & kMark;
      const auto is_new = static_cast<unsigned>(all_if(known == 0));
      marks[place / 2] = static_cast<std::uint8_t>(both | (mark & is_new) << place % 2 * 4);
      if (((known ^ mark) & ~is_new & kFromGoal) != 0) [[unlikely]] {
        meeting = place;
        meeting_marks = {std::min(known, mark), std::max(known, mark)};
      }
      return is_new;
    };
    const auto has_met = [&]() CLEW_INLINE_LAMBDA { return meeting_marks[0] != 0; };
    const auto differ = [](Entry a, Entry b) { return ((a ^ b) & kFromGoal) != 0; };
    while (!has_met() &&
           std::ranges::adjacent_find(queue.waiting(), differ) != queue.waiting().end()) {
      if (!meter.spend(queue.template take_some<bytes()>(visit, has_met) / 3))
        return Outcome::kGaveUp;
    }
    // One side may have ended with its last entries still to be met.
    if (!has_met()) queue.template take_some<bytes()>(visit, has_met);
    if (const std::optional<std::size_t> entries = queue.history()) {
      marked_entries_ = *entries;
      marked_bytes_ = 0;
    }
    if (!has_met()) return Outcome::kNoRoute;

    const std::size_t start = trace(marks, queue.row_bits(), meeting, meeting_marks[0], path.runs);
    path.start = {static_cast<int>(start / queue.row_bits()) - 1,
                  static_cast<int>(start % queue.row_bits())};
    reverse_runs(path.runs);
    trace(marks, queue.row_bits(), meeting, meeting_marks[1], path.runs);
    return Outcome::kFound;
  });
}

void CorridorBfs::fill(const BitPlane& floor, std::span<const Cell> sources, std::int32_t limit,
                       std::int32_t* distances, Meter& meter) {
  clear_marks();
  on_best_cpu([&](auto bytes) CLEW_INLINE_LAMBDA {
    Queue queue(queue_, floor);
    queue.seed(sources, 0);
    const std::size_t padding = queue.row_bits() - floor.cols();
    std::size_t level_left = sources.size();
    std::int32_t depth = 0;
    const auto visit = [&, cols = std::size_t{1} * floor.cols()](Entry entry,
                                                                 std::size_t waiting) CLEW_INLINE_LAMBDA {
      depth += static_cast<int>(level_left == 0);
      level_left += (waiting & all_if(level_left == 0)) - 1;
      const std::size_t index = place_of(entry) - row_of(entry) * padding - cols;
      const std::int32_t known = distances[index];
      distances[index] = std::min(known, depth);
      return static_cast<unsigned>(all_if(depth < known) & all_if(depth < limit));
    };
    while (!queue.waiting().empty() &&
           meter.spend(queue.template take_some<bytes()>(visit, [] { return false; }) / 3)) {
    }
  });
}

}  // namespace clew
