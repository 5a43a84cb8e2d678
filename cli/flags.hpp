#pragma once

// The command line. Only flags.cpp sees CLI11, which is slow to compile.

#include <functional>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <utility>

#include "command.hpp"
#include "wording.hpp"

namespace clew::cli {

/// CLI11's own conversion reads 010 as eight, and lets numbers that are too large saturate.
template <class T>
T to_number(const std::string& flag, const std::string& text) {
  if (const std::optional<T> number = parse<T>(text)) return *number;
  refuse(flag, " needs ",
         std::is_integral_v<T>
             ? message("a whole number of at most ", std::numeric_limits<T>::max())
             : "a number",
         ", not ", quote(text));
}

/// Declares the arguments of one command. Names are as typed, such as "-o,--output".
class Flags {
 public:
  using Take = std::function<void(const std::string&)>;
  struct Parser;

  explicit Flags(Parser& parser) : parser_(parser) {}

  /// The heading in the help for the flags that follow.
  void group(std::string heading) { group_ = std::move(heading); }

  void positional(const std::string& name, std::string& value, const std::string& help);
  void toggle(const std::string& name, bool& value, const std::string& help);

  /// Also declares the name with "no-".
  void toggle(const std::string& name, std::optional<bool>& value, const std::string& help);

  /// A flag with a value, which may be given once, or any number of times.
  void once(const std::string& name, const std::string& placeholder, const std::string& help,
            const Take& take);
  void each(const std::string& name, const std::string& placeholder, const std::string& help,
            const Take& take);

  void text(const std::string& name, std::string& value, const std::string& placeholder,
            const std::string& help) {
    once(name, placeholder, help, [&value](const std::string& given) { value = given; });
  }

  void file(const std::string& name, std::string& path, const std::string& help) {
    text(name, path, "FILE", help);
  }

  template <class T>
  void number(const std::string& name, T& value, const std::string& placeholder,
              const std::string& help) {
    once(name, placeholder, help,
         [name, &value](const std::string& given) { value = to_number<T>(name, given); });
  }

  template <class T>
  void number(const std::string& name, std::optional<T>& value, const std::string& placeholder,
              const std::string& help) {
    once(name, placeholder, help,
         [name, &value](const std::string& given) { value = to_number<T>(name, given); });
  }

  void require(const std::string& name);
  void exclude(const std::string& name, const std::string& other);

  /// Fills in all that was declared. It throws for a mistake, and also for --help.
  void parse();

  [[nodiscard]] bool was_given(const std::string& name) const;

 private:
  Parser& parser_;
  std::string group_ = "Options";
};

/// The whole program, as its help presents it.
struct Program {
  const char* summary;
  const char* footer;
  std::span<const Command* const> commands;
};

/// Runs the command that the first argument names, or else prints help.
ExitStatus run_program(const Program& program, int argc, char** argv);

}  // namespace clew::cli
