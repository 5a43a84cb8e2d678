#pragma once

#include <span>

#include "base/stack.hpp"
#include "moves/movement.hpp"

namespace clew {

/// A slow flood from one end of a route, beside the search for it. If that end is walled in, it
/// finds that out in time with the size of its pocket rather than with that of the map.
class Pocket {
 public:
  void begin(const Movement& movement, bool is_backwards, std::span<const Cell> seeds,
             std::span<const Cell> targets) {
    movement_ = &movement;
    is_backwards_ = is_backwards;
    seeds_ = seeds;
    targets_ = targets;
    head_ = kNotBegun;
  }

  /// Floods until `cells` have been taken in all. Returns true if it has run dry without meeting a
  /// target.
  bool is_shut(std::size_t cells) {
    if (targets_.size() + seeds_.size() > cells || head_ == kOpen) return false;
    const BitPlane& floor = movement_->terrain().floor();
    const auto word_of = [&](Cell cell) {
      return static_cast<std::uint32_t>(floor.row_start(cell.row) + cell.col / kWordBits);
    };
    const auto has = [&](Cell cell) {
      return (marks_[word_of(cell)] >> cell.col % kWordBits & 1) != 0;
    };
    const auto add = [&](Cell cell) {
      if (has(cell)) return;
      queue_.push({cell, word_of(cell)});
      set_bit(&marks_[word_of(cell)], cell.col % kWordBits, true);
    };
    if (head_ == kNotBegun) {
      for (const Entry& entry : queue_.span()) marks_[entry.word] = 0;
      queue_.clear();
      marks_.reserve_zeroed(floor.word_count());
      std::ranges::for_each(seeds_, add);
      head_ = 0;
    }
    const Movement movement = is_backwards_ ? movement_->reversed() : *movement_;
    for (; head_ < std::min<std::size_t>(queue_.size(), cells); ++head_) {
      const Cell cell = queue_[head_].cell;
      for_each_bit(movement.steps_from(cell),
                   [&](int move) { add(cell + offset(static_cast<Move>(move))); });
    }
    if (std::ranges::any_of(targets_, has)) head_ = kOpen;
    return head_ == queue_.size();
  }

  /// Around the cells so far.
  [[nodiscard]] Box box() const {
    Box all = {queue_[0].cell, queue_[0].cell};
    for (const Entry& entry : queue_.span()) all = all.with({entry.cell, entry.cell});
    return all;
  }

 private:
  static constexpr std::size_t kNotBegun = SIZE_MAX;
  static constexpr std::size_t kOpen = SIZE_MAX - 1;

  struct Entry {
    Cell cell;
    std::uint32_t word;
  };

  const Movement* movement_ = nullptr;
  bool is_backwards_ = false;
  std::span<const Cell> targets_;
  std::span<const Cell> seeds_;
  Buffer<Word> marks_;
  Stack<Entry> queue_;
  std::size_t head_ = kNotBegun;
};

}  // namespace clew
