#include "io/page.hpp"

#include "base/text.hpp"
#include "io/readers.hpp"

namespace clew {
namespace {

constexpr std::size_t kSampleBytes = 400;

bool is_filler(char c) { return is_blank(c) || c == ',' || c == ';' || c == '"'; }

bool is_empty(const Line& line) { return std::ranges::all_of(line.text, is_filler); }

std::optional<SizeLine> as_size_line(const Line& line) {
  std::string_view text = line.text;
  const auto skip_filler = [&] { text = {std::ranges::find_if_not(text, is_filler), text.end()}; };
  const auto take_number = [&]() -> std::optional<std::int64_t> {
    skip_filler();
    const std::string_view digits(text.begin(), std::ranges::find_if_not(text, is_digit));
    text.remove_prefix(digits.size());
    skip_filler();
    if (digits.empty()) return std::nullopt;
    return parse<std::int64_t>(digits).value_or(std::numeric_limits<std::int64_t>::max());
  };
  const auto is_separator = [](char c) { return c == ',' || c == ';'; };
  const std::optional<std::int64_t> rows = take_number();
  // Two separators so far enclose an empty cell.
  if (std::count_if(line.text.data(), text.data(), is_separator) > 1) return std::nullopt;
  const std::optional<std::int64_t> cols = take_number();
  if (!rows || !cols || !text.empty()) return std::nullopt;
  return SizeLine{*rows, *cols, line.number};
}

}  // namespace

void SizeLine::check_rows(std::size_t count) const {
  if (std::cmp_equal(count, rows)) return;
  refuse(place(number, 1), ": the size line says ", rows, " rows, but there are ", count,
         "; correct or remove it");
}

void SizeLine::check_cols(std::size_t count, int line) const {
  if (std::cmp_equal(count, cols)) return;
  refuse(place(line, std::min<std::int64_t>(static_cast<std::int64_t>(count), cols) + 1),
         ": this row has ", count, " cells, but the size line (line ", number, ") says ", cols,
         "; correct or remove it");
}

Page::Page(std::vector<Line> lines, const IsProse& is_prose, const IsRow& is_row)
    : Page(std::move(lines)) {
  const auto is_around = [&](const Line& line) {
    return is_empty(line) || is_prose(line.text.substr(0, kSampleBytes));
  };
  const auto next_content = [&](std::size_t from) {
    while (from < lines_.size() && is_around(lines_[from])) ++from;
    return from;
  };
  while (last_ > 0 && is_around(lines_[last_ - 1])) --last_;
  first_ = next_content(0);
  for (std::size_t at = 0; at <= first_ && at < lines_.size(); ++at) {
    const std::optional<SizeLine> size = as_size_line(lines_[at]);
    if (!size) continue;
    const std::size_t below = std::min(next_content(at + 1), std::max(last_, at + 1));
    if (is_row(lines_[at], *size, std::span(lines_).subspan(below, std::max(last_, below) - below)))
      break;
    check_shape(size->rows, size->cols);
    size_line_ = size;
    top_ = at + 1;
    first_ = next_content(top_);
    break;
  }
  if (first_ < last_) return;
  // Nothing looks like cells, so the reader is to name the first symbol that it does not know.
  first_ = last_ = lines_.size();
  extend([](const Line& line) { return !is_empty(line); });
  if (size_line_ && first_ == last_) size_line_->check_rows(0);
  if (first_ == last_) refuse("there is no map: the input is empty");
}

std::vector<std::string_view> Page::samples() const {
  constexpr std::size_t kSamples = 8;
  std::vector<std::string_view> samples;
  for (const Line& line : body()) {
    if (!is_empty(line)) samples.push_back(line.text.substr(0, kSampleBytes));
    if (samples.size() == kSamples) break;
  }
  return samples;
}

bool Page::extend(const std::function<bool(const Line&)>& belongs) {
  const std::pair before(first_, last_);
  for (std::size_t at = top_; at < first_; ++at) {
    if (belongs(lines_[at])) first_ = at;
  }
  for (std::size_t at = last_; at < lines_.size(); ++at) {
    if (belongs(lines_[at])) last_ = at + 1;
  }
  return before != std::pair(first_, last_);
}

bool Page::extend_to_size() {
  if (!size_line_ || std::cmp_greater_equal(last_ - first_, size_line_->rows)) return false;
  const std::size_t end = top_ + size_line_->rows;
  if (end < last_ || end > lines_.size()) return false;
  first_ = top_;
  last_ = end;
  return true;
}

std::vector<SkippedLine> Page::skipped() const {
  std::vector<SkippedLine> skipped;
  for (std::size_t at = 0; at < lines_.size(); ++at) {
    if ((at >= first_ && at < last_) || at + 1 == top_ || is_empty(lines_[at])) continue;
    skipped.push_back({lines_[at].number, printable(lines_[at].text)});
  }
  return skipped;
}

bool looks_like_prose(std::string_view line,
                      const std::function<bool(std::string_view)>& is_known) {
  int visible = 0;
  int letters = 0;
  bool has_known = false;
  bool has_word = false;
  while (!line.empty()) {
    const auto ends_word = [](char c) { return !is_letter(c) && (c & 0x80) == 0; };
    const std::string_view word(
        line.begin(), std::find_if(line.begin() + 1, line.end(),
                                   [&](char c) { return ends_word(line[0]) || ends_word(c); }));
    line.remove_prefix(word.size());
    if (is_filler(word[0])) continue;
    int length = 0;
    int known = 0;
    for (std::string_view rest = word; !rest.empty();
         rest.remove_prefix(character_size(rest)), ++length) {
      known += is_known(word) || is_known(rest.substr(0, character_size(rest))) ? 1 : 0;
    }
    visible += length;
    letters += !ends_word(word[0]) || is_digit(word[0]) ? length : 0;
    has_known |= known > 0;
    has_word |= length > 1 && known < length;
  }
  return !has_known || (has_word && 2 * letters >= visible);
}

}  // namespace clew
