#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include "base/message.hpp"

namespace clew::cli {

/// Prints a line on standard error.
void complain(std::string_view text);

/// The same, but only if a person is reading.
void remark(std::string_view text);

/// Which of `extensions` a path ends in, in any case; throws if none.
std::string_view extension_of(const std::string& path,
                              std::initializer_list<std::string_view> extensions);

/// Standard output, or a file that appears whole or not at all: it is written beside its place,
/// and only finish() moves it there. Failures throw std::system_error.
class Output {
 public:
  /// "-" is standard output.
  explicit Output(const std::string& path = "-");
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  ~Output();

  template <class... Parts>
  void print(const Parts&... parts) {
    append(buffer_, parts...);
    if (buffer_.size() >= kBufferSize) flush();
  }

  /// For long text, which is not copied.
  void write(std::string_view bytes);

  void flush();
  void finish();

 private:
  static constexpr std::size_t kBufferSize = 1 << 16;

  void send(std::string_view bytes) const;
  void check(bool succeeded) const;

  std::string name_;
  std::string target_;
  std::string temporary_;
  int descriptor_ = -1;
  std::string buffer_;
};

}  // namespace clew::cli
