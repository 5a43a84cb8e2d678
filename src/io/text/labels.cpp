// The names of a table's columns and rows, as pandas, R and spreadsheets write them.

#include "base/message.hpp"
#include "base/text.hpp"
#include "io/text/page.hpp"

namespace clew {
namespace {

using Texts = std::span<const std::string_view>;

/// Whether these are 0, 1, 2 and so on, or the same from another `first`.
bool counts_from(Texts cells, int first) {
  return std::ranges::all_of(cells,
                             [&](std::string_view cell) { return parse<int>(cell) == first++; });
}

bool counts(Texts cells) { return counts_from(cells, 0) || counts_from(cells, 1); }

/// A, B, C or V1, V2, V3: names that differ only in counting up at their ends.
bool is_series(Texts names) {
  return names.size() > 1 && !names[0].empty() && !is_digit(names[0][0]) &&
         names[0].size() == names[1].size() &&
         names[0].starts_with(names[1].substr(0, names[1].size() - 1)) &&
         names[0].back() + 1 == names[1].back();
}

class LabelFinder {
 public:
  LabelFinder(Page& page, const ReadOptions& options, const Vocabulary& vocabulary)
      : page_(page),
        options_(options),
        vocabulary_(vocabulary),
        separator_(page.separator.value_or(',')),
        top_(std::ranges::find_if_not(page.rows, is_empty_row, &Line::text)) {
    if (top_ == page.rows.end()) return;
    names_ = filled_cells(top_->text, separator_);
    for (auto row = top_ + 1; row != page.rows.end(); ++row) {
      const bool is_first = leading_.empty();
      // Only a column that still looks like labels is worth following down a long file.
      if (leading_.size() > 2 && !counts(Texts(leading_).first(3)) &&
          !are_words(Texts(leading_).first(3)))
        break;
      if (is_empty_row(row->text)) continue;
      const auto cells = filled_cells(is_first ? row->text : row->text.substr(0, 100), separator_);
      if (is_first) below_ = cells;
      leading_.push_back(cells.empty() ? "" : cells[0]);
    }
  }

  void remove() {
    if (names_.empty()) return;
    const bool has_header = options_.header ? *options_.header : finds_header();
    page_.has_row_labels =
        options_.row_labels ? *options_.row_labels : finds_row_labels(has_header);
    if (has_header) {
      page_.skipped.push_back(top_->skipped());
      page_.rows.erase(page_.rows.begin(), top_ + 1);
    }
    if (std::ranges::all_of(page_.rows, is_empty_row, &Line::text))
      throw fault(Cause::kWrongSize, "there is no map: the table has only a header");
    if (page_.has_row_labels) std::ranges::for_each(page_.rows, [&](Line& row) { cut_label(row); });
  }

 private:
  [[nodiscard]] bool are_words(Texts cells) const {
    return std::ranges::none_of(
               cells,
               [&](std::string_view cell) { return cell.empty() || vocabulary_.is_value(cell); }) &&
           std::ranges::adjacent_find(cells) == cells.end();
  }

  /// With row labels, the header's first cell is empty or missing.
  [[nodiscard]] bool lacks_a_corner() const {
    return names_[0].empty() || names_.size() + 1 == below_.size();
  }

  [[nodiscard]] bool finds_header() const {
    if (below_.empty()) return false;
    const Texts names = Texts(names_).subspan(names_[0].empty() ? 1 : 0);
    const bool has_labels = counts(leading_) || are_words(leading_);
    const bool is_alphabet = is_series(names) && names.size() > 2 && is_series(names.subspan(1));
    const auto is_number = [](std::string_view cell) { return parse_number(cell).has_value(); };
    if (is_alphabet ||
        (are_words(names) && (is_series(names) || std::ranges::any_of(below_, is_number))))
      return names_.size() == below_.size() || (lacks_a_corner() && has_labels);
    if (has_labels && ((lacks_a_corner() && counts(names)) ||
                       (are_words(names.first(1)) && names.size() > 2 && counts(names.subspan(1)))))
      return true;
    const bool counts_up = counts_from(names_, 0) || (options_.costs && is_series(names_));
    if (!counts_up || names_.size() < (options_.costs ? 2 : 3)) return false;
    throw fault(Cause::kUnclearLine, "this row counts up, so it may name the columns")
        .at(top_->number)
        .hint({"header", true}, "if it does")
        .hint({"header", false});
  }

  [[nodiscard]] bool finds_row_labels(bool has_header) const {
    if (below_.size() < 2) return false;
    const bool numbers_columns =
        names_.size() > 2 && !counts(names_) && counts(Texts(names_).subspan(1));
    if (has_header &&
        (lacks_a_corner() || numbers_columns || (leading_.size() > 1 && are_words(leading_))))
      return true;
    const bool may_be_labels =
        has_header
            ? leading_.size() > 1 && counts(leading_) && !is_series(names_) && !counts(names_)
            : leading_.size() > 1 && names_[0] == "0" && counts_from(leading_, 1);
    if (!may_be_labels) return false;
    throw fault(Cause::kUnclearLine, "the first column counts up, so it may number the rows")
        .at(top_->number, 1)
        .hint({"row_labels", true}, "if it does")
        .hint({"row_labels", false});
  }

  void cut_label(Line& row) const {
    std::string_view rest = trim(row.text);
    if (separator_ == ' ') {
      take_word(rest);
    } else {
      const std::size_t quoted = rest.starts_with('"') ? rest.find('"', 1) : 0;
      const std::size_t end = row.text.find(separator_, std::min(quoted, rest.size()));
      rest = end == std::string_view::npos ? "" : row.text.substr(end + 1);
    }
    row.text = rest;
    row.column = 2;
  }

  Page& page_;
  const ReadOptions& options_;
  const Vocabulary& vocabulary_;
  char separator_;
  std::vector<Line>::iterator top_;
  std::vector<std::string_view> names_;    ///< The cells of the first row,
  std::vector<std::string_view> below_;    ///< those of the second,
  std::vector<std::string_view> leading_;  ///< and the first cell of each from there on.
};

}  // namespace

void remove_labels(Page& page, const ReadOptions& options, const Vocabulary& vocabulary) {
  LabelFinder(page, options, vocabulary).remove();
}

}  // namespace clew
