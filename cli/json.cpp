#include "json.hpp"

#include <nlohmann/json.hpp>

namespace clew::cli {

void Json::write_text(std::string_view text) {
  // Moves are long and always plain. Without an early exit, this loop runs on vectors.
  unsigned char special = 0;
  for (const unsigned char c : text)
    special |= static_cast<unsigned char>(c < ' ' || c > '~' || c == '"' || c == '\\');
  if (special != 0) {
    text_ += nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    return;
  }
  text_ += '"';
  text_ += text;
  text_ += '"';
}

}  // namespace clew::cli
