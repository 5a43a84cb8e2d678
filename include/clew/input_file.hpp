#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace clew {

/// All the bytes of a file.
struct FileContents {
  std::string_view bytes;
  bool is_mapped;  ///< A regular file is mapped, not copied.
  std::shared_ptr<const void> owner;
};

/// An open file, or standard input for "-". Failures throw std::system_error.
class InputFile {
 public:
  explicit InputFile(const std::string& path);
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;
  ~InputFile();

  /// For messages.
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] int descriptor() const { return descriptor_; }

  /// The size of a regular file that is still at its beginning, else 0.
  [[nodiscard]] std::size_t size() const;

  /// Waits for some bytes; 0 at the end.
  std::size_t read(char* to, std::size_t most) const;

  /// `inspect` sees what has come so far whenever a long stream has doubled, and may throw.
  [[nodiscard]] FileContents read_all(
      const std::function<void(std::string_view)>& inspect = {}) const;

 private:
  std::string name_;
  int descriptor_;
};

}  // namespace clew
