#include "base/buffer.hpp"

#include <sys/mman.h>

#include <new>

namespace clew {

void* allocate(std::size_t bytes, bool zeroed) {
  void* const memory = zeroed ? std::calloc(bytes, 1) : std::malloc(bytes);
  if (memory == nullptr) throw std::bad_alloc();
#ifdef MADV_HUGEPAGE
  constexpr std::size_t kHugePage = std::size_t{1} << 21;
  void* first = memory;
  if (std::align(kHugePage, kHugePage, first, bytes) != nullptr) {
    madvise(first, bytes / kHugePage * kHugePage, MADV_HUGEPAGE);
  }
#endif
  return memory;
}

}  // namespace clew
