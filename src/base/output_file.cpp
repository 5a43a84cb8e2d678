#include "clew/output_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <system_error>
#include <utility>

#include "base/drafts.hpp"
#include "base/message.hpp"
#include "base/text.hpp"

namespace clew {
namespace {

namespace fs = std::filesystem;

/// The entries of /proc/PID/fd look like links, but stand for files that somebody has open.
bool is_open_file(const fs::path& path) { return path.string().starts_with("/proc/"); }

/// Follows ordinary links to a name in a real folder. The file itself need not exist.
fs::path resolve(fs::path path) {
  constexpr int kMostLinks = 40;
  for (int links = 0; links < kMostLinks; ++links) {
    std::error_code missing;  // Opening the file will report it.
    const fs::path folder = fs::canonical(fs::absolute(path).parent_path(), missing);
    if (missing) break;
    path = folder / path.filename();
    if (is_open_file(path) || !fs::is_symlink(path, missing)) break;
    path = folder / fs::read_symlink(path);
  }
  return path;
}

/// The descriptor of this process that a name such as /dev/stdout stands for.
std::optional<int> own_descriptor(const fs::path& path) {
  const fs::path folder = path.parent_path();
  if (folder != "/dev/fd" && folder != message("/proc/", getpid(), "/fd")) return std::nullopt;
  return parse<int>(path.filename().string());
}

}  // namespace

std::optional<FileId> FileId::of(int descriptor) {
  struct stat status = {};
  if (fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  return FileId{status.st_dev, status.st_ino};
}

OutputFile::OutputFile(const std::string& path, std::span<const FileId> read)
    : name_(path == "-" ? "standard output" : printable(path)) {
  try {
    const fs::path place = path == "-" ? fs::path() : resolve(path);
    std::error_code missing;
    if (const std::optional<int> own = path == "-" ? STDOUT_FILENO : own_descriptor(place)) {
      descriptor_ = fcntl(*own, F_DUPFD_CLOEXEC, 0);
    } else if (is_open_file(place) || fs::is_other(place, missing)) {
      descriptor_ = open(place.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
    } else {
      open_draft(place);
    }
    check(descriptor_ >= 0);
    if (!id_) id_ = FileId::of(descriptor_);
    if (std::ranges::find(read, id_) != read.end())
      throw std::invalid_argument(name_ + " is an input; choose another name for the output");
  } catch (...) {
    discard();
    throw;
  }
}

void OutputFile::open_draft(const std::string& target) {
  const fs::path folder = fs::path(target).parent_path();
  struct stat status = {};
  const bool exists = stat(target.c_str(), &status) == 0;
  check(exists ? access(target.c_str(), W_OK) == 0
               : errno == ENOENT && stat(folder.c_str(), &status) == 0);
  errno = EISDIR;
  check(!exists || S_ISREG(status.st_mode));
  id_ = {status.st_dev, status.st_ino, exists ? "" : fs::path(target).filename()};
  target_ = target;
  draft_ = folder / ".clew-XXXXXX";
  descriptor_ = create_draft(draft_);
  check(descriptor_ >= 0);
  const mode_t mask = umask(0077);
  umask(mask);
  // Only root may give a file away; for anybody else it becomes their own.
  std::ignore = exists && fchown(descriptor_, status.st_uid, status.st_gid) == 0;
  fchmod(descriptor_, exists ? status.st_mode & 0777 : 0666 & ~mask);
}

OutputFile::~OutputFile() { discard(); }

void OutputFile::discard() {
  if (descriptor_ >= 0) close(descriptor_);
  if (draft_.empty()) return;
  unlink(draft_.c_str());
  forget_draft(draft_);
}

void OutputFile::check(bool succeeded) const {
  if (!succeeded) throw std::system_error(errno, std::generic_category(), name_);
}

void OutputFile::write(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t count = ::write(descriptor_, bytes.data(), bytes.size());
    check(count >= 0);
    bytes.remove_prefix(count);
  }
}

void OutputFile::finish() {
  if (draft_.empty()) return;
  check(close(std::exchange(descriptor_, -1)) == 0);
  check(std::rename(draft_.c_str(), target_.c_str()) == 0);
  forget_draft(draft_);
  draft_.clear();
}

}  // namespace clew
