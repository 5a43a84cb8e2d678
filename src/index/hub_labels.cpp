#include "index/hub_labels.hpp"

#include "base/heartbeat.hpp"

namespace clew {

HubLabels::HubLabels(const Hierarchy& hierarchy, std::span<const std::uint32_t> ranks,
                     std::size_t most_entries) {
  const std::size_t most_ranks = std::min(ranks.size(), std::size_t{1} << kTagBits);
  std::vector<Tagged> best(most_ranks, kNoTagged);  // For each hub; tagged with the first arc.
  std::vector<std::uint32_t> hubs;
  for (std::uint32_t rank = 0; rank < most_ranks && entries_.size() < most_entries; ++rank) {
    const auto& arcs = hierarchy.arcs[hierarchy.order[ranks.size() - 1 - rank]];
    hubs.clear();
    for (std::uint32_t arc = 0; arc < arcs.size(); ++arc) {
      const std::span<const Tagged> label = of(ranks[arcs[arc].to]);
      if (length_of(best[tag_of(label.back())]) <= arcs[arc].length) continue;
      for (const Tagged entry : label) {
        Tagged& known = best[tag_of(entry)];
        if (known == kNoTagged) hubs.push_back(tag_of(entry));
        known = std::min(known, tagged(arcs[arc].length + length_of(entry), arc));
      }
    }
    if (std::ranges::any_of(hubs, [&](auto hub) { return length_of(best[hub]) >= kLongest; }))
      break;

    // A hub is needed only if no higher one is on an equally short way to it.
    heartbeat(hubs.size() * hubs.size() / 16 + 16);
    std::ranges::sort(hubs);
    for (const std::uint32_t hub : hubs) {
      const Length length = length_of(best[hub]);
      const std::span<const Tagged> above = of(hub).first(of(hub).size() - 1);
      if (std::any_of(above.rbegin(), above.rend(), [&](Tagged entry) {
            return length_of(best[tag_of(entry)]) + length_of(entry) <= length;
          })) {
        continue;
      }
      entries_.push_back(tagged(length, hub));
      first_arcs_.push_back(static_cast<std::uint16_t>(tag_of(best[hub])));
    }
    for (const std::uint32_t hub : hubs) best[hub] = kNoTagged;
    entries_.push_back(tagged(0, rank));
    first_arcs_.push_back(0);
    starts_.push_back(static_cast<std::uint32_t>(entries_.size()));
  }
  entries_.shrink_to_fit();
  first_arcs_.shrink_to_fit();
}

std::size_t HubLabels::bytes() const {
  return std::span(starts_).size_bytes() + std::span(entries_).size_bytes() +
         std::span(first_arcs_).size_bytes();
}

}  // namespace clew
