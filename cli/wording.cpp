#include "wording.hpp"

#include <algorithm>
#include <cctype>

#include "clew/options.hpp"

namespace clew::cli {
namespace {

std::string flag_of(std::string_view name) {
  const Option<ReadOptions>* const option = find_option(read_option_table(), name);
  return with_dashes(option != nullptr ? option->flag : name);
}

std::string for_a_shell(const std::string& text) {
  const auto is_plain = [](unsigned char c) {
    return std::isalnum(c) != 0 || c == '_' || c == ',';
  };
  if (!text.empty() && std::ranges::all_of(text, is_plain)) return text;
  const bool needs_escapes = printable(text) != text;
  std::string quoted;
  for (const char c : text)
    quoted += c == '\'' ? "'\"'\"'" : c == '\\' && needs_escapes ? "\\\\" : std::string(1, c);
  return message(needs_escapes ? "$'" : "'", printable(quoted), "'");
}

struct Flag {
  std::string operator()(std::monostate /*none*/) const { return "--" + name; }
  std::string operator()(bool is_on) const { return (is_on ? "--" : "--no-") + name; }
  std::string operator()(const std::vector<std::int64_t>& numbers) const {
    return (*this)(join(numbers, ","));
  }
  std::string operator()(Cell cell) const {
    return message("--", name, " ", cell.row, ",", cell.col);
  }
  std::string operator()(const std::string& text) const {
    return message("--", name, " ", for_a_shell(text));
  }
  std::string operator()(const std::vector<std::string>& texts) const {
    return (*this)(join(texts, ","));
  }

  std::string name;
};

}  // namespace

std::string with_dashes(std::string_view name) {
  std::string dashed(name);
  std::ranges::replace(dashed, '_', '-');
  return dashed;
}

std::string describe(const InputError& error) {
  return error.describe([](const Setting& setting) {
    return std::visit(Flag{flag_of(setting.option)}, setting.value);
  });
}

}  // namespace clew::cli
