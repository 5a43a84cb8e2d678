#include "io/source.hpp"

#include <sys/mman.h>

#include <cstdint>

namespace clew {

void Pass::passed(const char* position) {
  constexpr std::size_t kRelease = std::size_t{4} << 20;
  const std::size_t offset = reinterpret_cast<std::uintptr_t>(position) -
                             reinterpret_cast<std::uintptr_t>(source_.bytes.data());
  if (!source_.is_mapped || offset > source_.bytes.size() || offset < released_ + kRelease) return;
  const std::size_t length = (offset - released_) / kRelease * kRelease;
  madvise(const_cast<char*>(source_.bytes.data()) + released_, length, MADV_DONTNEED);
  released_ += length;
}

}  // namespace clew
