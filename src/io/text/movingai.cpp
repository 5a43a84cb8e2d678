#include "base/text.hpp"
#include "io/map_builder.hpp"
#include "io/readers.hpp"
#include "io/text/lines.hpp"

namespace clew {

Map read_movingai(const Source& source, const ReadOptions& options) {
  std::vector<SkippedLine> skipped;
  std::vector<Line> lines = split_lines(source, options.skip_lines, skipped);
  std::erase_if(lines,
                [](const Line& line) { return line.text.size() < 64 && trim(line.text).empty(); });
  std::optional<std::int64_t> rows;
  std::optional<std::int64_t> cols;
  auto line = lines.begin();
  for (; line != lines.end() && !equal_ignoring_case(trim(line->text), "map"); ++line) {
    std::string_view value = line->text;
    const std::string_view key = take_word(value);
    if (equal_ignoring_case(key, "height")) {
      rows = parse<std::int64_t>(trim(value));
    } else if (equal_ignoring_case(key, "width")) {
      cols = parse<std::int64_t>(trim(value));
    } else if (!equal_ignoring_case(key, "type")) {
      if (!Vocabulary(options).is_prose(line->text) || Vocabulary::is_setting(line->text))
        throw fault(Cause::kUnclearLine, quote(line->text), " is no part of a Moving AI header")
            .at(line->number)
            .hint(skip_line(line->number));
      skipped.push_back(line->skipped());
    }
  }
  if (!rows || !cols || line == lines.end()) {
    damaged("a Moving AI map needs the lines 'height N', 'width N' and 'map'");
  }
  check_shape(*rows, *cols);
  const std::span body(line + 1, lines.end());
  if (std::ssize(body) != *rows)
    throw fault(Cause::kWrongSize, "the header says ", *rows, " rows, but there are ", body.size());

  const Legend legend(Legend::kMovingAi, options, CellKind::kCharacter);
  MapBuilder builder(*rows, *cols, legend, [&](Cell cell) {
    return Place{.line = body[cell.row].number, .column = cell.col + 1};
  });
  Pass pass(source);
  for (int row = 0; row < *rows; ++row) {
    const std::string_view codes = trim(body[row].text);
    if (!body[row].is_ascii)
      throw fault(Cause::kDamaged, "a Moving AI map holds only ASCII").at(body[row].number);
    if (std::ssize(codes) != *cols)
      throw fault(Cause::kWrongSize, "this row has ", codes.size(), " cells, but the header says ",
                  *cols)
          .at(body[row].number);
    builder.add_row(row, codes);
    pass.passed(codes.data());
  }
  Map map = std::move(builder).finish();
  map.layout = "a Moving AI header, then a character a cell";
  map.skipped = std::move(skipped);
  return map;
}

}  // namespace clew
