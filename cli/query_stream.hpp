#pragma once

#include <vector>

#include "clew/input_file.hpp"
#include "clew/queries.hpp"

namespace clew::cli {

/// Reads a file of queries a block at a time, in constant memory.
class QueryStream {
 public:
  QueryStream(const InputFile& file, QueryReader reader);

  [[nodiscard]] const std::string& name() const { return file_.name(); }
  [[nodiscard]] bool is_scenario() const { return reader_.is_scenario(); }

  /// Empty at the end. Every block but the last has the same size, however the bytes arrive.
  void read_block(std::vector<QueryRow>& rows);

  /// For a regular file, its number of rows, going by the length of those read so far.
  [[nodiscard]] std::optional<std::int64_t> expected_rows() const;

 private:
  std::optional<std::string_view> next_line();

  const InputFile& file_;
  std::size_t file_size_;
  QueryReader reader_;
  std::vector<char> buffer_;
  std::string_view unread_;
  bool is_at_end_ = false;
  bool follows_return_ = false;
  std::size_t bytes_read_ = 0;
  std::int64_t rows_read_ = 0;
};

}  // namespace clew::cli
