// ESRI ASCII grids: keys with their values, then the numbers, which may break lines anywhere.

#include <cmath>
#include <map>

#include "base/text.hpp"
#include "io/readers.hpp"
#include "io/text/number_list.hpp"

namespace clew {
namespace {

constexpr std::array<std::string_view, 10> kEsriKeys = {
    "ncols",     "nrows",    "xllcorner", "yllcorner", "xllcenter",
    "yllcenter", "cellsize", "dx",        "dy",        "nodata_value"};

const std::string_view* find_esri_key(std::string_view line) {
  const std::string_view word = take_word(line);
  return std::ranges::find_if(kEsriKeys,
                              [&](std::string_view key) { return equal_ignoring_case(key, word); });
}

double number_in(std::string_view word, const Line& line) {
  if (const std::optional<double> number = parse_number(word)) return *number;
  throw fault(Cause::kDamaged, quote(word), " is not a number").at(line.number);
}

/// Takes the header, and any title above it, off the lines.
std::map<std::string_view, double> take_header(std::span<const Line>& lines,
                                               const ReadOptions& options,
                                               std::vector<SkippedLine>& skipped) {
  const Vocabulary vocabulary(options);
  std::map<std::string_view, double> header;
  for (; !lines.empty(); lines = lines.subspan(1)) {
    const Line& line = lines[0];
    if (const std::string_view* const key = find_esri_key(line.text); key != kEsriKeys.end()) {
      const double value = number_in(trim(trim(line.text).substr(key->size())), line);
      if (!header.emplace(*key, value).second)
        throw fault(Cause::kDamaged, "'", *key, "' is given twice").at(line.number);
    } else if (header.empty() && vocabulary.is_prose(line.text) &&
               !Vocabulary::is_setting(line.text)) {
      skipped.push_back(line.skipped());
    } else if (!trim(line.text).empty()) {
      break;
    }
  }
  return header;
}

}  // namespace

bool is_esri_line(std::string_view line) { return find_esri_key(line) < kEsriKeys.begin() + 2; }

Map read_esri(const Source& source, const ReadOptions& options) {
  constexpr double kUsualNoData = -9999;
  std::vector<SkippedLine> skipped;
  const std::vector<Line> all = split_lines(source, options.skip_lines, skipped);
  std::span<const Line> lines = all;
  std::map<std::string_view, double> header = take_header(lines, options, skipped);
  const auto size = [&](std::string_view key) {
    const double value = header[key];
    if (!(value >= 1) || value != std::trunc(value))
      throw fault(Cause::kDamaged, "an ESRI ASCII grid needs '", key, "', a whole number above 0");
    return static_cast<std::int64_t>(std::min(value, 1e18));
  };
  const std::int64_t rows = size("nrows");
  const std::int64_t cols = size("ncols");
  check_shape(rows, cols);

  NumberList numbers(std::min<std::size_t>(rows * cols, source.bytes.size()) +
                     16 * std::min<std::size_t>(cols, source.bytes.size()));
  Pass pass(source);
  for (const Line& line : lines) {
    pass.passed(line.text.data());
    std::string_view text = trim(line.text);
    if (numbers.add_whole_numbers(text, ' ') || numbers.add_decimals(text, ' ')) continue;
    while (!text.empty()) numbers.add(number_in(take_word(text), line));
  }
  if (std::cmp_not_equal(numbers.size(), rows * cols))
    throw fault(Cause::kWrongSize, "the header says ", rows, " rows of ", cols,
                " values, but there are ", numbers.size(), " values");
  const double no_data = header.try_emplace("nodata_value", kUsualNoData).first->second;
  Map map = read_array(numbers.view(rows, cols), {}, options, no_data);
  append(map.layout, ", with ", no_data, " for no data");
  map.skipped = std::move(skipped);
  return map;
}

}  // namespace clew
