#include "output.hpp"

#include <strings.h>
#include <unistd.h>

#include <cstdio>
#include <filesystem>
#include <stdexcept>

namespace clew::cli {

void complain(std::string_view text) { std::fputs(message("clew: ", text, "\n").c_str(), stderr); }

void remark(std::string_view text) {
  if (isatty(STDERR_FILENO) != 0) complain(text);
}

std::string_view extension_of(const std::string& path,
                              std::initializer_list<std::string_view> extensions) {
  const std::string given = std::filesystem::path(path).extension();
  std::string choices;
  for (const std::string_view extension : extensions) {
    if (strcasecmp(given.c_str(), std::string(extension).c_str()) == 0) return extension;
    choices += message(choices.empty() ? "" : " or ", extension);
  }
  throw std::invalid_argument(message(printable(path), ": the name must end in ", choices));
}

void Output::write(std::string_view bytes) {
  if (bytes.size() < kBufferSize / 4) {
    print(bytes);
    return;
  }
  flush();
  file_.write(bytes);
}

void Output::flush() {
  file_.write(buffer_);
  buffer_.clear();
}

void Output::finish() {
  flush();
  file_.finish();
}

}  // namespace clew::cli
