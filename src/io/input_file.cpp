#include "io/input_file.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdint>
#include <system_error>

#include "base/message.hpp"

namespace clew {
namespace {

constexpr std::size_t kPiece = std::size_t{4} << 20;

}  // namespace

Descriptor::Descriptor(const std::string& path)
    : name_(path == "-" ? "standard input" : printable(path)),
      number_(path == "-" ? STDIN_FILENO : open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (number_ < 0) throw std::system_error(errno, std::generic_category(), name_);
}

Descriptor::~Descriptor() {
  if (number_ != STDIN_FILENO) close(number_);
}

std::size_t Descriptor::size() const {
  struct stat status = {};
  const bool is_whole_file =
      fstat(number_, &status) == 0 && S_ISREG(status.st_mode) && lseek(number_, 0, SEEK_CUR) == 0;
  return is_whole_file ? status.st_size : 0;
}

std::size_t Descriptor::read(char* to, std::size_t most) const {
  const ssize_t count = ::read(number_, to, most);
  if (count < 0) throw std::system_error(errno, std::generic_category(), name_);
  return count;
}

InputFile::InputFile(const Descriptor& file, const std::function<void(std::string_view)>& inspect) {
  std::size_t size = file.size();
  if (size > 0) {
    int flags = MAP_PRIVATE;
#ifdef MAP_POPULATE
    if (size <= kPiece) flags |= MAP_POPULATE;
#endif
    void* const mapping = mmap(nullptr, size, PROT_READ, flags, file.number(), 0);
    if (mapping == MAP_FAILED) throw std::system_error(errno, std::generic_category(), file.name());
    mapping_ = mapping;
    bytes_ = {static_cast<const char*>(mapping), size};
    return;
  }
  copy_.reserve(kPiece);
  while (const std::size_t count = file.read(copy_.data() + size, copy_.size() - size)) {
    size += count;
    if (size == copy_.size() && inspect) inspect({copy_.data(), size});
    copy_.reserve(size + 1);
  }
  bytes_ = {copy_.data(), size};
}

InputFile::~InputFile() {
  if (mapping_ != nullptr) munmap(mapping_, bytes_.size());
}

void Pass::passed(const char* position) {
  const std::size_t offset = reinterpret_cast<std::uintptr_t>(position) -
                             reinterpret_cast<std::uintptr_t>(source_.bytes.data());
  if (!source_.is_mapped || offset > source_.bytes.size() || offset < released_ + kPiece) return;
  const std::size_t length = (offset - released_) / kPiece * kPiece;
  madvise(const_cast<char*>(source_.bytes.data()) + released_, length, MADV_DONTNEED);
  released_ += length;
}

}  // namespace clew
