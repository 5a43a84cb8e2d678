#pragma once

#include <cstddef>
#include <string_view>

namespace clew {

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
