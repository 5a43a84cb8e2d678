#pragma once

#include <array>
#include <charconv>
#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "clew/map.hpp"
#include "clew/text.hpp"
#include "output.hpp"

namespace clew::cli {

/// Writes one JSON object on a line, as its members are added.
class Json {
 public:
  /// A literal that needs no escapes. It gets its punctuation at compile time, because appending is
  /// most of what a batch's row costs.
  class Key {
   public:
    consteval Key(const char* name) {
      for (const std::string_view part : {",\"", name, "\":"}) {
        for (const char c : part) text_.at(size_++) = c;
      }
    }

    [[nodiscard]] std::string_view text(bool is_first) const {
      return std::string_view(text_.data(), size_).substr(is_first ? 1 : 0);
    }

   private:
    std::array<char, 24> text_ = {};
    std::size_t size_ = 0;
  };

  explicit Json(std::string& text) : text_(text) { text_ += '{'; }

  /// Long lists then leave in pieces.
  explicit Json(Output& out) : Json(out.buffer()) { out_ = &out; }

  /// Adds a number, a boolean, text, a cell, a point, or a list of those.
  template <class Value>
  Json& add(const Key& key, const Value& value) {
    begin_member(key);
    write(value);
    return *this;
  }

  /// Without a value, the key is left out.
  template <class Value>
  Json& add(const Key& key, const std::optional<Value>& value) {
    return value ? add(key, *value) : *this;
  }

  /// Adds a list with an object for each item, whose members `describe(item)` adds.
  template <class Items, class Describe>
  Json& add_objects(const Key& key, const Items& items, Describe describe) {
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
  Json& add_printed(const Key& key, Print print) {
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
  void begin_member(const Key& key) { text_ += key.text(std::exchange(is_first_, false)); }

  /// In one piece, for the same reason as a key.
  void write(Cell cell) {
    constexpr int kDigits = 11;
    std::array<char, 2 * kDigits + 3> piece = {'['};
    char* end = std::to_chars(&piece[1], &piece[1] + kDigits, cell.row).ptr;
    *end++ = ',';
    end = std::to_chars(end, end + kDigits, cell.col).ptr;
    *end++ = ']';
    text_.append(piece.data(), end - piece.data());
  }

  void write(Point point) { append(text_, "[", point.x, ",", point.y, "]"); }

  template <class Value>
  void write(const Value& value) {
    if constexpr (std::same_as<Value, bool>) {
      text_ += value ? "true" : "false";
    } else if constexpr (std::is_arithmetic_v<Value>) {
      append(text_, value);
    } else if constexpr (std::convertible_to<Value, std::string_view>) {
      write_text(value);
    } else {
      write_list(value, [this](const auto& item) { this->write(item); });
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
