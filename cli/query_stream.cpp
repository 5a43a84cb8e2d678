#include "query_stream.hpp"

#include <algorithm>
#include <utility>

#include "interrupt.hpp"
#include "wording.hpp"

namespace clew::cli {
namespace {

constexpr std::size_t kBlockRows = 4096;
constexpr std::size_t kLongestLine = 1 << 18;

}  // namespace

QueryStream::QueryStream(const InputFile& file, QueryReader reader)
    : file_(file), file_size_(file_.size()), reader_(std::move(reader)), buffer_(kLongestLine) {}

std::optional<std::string_view> QueryStream::next_line() {
  for (;;) {
    if (follows_return_ && !unread_.empty()) {
      if (unread_.starts_with('\n')) unread_.remove_prefix(1);
      follows_return_ = false;
    }
    const auto* const end =
        std::ranges::find_if(unread_, [](char c) { return c == '\n' || c == '\r'; });
    const std::string_view line(unread_.begin(), end);
    if (end != unread_.end()) {
      follows_return_ = *end == '\r';
      unread_.remove_prefix(line.size() + 1);
      return line;
    }
    if (is_at_end_) return line.empty() ? std::nullopt : std::optional(std::exchange(unread_, {}));
    if (line.size() == buffer_.size())
      throw InputError(Cause::kDamaged, message("a line is longer than ", kLongestLine, " bytes"));
    std::ranges::copy(line, buffer_.begin());
    InterruptGuard::wait_for_input(file_.descriptor());
    const std::size_t count = file_.read(&buffer_[line.size()], buffer_.size() - line.size());
    unread_ = {buffer_.data(), line.size() + count};
    is_at_end_ = count == 0;
    bytes_read_ += count;
  }
}

void QueryStream::read_block(std::vector<QueryRow>& rows) {
  rows.clear();
  rows.reserve(kBlockRows);
  try {
    for (std::optional<std::string_view> line; rows.size() < kBlockRows && (line = next_line());) {
      if (std::optional<QueryRow> row = reader_.read(*line)) rows.push_back(std::move(*row));
    }
    if (rows.empty()) reader_.finish();
  } catch (const InputError& error) {
    throw error.in(name());
  }
  rows_read_ += std::ssize(rows);
}

std::optional<std::int64_t> QueryStream::expected_rows() const {
  if (is_at_end_) return rows_read_;
  if (file_size_ == 0) return std::nullopt;
  return static_cast<std::int64_t>(static_cast<double>(file_size_) /
                                   static_cast<double>(bytes_read_ - unread_.size()) *
                                   static_cast<double>(rows_read_));
}

}  // namespace clew::cli
