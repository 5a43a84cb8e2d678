#pragma once

#include <span>
#include <vector>

#include "index/contraction.hpp"

namespace clew {

/// A hub, or another corner of the top 65,536, in the low bits under a length. Adding a length and
/// taking the minimum then carry it along.
using Tagged = std::uint64_t;
inline constexpr int kTagBits = 16;
inline constexpr Tagged kNoTagged = ~Tagged{0} / 2;

CLEW_INLINE Tagged tagged(Length length, std::uint32_t tag) { return length << kTagBits | tag; }
CLEW_INLINE std::uint32_t tag_of(Tagged value) { return value & low_bits(kTagBits); }
CLEW_INLINE Length length_of(Tagged value) { return value >> kTagBits; }

/// For each corner at the top of a hierarchy, its distances to a few hubs above it. Any two such
/// corners share a hub on a shortest route between them, so they need no search. Corners are
/// named by rank: 0 was removed last.
class HubLabels {
 public:
  HubLabels() = default;

  /// Labels from the top down, for as long as there are fewer than `most_entries`.
  HubLabels(const Hierarchy& hierarchy, std::span<const std::uint32_t> ranks,
            std::size_t most_entries);

  /// The ranks below this have labels.
  [[nodiscard]] std::uint32_t size() const {
    return static_cast<std::uint32_t>(starts_.size() - 1);
  }
  [[nodiscard]] std::size_t bytes() const;

  /// Sorted by hub. The last is the corner itself.
  [[nodiscard]] CLEW_INLINE std::span<const Tagged> of(std::uint32_t rank) const {
    return {entries_.data() + starts_[rank], entries_.data() + starts_[rank + 1]};
  }

  /// For each entry but the last, which of the corner's arcs leads towards its hub.
  std::span<std::uint16_t> first_arcs(std::uint32_t rank) {
    return {first_arcs_.data() + starts_[rank], first_arcs_.data() + starts_[rank + 1] - 1};
  }

  [[nodiscard]] CLEW_INLINE std::uint16_t first_arc(std::uint32_t rank, std::uint32_t hub) const {
    std::size_t at = starts_[rank];
    for (std::size_t count = starts_[rank + 1] - at; count > 1; count -= count / 2) {
      at += count / 2 & all_if(tag_of(entries_[at + count / 2]) <= hub);
    }
    return first_arcs_[at];
  }

 private:
  std::vector<std::uint32_t> starts_ = {0};
  std::vector<Tagged> entries_;
  std::vector<std::uint16_t> first_arcs_;
};

}  // namespace clew
