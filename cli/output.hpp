#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include "clew/output_file.hpp"
#include "clew/text.hpp"

namespace clew::cli {

/// Prints a line on standard error.
void complain(std::string_view text);

/// The same, but only if a person is reading.
void remark(std::string_view text);

/// Which of `extensions` a path ends in, in any case; throws if none.
std::string_view extension_of(const std::string& path,
                              std::initializer_list<std::string_view> extensions);

/// An OutputFile with a buffer.
class Output {
 public:
  Output(const std::string& path, std::span<const FileId> read) : file_(path, read) {}

  [[nodiscard]] const OutputFile& file() const { return file_; }

  template <class... Parts>
  void print(const Parts&... parts) {
    append(buffer_, parts...);
    flush_if_full();
  }

  /// What is yet to be written, for adding to.
  std::string& buffer() { return buffer_; }

  /// For long text, which is not copied.
  void write(std::string_view bytes);

  void flush_if_full() {
    if (buffer_.size() >= kBufferSize) flush();
  }

  void flush();
  void finish();

 private:
  static constexpr std::size_t kBufferSize = 1 << 16;

  OutputFile file_;
  std::string buffer_;
};

}  // namespace clew::cli
