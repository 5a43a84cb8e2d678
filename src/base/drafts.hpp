#pragma once

#include <string>

namespace clew {

/// Makes a file by the template of mkstemp, and returns its descriptor or -1. Until forget_draft(),
/// a signal that would end the process removes the file first, so `path` must stay where it is.
int create_draft(std::string& path);
void forget_draft(const std::string& path);

}  // namespace clew
