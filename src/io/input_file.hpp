#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "base/buffer.hpp"

namespace clew {

/// An open file, or standard input for "-". Failures throw std::system_error.
class Descriptor {
 public:
  explicit Descriptor(const std::string& path);
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor();

  /// For messages.
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] int number() const { return number_; }

  /// The size of a regular file that is still at its beginning, else 0.
  [[nodiscard]] std::size_t size() const;

  /// Waits for some bytes; 0 at the end.
  std::size_t read(char* to, std::size_t most) const;

 private:
  std::string name_;
  int number_;
};

/// All the bytes of a file. A regular file is mapped, not copied.
class InputFile {
 public:
  /// `inspect` sees what has come so far whenever a long stream has doubled, and may throw.
  explicit InputFile(const Descriptor& file,
                     const std::function<void(std::string_view)>& inspect = {});
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;
  ~InputFile();

  [[nodiscard]] std::string_view bytes() const { return bytes_; }
  [[nodiscard]] bool is_mapped() const { return mapping_ != nullptr; }

 private:
  void* mapping_ = nullptr;
  Buffer<char> copy_;
  std::string_view bytes_;
};

/// Bytes to parse.
struct Source {
  std::string_view bytes;
  bool is_mapped = false;
};

/// Follows one pass over a source, and hands the pages behind it back to the system, so that a
/// huge file is never in memory at once. They come back from the file if they are read again.
class Pass {
 public:
  explicit Pass(const Source& source) : source_(source) {}

  /// `position` may point anywhere; outside the source it is ignored.
  void passed(const char* position);

 private:
  Source source_;
  std::size_t released_ = 0;
};

}  // namespace clew
