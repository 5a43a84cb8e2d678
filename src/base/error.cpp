#include "clew/error.hpp"

#include "base/message.hpp"

namespace clew {
namespace {

struct CppValue {
  std::string operator()(std::monostate /*none*/) const { return ""; }
  std::string operator()(bool value) const { return value ? " = true" : " = false"; }
  std::string operator()(const std::vector<std::int64_t>& numbers) const {
    return " = {" + join(numbers, ", ") + "}";
  }
  std::string operator()(Cell cell) const { return message(" = {", cell.row, ", ", cell.col, "}"); }
  std::string operator()(const std::string& text) const { return " = \"" + printable(text) + '"'; }
  std::string operator()(const std::vector<std::string>& texts) const {
    return " = {\"" + printable(join(texts, "\", \"")) + "\"}";
  }
};

}  // namespace

std::string_view name(Cause cause) {
  constexpr std::array kNames = {
      "not_utf8",   "unsupported_format", "damaged",  "unknown_value", "mixed_walls",
      "wrong_size", "unclear_line",       "bad_cost", "bad_option",    "unclear_ends"};
  return kNames[static_cast<std::size_t>(cause)];
}

InputError::InputError(Cause cause, const std::string& reason)
    : std::invalid_argument(reason), cause_(cause), text_(reason) {}

std::string InputError::describe(const std::function<std::string(const Setting&)>& spell) const {
  std::string text = place_.file.empty() ? "" : place_.file + ": ";
  if (place_.line > 0)
    append(text, "line ", place_.line, place_.column > 0 ? message(", column ", place_.column) : "",
           ": ");
  if (place_.line == 0 && place_.cell) append(text, "cell ", *place_.cell, ": ");
  if (!option_.empty()) append(text, spell({option_}), " ");
  text += std::invalid_argument::what();
  for (const Hint& hint : hints_) {
    text += &hint == hints_.data() ? "; give " : " or ";
    for (const Setting& setting : hint.settings)
      append(text, &setting == hint.settings.data() ? "" : " and ", spell(setting));
    if (!hint.condition.empty()) append(text, " ", hint.condition);
  }
  return text;
}

InputError InputError::with(const std::function<void(InputError&)>& change) const {
  InputError error = *this;
  change(error);
  error.text_ = error.describe([](const Setting& setting) {
    return setting.option + std::visit(CppValue(), setting.value);
  });
  return error;
}

InputError InputError::in(const std::string& file) const {
  // A fault in a ROS map's picture lies in that file, not in the one that names it.
  return place_.file.empty() ? with([&](InputError& error) { error.place_.file = file; }) : *this;
}

InputError InputError::at(std::int64_t line, std::int64_t column) const {
  return with([&](InputError& error) {
    error.place_.line = line;
    error.place_.column = column;
  });
}

InputError InputError::at(Cell cell) const {
  return with([&](InputError& error) { error.place_.cell = cell; });
}

InputError InputError::about(const std::string& option) const {
  return with([&](InputError& error) { error.option_ = option; });
}

InputError InputError::hint(Setting setting, std::string condition) const {
  return hint(Hint{{std::move(setting)}, std::move(condition)});
}

InputError InputError::hint(Hint hint) const {
  return with([&](InputError& error) { error.hints_.push_back(std::move(hint)); });
}

}  // namespace clew
