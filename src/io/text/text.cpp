// Text that is no format of its own: symbols, or a table of masks or costs.

#include <algorithm>

#include "base/utf8.hpp"
#include "io/readers.hpp"

namespace clew {
namespace {

Map read_cells(const Source& source, Page& page, const ReadOptions& options) {
  const bool is_numbers = options.costs && page.separator;
  check_options(options, is_numbers ? "numbers" : page.separator ? "table" : "text");
  try {
    Map map =
        is_numbers ? read_numbers(source, page, options) : read_symbols(source, page, options);
    map.format = is_numbers ? "numbers" : page.separator ? "table" : "text";
    map.skipped = std::move(page.skipped);
    std::ranges::sort(map.skipped, {}, &SkippedLine::number);
    return map;
  } catch (const InputError& error) {
    throw page.with_doubts(error, options);
  }
}

}  // namespace

Map read_text(const Source& source, const ReadOptions& options) {
  Arena arena;
  Page page = read_page(source, options, arena);
  return read_cells(source, page, options);
}

Map read_rows(std::span<const std::string> rows, const ReadOptions& options) {
  if (!options.format.empty() && options.format != "text")
    throw fault(Cause::kBadOption, "must be 'text' for a list of rows").about("format");
  if (!options.skip_lines.empty())
    throw fault(Cause::kBadOption, "does not apply to a list of rows").about("skip_lines");
  Page page = {.rows = {}, .is_list = true};
  for (const std::string& row : rows) {
    page.rows.push_back({row, static_cast<int>(page.rows.size() + 1), 1, is_ascii(row)});
    if (!page.rows.back().is_ascii) require_utf8(row, page.rows.back().number);
  }
  Map map = read_cells({}, page, options);
  map.keeps_margin = options.keep_margin;
  return map;
}

}  // namespace clew
