#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace clew {

/// Which regular file something is, by whatever name, link or descriptor it was reached.
struct FileId {
  std::uint64_t device = 0;
  std::uint64_t number = 0;
  std::string name =
      {};  ///< Only for a file that does not exist yet; the numbers are its folder's.

  friend bool operator==(const FileId&, const FileId&) = default;

  /// Nothing for a device, a pipe or a socket, where no data can be overwritten.
  static std::optional<FileId> of(int descriptor);
};

/// A place to write an answer. Failures throw std::system_error.
///
/// A regular file appears whole or not at all: it is written beside its place, and finish() moves
/// it there with the mode of the file that it replaces. While such a draft exists, a signal that
/// would end the process removes it first. Anything else, such as a pipe or /dev/stdout, is
/// written where it stands, after what it already holds.
class OutputFile {
 public:
  /// "-" is standard output. Throws std::invalid_argument for any of the files that were `read`.
  explicit OutputFile(const std::string& path, std::span<const FileId> read = {});
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  /// For messages.
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] const std::optional<FileId>& id() const { return id_; }
  [[nodiscard]] bool replaces_a_file() const { return !target_.empty(); }

  void write(std::string_view bytes) const;
  void finish();

 private:
  void open_draft(const std::string& target);
  void check(bool succeeded) const;
  void discard();

  std::string name_;
  std::optional<FileId> id_;
  std::string target_;
  std::string draft_;
  int descriptor_ = -1;
};

}  // namespace clew
