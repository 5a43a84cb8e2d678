#include "clew/input_file.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "base/buffer.hpp"
#include "clew/text.hpp"

namespace clew {
namespace {

constexpr std::size_t kPiece = std::size_t{4} << 20;

}  // namespace

InputFile::InputFile(const std::string& path)
    : name_(path == "-" ? "standard input" : printable(path)),
      descriptor_(path == "-" ? STDIN_FILENO : open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (descriptor_ < 0) throw std::system_error(errno, std::generic_category(), name_);
}

InputFile::~InputFile() {
  if (descriptor_ != STDIN_FILENO) close(descriptor_);
}

std::size_t InputFile::size() const {
  struct stat status = {};
  const bool is_whole_file = fstat(descriptor_, &status) == 0 && S_ISREG(status.st_mode) &&
                             lseek(descriptor_, 0, SEEK_CUR) == 0;
  return is_whole_file ? status.st_size : 0;
}

std::size_t InputFile::read(char* to, std::size_t most) const {
  const ssize_t count = ::read(descriptor_, to, most);
  if (count < 0) throw std::system_error(errno, std::generic_category(), name_);
  return count;
}

FileContents InputFile::read_all(const std::function<void(std::string_view)>& inspect) const {
  if (const std::size_t length = size(); length > 0) {
    int flags = MAP_PRIVATE;
#ifdef MAP_POPULATE
    if (length <= kPiece) flags |= MAP_POPULATE;
#endif
    void* const mapping = mmap(nullptr, length, PROT_READ, flags, descriptor_, 0);
    if (mapping == MAP_FAILED) throw std::system_error(errno, std::generic_category(), name_);
    return {{static_cast<const char*>(mapping), length}, true, {mapping, [length](void* start) {
                                                                  munmap(start, length);
                                                                }}};
  }
  const auto copy = std::make_shared<Buffer<char>>();
  copy->reserve(kPiece);
  std::size_t length = 0;
  while (const std::size_t count = read(copy->data() + length, copy->size() - length)) {
    length += count;
    if (length == copy->size() && inspect) inspect({copy->data(), length});
    copy->reserve(length + 1);
  }
  return {{copy->data(), length}, false, copy};
}

}  // namespace clew
