// The keys of a ROS map. Parsing YAML is a codec's work, so each line here is a key and its values.

#include "base/text.hpp"
#include "target.hpp"

void clew::fuzz(unsigned choice, std::string_view bytes) {
  YamlKeys keys;
  while (!bytes.empty()) {
    std::string_view line = take_line(bytes);
    std::vector<std::string>& values = keys[std::string(take_word(line))];
    for (std::string_view word; !(word = take_word(line)).empty();) values.emplace_back(word);
  }
  const auto picture = decode_pnm({"P2 4 2 255 0 50 99 100 101 205 254 255"});
  const Map map = read_ros(RosDescription(keys), *picture,
                           {.costs = (choice & 8U) != 0, .allow_unknown = (choice & 1U) != 0});
  try {
    const Frame frame = map.frame.value_or(Frame{});
    require(map.grid.contains(frame.cell_at(frame.centre_of({1, 2}))));
  } catch (const std::out_of_range&) {
    return;  // Far from the origin, a small cell is lost in rounding.
  }
}
