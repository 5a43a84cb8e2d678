#pragma once

#include <concepts>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>

#include "clew/text.hpp"
#include "output.hpp"

namespace clew::cli {

/// Writes one JSON object on a line, as its members are added. Keys must need no escapes.
class Json {
 public:
  explicit Json(std::string& text) : text_(text) { text_ += '{'; }

  /// Long lists then leave in pieces.
  explicit Json(Output& out) : Json(out.buffer()) { out_ = &out; }

  /// Adds a number, a boolean, text, a cell, a point, or a list of those.
  template <class Value>
  Json& add(std::string_view key, const Value& value) {
    begin_member(key);
    write(value);
    return *this;
  }

  /// Without a value, the key is left out.
  template <class Value>
  Json& add(std::string_view key, const std::optional<Value>& value) {
    return value ? add(key, *value) : *this;
  }

  /// Adds a list with an object for each item, whose members `describe(item)` adds.
  template <class Items, class Describe>
  Json& add_objects(std::string_view key, const Items& items, Describe describe) {
    begin_member(key);
    write_list(items, [&](const auto& item) {
      text_ += '{';
      is_first_ = true;
      describe(item);
      text_ += '}';
    });
    is_first_ = false;
    return *this;
  }

  /// Adds text that is too long to hold: `print()` gives it to the output. It must need no escapes.
  template <class Print>
  Json& add_printed(std::string_view key, Print print) {
    begin_member(key);
    text_ += '"';
    print();
    text_ += '"';
    return *this;
  }

  void end() {
    text_ += '}';
    text_ += '\n';
  }

 private:
  void begin_member(std::string_view key) {
    if (!is_first_) text_ += ',';
    is_first_ = false;
    text_ += '"';
    text_ += key;
    text_ += '"';
    text_ += ':';
  }

  template <class Value>
  void write(const Value& value) {
    if constexpr (std::same_as<Value, bool>) {
      text_ += value ? "true" : "false";
    } else if constexpr (std::is_arithmetic_v<Value>) {
      append(text_, value);
    } else if constexpr (std::convertible_to<Value, std::string_view>) {
      write_text(value);
    } else if constexpr (std::ranges::range<Value>) {
      write_list(value, [this](const auto& item) { this->write(item); });
    } else {
      const auto [first, second] = value;
      text_ += '[';
      append(text_, first);
      text_ += ',';
      append(text_, second);
      text_ += ']';
    }
  }

  template <class Items, class Write>
  void write_list(const Items& items, Write write_item) {
    text_ += '[';
    for (bool follows = false; const auto& item : items) {
      if (follows) text_ += ',';
      follows = true;
      write_item(item);
      if (out_ != nullptr) out_->flush_if_full();
    }
    text_ += ']';
  }

  void write_text(std::string_view text);

  std::string& text_;
  Output* out_ = nullptr;
  bool is_first_ = true;
};

}  // namespace clew::cli
