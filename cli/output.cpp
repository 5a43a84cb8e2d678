#include "output.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <system_error>

#include "base/text.hpp"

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
    if (equal_ignoring_case(given, extension)) return extension;
    choices += message(choices.empty() ? "" : " or ", extension);
  }
  throw std::invalid_argument(message(printable(path), ": the name must end in ", choices));
}

Output::Output(const std::string& path) : name_(path == "-" ? "standard output" : printable(path)) {
  if (path == "-") {
    descriptor_ = STDOUT_FILENO;
    return;
  }
  struct stat status = {};
  const bool exists = stat(path.c_str(), &status) == 0;
  if (exists && !S_ISREG(status.st_mode)) {  // A device or a pipe cannot be replaced.
    descriptor_ = open(path.c_str(), O_WRONLY | O_CLOEXEC);
    check(descriptor_ >= 0);
    return;
  }
  check(!exists || access(path.c_str(), W_OK) == 0);
  target_ = exists ? std::filesystem::canonical(path).string() : path;
  std::string temporary = std::filesystem::path(target_).replace_filename(".clew-XXXXXX");
  descriptor_ = mkstemp(temporary.data());
  check(descriptor_ >= 0);
  temporary_ = std::move(temporary);
  const mode_t mask = umask(0);
  umask(mask);
  fchmod(descriptor_, exists ? status.st_mode & 0777 : 0666 & ~mask);
}

Output::~Output() {
  if (descriptor_ > STDERR_FILENO) close(descriptor_);
  if (!temporary_.empty()) unlink(temporary_.c_str());
}

void Output::check(bool succeeded) const {
  if (!succeeded) throw std::system_error(errno, std::generic_category(), name_);
}

void Output::send(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t count = ::write(descriptor_, bytes.data(), bytes.size());
    check(count >= 0);
    bytes.remove_prefix(count);
  }
}

void Output::write(std::string_view bytes) {
  if (bytes.size() < kBufferSize / 4) {
    print(bytes);
    return;
  }
  flush();
  send(bytes);
}

void Output::flush() {
  send(buffer_);
  buffer_.clear();
}

void Output::finish() {
  flush();
  if (temporary_.empty()) return;
  check(close(std::exchange(descriptor_, -1)) == 0);
  check(std::rename(temporary_.c_str(), target_.c_str()) == 0);
  temporary_.clear();
}

}  // namespace clew::cli
