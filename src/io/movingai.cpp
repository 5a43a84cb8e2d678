#include "base/text.hpp"
#include "io/lines.hpp"
#include "io/map_builder.hpp"
#include "io/readers.hpp"

namespace clew {

Map read_movingai(const Source& source, const ReadOptions& options) {
  std::vector<Line> lines = split_lines(source);
  std::erase_if(lines,
                [](const Line& line) { return line.text.size() < 64 && trim(line.text).empty(); });
  std::optional<std::int64_t> rows;
  std::optional<std::int64_t> cols;
  std::vector<SkippedLine> skipped;
  auto line = lines.begin();
  for (; line != lines.end() && !equal_ignoring_case(trim(line->text), "map"); ++line) {
    std::string_view value = line->text;
    const std::string_view key = take_word(value);
    if (equal_ignoring_case(key, "height")) {
      rows = parse<std::int64_t>(trim(value));
    } else if (equal_ignoring_case(key, "width")) {
      cols = parse<std::int64_t>(trim(value));
    } else if (!equal_ignoring_case(key, "type")) {
      skipped.push_back({line->number, printable(line->text)});
    }
  }
  if (!rows || !cols || line == lines.end()) {
    refuse("a Moving AI map needs the lines 'height N', 'width N' and 'map'");
  }
  check_shape(*rows, *cols);
  const std::span body(line + 1, lines.end());
  if (std::ssize(body) != *rows)
    refuse("the header says ", *rows, " rows, but there are ", body.size());

  Legend legend(Legend::kMovingAi, options);
  MapBuilder builder(*rows, *cols, legend,
                     [&](Cell cell) { return place(body[cell.row].number, cell.col + 1); });
  Pass pass(source);
  for (int row = 0; row < *rows; ++row) {
    const std::string_view codes = trim(body[row].text);
    if (!body[row].is_ascii)
      refuse("line ", body[row].number, ": a Moving AI map holds only ASCII");
    if (std::ssize(codes) != *cols)
      refuse("line ", body[row].number, ": this row has ", codes.size(),
             " cells, but the header says ", *cols);
    builder.add_row(row, codes);
    pass.passed(codes.data());
  }
  Map map = std::move(builder).finish();
  map.layout = "a Moving AI header, then a character a cell";
  map.skipped = std::move(skipped);
  return map;
}

}  // namespace clew
