#include "io/text/number_list.hpp"

#include <charconv>

#include "io/text/whole_numbers.hpp"

namespace clew {

std::optional<std::size_t> NumberList::add_whole_numbers(std::string_view line, char separator) {
  std::int32_t* const next = whole_.extend(room_for_numbers(line));
  const std::optional<std::size_t> count = parse_whole_numbers(line, separator, next);
  if (count) whole_.commit(next + *count);
  return count;
}

std::optional<std::size_t> NumberList::add_decimals(std::string_view line, char separator) {
  widen();
  double* const first = reals_.extend(room_for_numbers(line));
  double* next = first;
  for (const char* at = line.begin();;) {
    const auto [end, error] = std::from_chars(at, line.end(), *next++);
    if (error != std::errc{} || (end != line.end() && *end != separator)) return std::nullopt;
    if (end == line.end()) break;
    at = end + 1;
  }
  reals_.commit(next);
  return next - first;
}

void NumberList::add(double number) {
  widen();
  reals_.push(number);
}

void NumberList::widen() {
  if (reals_.empty()) reals_.extend(expected_);
  reals_.commit(std::ranges::copy(whole_.span(), reals_.extend(whole_.size())).out);
  whole_.clear();
}

ArrayView NumberList::view(std::int64_t rows, std::int64_t cols) {
  if (reals_.empty()) return clew::view(whole_.span().data(), rows, cols);
  widen();
  return clew::view(reals_.span().data(), rows, cols);
}

}  // namespace clew
