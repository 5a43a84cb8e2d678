#include "io/text/quoted_list.hpp"

#include "base/message.hpp"
#include "base/text.hpp"
#include "base/utf8.hpp"

namespace clew {
namespace {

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

/// Whether the text starts with a row in quotes, as opposed to a quoted cell or title.
bool starts_with_quoted_row(std::string_view text) {
  if (quote_size(text) == 0) return false;
  text.remove_prefix(quote_size(text));
  std::size_t length = 0;
  while (!text.empty() && quote_size(text) == 0) {
    const std::string_view symbol = take_symbol(text);
    if (is_digit(symbol[0]) || (is_letter(symbol[0]) && std::string_view("ABSEGFX").find(to_upper(
                                                            symbol[0])) == std::string_view::npos))
      return false;
    length += symbol == "…" ? 3 : 1;
  }
  return length > 1;
}

class ListReader {
 public:
  ListReader(std::span<const Line> lines, const Vocabulary& vocabulary, Arena& arena, Page& page)
      : lines_(lines), vocabulary_(vocabulary), arena_(arena), page_(page) {}

  bool read() {
    if (!find_start()) return false;
    for (const Line& line : lines_.first(line_)) skip_words(line, line.text);
    skip_words(lines_[line_], {lines_[line_].text.data(), rest_.data()});
    for (int depth = is_bare_ ? 1 : 0; read_token(depth);) {
    }
    for (; line_ < lines_.size(); next_line()) skip_words(lines_[line_], rest_);
    if (page_.rows.empty()) throw fault(Cause::kWrongSize, "there is no map: the list is empty");
    for (Line& row : page_.rows) row.is_ascii = is_ascii(row.text);
    return page_.is_list = true;
  }

 private:
  void next_line() { rest_ = ++line_ < lines_.size() ? lines_[line_].text : ""; }

  /// Goes on to the next thing that is no blank, comma or semicolon. False at the end.
  bool skip_gaps() {
    while (line_ < lines_.size()) {
      rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t,;"), rest_.size()));
      if (skip(rest_, kNoBreakSpace)) continue;
      if (!rest_.empty()) return true;
      next_line();
    }
    return false;
  }

  /// A list starts near the top, with a bracket and then a quote or another bracket. A bare one has
  /// no brackets of its own: each of its lines is a quoted row or a list of cells.
  bool find_start() {
    constexpr std::size_t kTop = 2048;
    std::size_t seen = 0;
    for (std::size_t line = 0; line < lines_.size() && seen < kTop;
         seen += lines_[line++].text.size() + 1) {
      const std::string_view text = trim(lines_[line].text.substr(0, kTop));
      const auto start_at = [&](const char* at) {
        line_ = line;
        rest_ = {at, lines_[line].text.end()};
        return true;
      };
      is_bare_ = is_list_of_cells(line) || (seen == line && starts_with_quoted_row(text));
      if (is_bare_) return start_at(text.data());
      for (const char* at = text.begin();
           (at = std::find_if(at, text.end(), opens_list)) != text.end(); ++at) {
        start_at(at + 1);
        if (skip_gaps() && (quote_size(rest_) > 0 || opens_list(rest_[0]))) return start_at(at);
      }
    }
    return false;
  }

  /// One whole list of single values. A line that holds only a list of rows is not.
  [[nodiscard]] bool is_list_of_cells(std::size_t line) const {
    std::string_view text = trim(lines_[line].text);
    if (text.ends_with(',')) text.remove_suffix(1);
    if (text.size() < 3 || !opens_list(text[0]) || !closes_list(text.back())) return false;
    text = trim(text.substr(1, text.size() - 2));
    const std::string_view cell = text.substr(0, text.find_first_of(" ,"));
    if (quote_size(cell) == 0) return vocabulary_.is_value(cell);
    return line + 1 < lines_.size() &&
           lines_[line + 1].text.find_first_of("[{") != std::string_view::npos;
  }

  /// Returns whether the list goes on.
  bool read_token(int& depth) {
    if (!skip_gaps()) {
      if (is_bare_ && depth == 1) return false;
      throw fault(Cause::kDamaged, "the list has no closing bracket").at(lines_.back().number);
    }
    if (opens_list(rest_[0])) {
      if (++depth > 2) throw damaged("lists are nested too deeply for a map");
      if (depth == 2) start_nested_row();
      rest_.remove_prefix(1);
    } else if (closes_list(rest_[0])) {
      --depth;
      rest_.remove_prefix(1);
    } else if (is_bare_ && depth == 1 && quote_size(rest_) == 0) {
      return false;
    } else {
      read_item(depth == 2);
    }
    return depth > 0;
  }

  [[nodiscard]] int column() const {
    const auto starts_character = [](char c) { return (c & 0xC0) != 0x80; };
    return 1 + static_cast<int>(
                   std::count_if(lines_[line_].text.data(), rest_.data(), starts_character));
  }

  [[nodiscard]] InputError damaged(const std::string& reason) const {
    return fault(Cause::kDamaged, reason).at(lines_[line_].number, column());
  }

  /// Code and words may stand around the list, and one number, such as the steps of a walk.
  void skip_words(const Line& line, std::string_view words) {
    words = trim(words);
    if (is_empty_row(words)) return;
    const bool has_word = std::ranges::any_of(words, is_letter) &&
                          (words.size() < trim(line.text).size() || vocabulary_.is_prose(words) ||
                           words.find_first_of("=`") != std::string_view::npos);
    const bool is_plain = has_word || (words.size() < 5 && parse<int>(words)) ||
                          words.find_first_not_of("`(){}[];, ") == std::string_view::npos;
    if (!is_plain || words.find("[[") != std::string_view::npos ||
        words.find("[\"") != std::string_view::npos ||
        words.find("{\"") != std::string_view::npos) {
      const InputError error =
          fault(Cause::kUnclearLine, quote(words), " looks like cells, but is outside the list")
              .at(line.number);
      throw words.size() < trim(line.text).size() ? error : error.hint(skip_line(line.number));
    }
    page_.skipped.push_back(Line{words, line.number}.skipped());
  }

  void start_nested_row() {
    if (!page_.separator && !page_.rows.empty()) throw damaged("the list mixes rows and lists");
    page_.separator = '\t';
    arena_.emplace_back();
    page_.rows.push_back({{}, lines_[line_].number});
    items_ = 0;
  }

  void read_item(bool is_in_row) {
    if (page_.separator.has_value() != is_in_row) throw damaged("the list mixes rows and lists");
    const bool is_quoted = quote_size(rest_) > 0;
    if (!is_quoted && !is_in_row) throw damaged("expected a row in quotes, not " + quote(rest_));
    rest_.remove_prefix(quote_size(rest_));
    std::size_t size = is_quoted ? 0 : std::min(rest_.find_first_of(" \t,;]}"), rest_.size());
    while (is_quoted && quote_size(rest_.substr(size)) == 0) {
      if (size++ == rest_.size()) throw damaged("a quote is not closed");
    }
    const std::string_view item = rest_.substr(0, size);
    if (is_in_row) {
      page_.rows.back().text = arena_.back().append(items_++ > 0 ? "\t" : "").append(item);
    } else {
      // Counting the columns of a very long line again for each row would take quadratic time.
      page_.rows.push_back({item, lines_[line_].number, page_.rows.size() < 1000 ? column() : 1});
    }
    rest_.remove_prefix(size + (is_quoted ? quote_size(rest_.substr(size)) : 0));
  }

  std::span<const Line> lines_;
  const Vocabulary& vocabulary_;
  Arena& arena_;
  Page& page_;
  std::size_t line_ = 0;
  std::string_view rest_;
  bool is_bare_ = false;
  int items_ = 0;
};

}  // namespace

bool read_list(std::span<const Line> lines, const Vocabulary& vocabulary, Arena& arena,
               Page& page) {
  return vocabulary.named_symbols().find_first_of("{[\"") == std::string::npos &&
         ListReader(lines, vocabulary, arena, page).read();
}

}  // namespace clew
