#include "io/quoted_list.hpp"

#include "base/text.hpp"
#include "io/readers.hpp"

namespace clew {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;
constexpr std::string_view kNoBreakSpace = "\u00A0";

/// Web pages mix up opening and closing quotes, so any of them does for either.
std::size_t quote_size(std::string_view text) {
  for (const std::string_view mark : {"\"", "'", "“", "”", "‘", "’", "„", "″"}) {
    if (text.starts_with(mark)) return mark.size();
  }
  return 0;
}

bool opens_list(char c) { return c == '{' || c == '['; }
bool closes_list(char c) { return c == '}' || c == ']'; }

/// Where a list starts near the top of the text: a bracket, then a quote or another bracket.
std::size_t find_opening(std::string_view text) {
  const std::string_view top = text.substr(0, 2048);
  for (const auto* at = top.begin(); (at = std::find_if(at, top.end(), opens_list)) != top.end();
       ++at) {
    std::string_view rest = trim({at + 1, top.end()});
    while (skip(rest, kNoBreakSpace)) rest = trim(rest);
    if (!rest.empty() && (quote_size(rest) > 0 || opens_list(rest[0]))) return at - top.begin();
  }
  return kNowhere;
}

/// Whether the text starts with a row in quotes, as opposed to a quoted cell or title.
bool starts_with_quoted_row(std::string_view text) {
  text = trim(text.substr(0, 2048));
  if (quote_size(text) == 0) return false;
  text.remove_prefix(quote_size(text));
  std::size_t length = 0;
  for (; !text.empty() && quote_size(text) == 0; text.remove_prefix(character_size(text))) {
    if (is_digit(text[0]) || text[0] == '\n' ||
        (is_letter(text[0]) && std::string_view("ABSEGFX").find(to_upper(text[0])) == kNowhere))
      return false;
    length += text.starts_with("…") ? 3 : 1;
  }
  return length > 1;
}

class ListReader {
 public:
  ListReader(std::string_view text, Arena& arena) : rest_(text), arena_(arena) {}

  /// A list without brackets runs to the end of the text.
  List read(std::size_t opening, bool has_brackets) && {
    skip_words(opening);
    int depth = has_brackets ? 0 : 1;
    do {
      if (rest_.empty()) {
        if (has_brackets) refuse(here(), ": the list has no closing bracket");
        break;
      }
      if (opens_list(rest_[0])) {
        if (++depth > 2) refuse(here(), ": lists are nested too deeply for a map");
        if (depth == 2) start_nested_row();
        take(1);
      } else if (closes_list(rest_[0])) {
        --depth;
        take(1);
      } else if (is_gap()) {
        take(character_size(rest_));
      } else {
        read_item(depth == 2);
      }
    } while (depth > 0);
    if (find_opening(rest_) != kNowhere)
      refuse(here(), ": a second list follows; keep only the map");
    skip_words(rest_.size());
    if (list_.rows.empty()) refuse("the list is empty");
    for (Line& row : list_.rows) row.is_ascii = is_ascii(row.text);
    return std::move(list_);
  }

 private:
  [[nodiscard]] std::string here() const { return place(line_, column_); }

  [[nodiscard]] bool is_gap() const {
    return is_blank(rest_[0]) || rest_[0] == ',' || rest_[0] == ';' ||
           rest_.starts_with(kNoBreakSpace);
  }

  std::string_view take(std::size_t size) {
    const std::string_view taken = rest_.substr(0, size);
    for (const char c : taken) {
      line_ += c == '\n' ? 1 : 0;
      column_ = c == '\n' ? 1 : column_ + ((c & 0xC0) == 0x80 ? 0 : 1);
    }
    rest_.remove_prefix(size);
    return taken;
  }

  void skip_words(std::size_t size) {
    int number = line_;
    for (std::string_view words = take(size); !words.empty(); ++number) {
      const std::string_view text = trim(take_line(words));
      if (!text.empty()) list_.skipped.push_back({number, printable(text)});
    }
  }

  void start_nested_row() {
    if (!list_.is_nested && !list_.rows.empty()) refuse(here(), ": the list mixes rows and lists");
    list_.is_nested = true;
    arena_.emplace_back();
    list_.rows.push_back({{}, line_});
    items_ = 0;
  }

  void read_item(bool is_in_row) {
    if (list_.is_nested != is_in_row) refuse(here(), ": the list mixes rows and lists");
    const bool is_quoted = quote_size(rest_) > 0;
    if (!is_quoted && !is_in_row)
      refuse(here(), ": expected a row in quotes, not ", quote(take_word(rest_)));
    take(quote_size(rest_));
    const int column = column_;
    const char* const first = rest_.data();
    while (!rest_.empty() && (is_quoted ? quote_size(rest_) == 0 && rest_[0] != '\n'
                                        : !is_gap() && !closes_list(rest_[0])))
      take(1);
    const std::string_view item(first, rest_.data());
    if (is_quoted && quote_size(rest_) == 0)
      refuse(place(line_, column), ": a quote is not closed");
    if (is_quoted) take(quote_size(rest_));
    if (!is_in_row) {
      list_.rows.push_back({item, line_, column});
      return;
    }
    std::string& row = arena_.back();
    if (items_++ > 0) row += '\t';
    list_.rows.back().text = row += item;
  }

  std::string_view rest_;
  Arena& arena_;
  List list_;
  int line_ = 1;
  int column_ = 1;
  int items_ = 0;
};

}  // namespace

std::optional<List> find_list(std::string_view text, const ReadOptions& options, Arena& arena) {
  text = without_byte_order_mark(text);
  if ((options.wall + options.floor).find_first_of("{[\"") != kNowhere) return std::nullopt;
  const std::size_t opening = find_opening(text);
  if (opening != kNowhere) return ListReader(text, arena).read(opening, true);
  if (starts_with_quoted_row(text)) return ListReader(text, arena).read(0, false);
  return std::nullopt;
}

}  // namespace clew
