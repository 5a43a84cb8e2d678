#pragma once

#include <array>
#include <cstdint>

#include "base/bits.hpp"
#include "base/stack.hpp"

namespace clew {

/// A priority queue for whole keys that never fall below the last one taken. Push and pop take
/// constant time, and among equal keys the newest comes first, which drives A* towards its goal.
/// Keys may wrap around. Items stay where they were put until the next reset.
template <class Item>
class BucketQueue {
 public:
  static constexpr std::uint32_t kNone = ~std::uint32_t{0};

  BucketQueue() { heads_.fill(kNone); }

  void reset(std::uint32_t key) {
    for_each_bit(std::exchange(filled_words_, 0), [&](int word) {
      for_each_bit(std::exchange(filled_[word], 0),
                   [&](int bit) { heads_[word * kWordBits + bit] = kNone; });
    });
    entries_.clear();
    key_ = key;
  }

  /// That of the item last taken.
  [[nodiscard]] std::uint32_t key() const { return key_; }
  [[nodiscard]] std::uint32_t size() const { return entries_.size(); }
  [[nodiscard]] std::size_t bytes() const { return entries_.bytes(); }
  CLEW_INLINE Item& operator[](std::uint32_t at) { return entries_[at].item; }

  /// Returns where the item is.
  CLEW_INLINE std::uint32_t push(std::uint32_t key, const Item& item) {
    std::uint32_t& head = heads_[mark(key)];
    return head = entries_.push({item, key, head});
  }

  /// Returns where the first item is, or kNone.
  CLEW_INLINE std::uint32_t pop() {
    for (;;) {
      if (heads_[key_ % kBuckets] == kNone && !advance()) return kNone;
      std::uint32_t& head = heads_[key_ % kBuckets];
      Entry& entry = entries_[head];
      const std::uint32_t at = std::exchange(head, entry.next);
      if (entry.key == key_) [[likely]] {
        return at;
      }
      entry.next = std::exchange(heads_[mark(entry.key)], at);
    }
  }

 private:
  static constexpr unsigned kBuckets = kWordBits * kWordBits;

  struct Entry {
    Item item;
    std::uint32_t key;
    std::uint32_t next;
  };

  /// Marks a key's bucket as filled. A key beyond the ring waits at its far end, a word short of
  /// the current bucket, and moves on when that comes up.
  CLEW_INLINE unsigned mark(std::uint32_t key) {
    const unsigned bucket = (key_ + std::min(key - key_, kBuckets - kWordBits)) % kBuckets;
    filled_[bucket / kWordBits] |= Word{1} << bucket % kWordBits;
    filled_words_ |= Word{1} << bucket / kWordBits;
    return bucket;
  }

  /// Leaves the current bucket, which is empty, for the next filled one.
  CLEW_INLINE bool advance() {
    const auto current = static_cast<int>(key_ % kBuckets / kWordBits);
    filled_[current] &= ~(Word{1} << key_ % kWordBits);
    filled_words_ &= ~(Word{filled_[current] == 0} << current);
    if (filled_words_ == 0) return false;
    const unsigned word =
        static_cast<unsigned>(current + std::countr_zero(std::rotr(filled_words_, current))) %
        kWordBits;
    key_ += (word * kWordBits + std::countr_zero(filled_[word]) - key_) % kBuckets;
    return true;
  }

  Stack<Entry> entries_;
  std::array<std::uint32_t, kBuckets> heads_;
  std::array<Word, kWordBits> filled_ = {};
  Word filled_words_ = 0;
  std::uint32_t key_ = 0;
};

}  // namespace clew
