// The formats, how each is recognised, and which options it has a use for.

#include "base/text.hpp"
#include "base/utf8.hpp"
#include "clew/options.hpp"
#include "io/readers.hpp"

namespace clew {
namespace {

using namespace std::string_view_literals;

struct Format {
  std::string_view name;
  std::string_view description;
  std::string_view options;
};

constexpr std::array<Format, 10> kFormats = {{
    {"text", "a map of a character a cell", "wall floor symbol_costs named costs skip_lines"},
    {"table", "a table", "wall floor symbol_costs named costs header row_labels skip_lines"},
    {"numbers", "a table of costs",
     "wall floor symbol_costs named costs header row_labels skip_lines"},
    {"esri", "an ESRI ASCII grid", "wall floor symbol_costs named costs skip_lines"},
    {"movingai", "a Moving AI map", "wall floor symbol_costs named skip_lines"},
    {"npy", "a NumPy array", "wall floor symbol_costs named costs"},
    {"png", "a picture", "wall floor symbol_costs costs threshold invert"},
    {"jpeg", "a picture", "wall floor symbol_costs costs threshold invert"},
    {"pnm", "a picture", "wall floor symbol_costs costs threshold invert"},
    {"ros", "a ROS map", "costs allow_unknown"},
}};

/// An end may always be given; whether as a symbol is for a format's "named" to say.
constexpr std::string_view kForEveryFormat = "start goal format keep_margin";

constexpr std::array<std::pair<std::string_view, std::string_view>, 11> kUnsupported = {{
    {"GIF87a", "GIF"},
    {"GIF89a", "GIF"},
    {"II*\0"sv, "TIFF"},
    {"MM\0*"sv, "TIFF"},
    {"RIFF", "WebP"},
    {"%PDF-", "PDF"},
    {"PK\3\4", "ZIP (also .xlsx and .npz)"},
    {"\x1F\x8B", "gzip"},
    {"<?xml", "SVG or XML"},
    {"<svg", "SVG"},
    {"P7\n", "PAM"},
}};

/// "P2" may also be the title of a text map, so a size has to follow.
bool is_pnm(std::string_view top) {
  if (top.size() < 3 || top[0] != 'P' || top[1] < '1' || top[1] > '6' ||
      (!is_blank(top[2]) && top[2] != '#'))
    return false;
  for (top = trim(top.substr(2)); top.starts_with('#'); top = trim(top)) take_line(top);
  return !top.empty() && is_digit(top[0]);
}

std::string_view text_format(std::string_view top) {
  bool has_height = false;
  int ros_keys = 0;
  int esri_keys = 0;
  for (top = without_byte_order_mark(top); !top.empty();) {
    std::string_view line = top.substr(0, top.find_first_of("\r\n"));
    top.remove_prefix(std::min(line.size() + 1, top.size()));
    const std::string_view key = trim(line.substr(0, line.find(':')));
    const bool is_key = key == "image" || key == "\"image\"" || key == "resolution" ||
                        (ros_keys > 0 && (key == "origin" || key == "negate"));
    if (is_key && key.size() < trim(line).size() && ++ros_keys == 2) return "ros";
    if (is_esri_line(line) && ++esri_keys == 2) return "esri";
    const std::string_view word = take_word(line);
    if (equal_ignoring_case(word, "type") && equal_ignoring_case(trim(line), "octile"))
      return "movingai";
    if (has_height && equal_ignoring_case(word, "map") && trim(line).empty()) return "movingai";
    has_height |= equal_ignoring_case(word, "height");
  }
  return "";
}

bool lists(std::string_view words, std::string_view word) {
  while (!words.empty()) {
    if (take_word(words) == word) return true;
  }
  return false;
}

/// Whether an option asks for anything. To say that there is no header does not.
struct IsGiven {
  bool operator()(const Choice<ReadOptions>& /*choice*/) const { return false; }
  bool operator()(std::optional<bool> ReadOptions::* member) const {
    return options.*member == true;
  }

  template <class T>
  bool operator()(T ReadOptions::* member) const {
    if constexpr (requires(T list) { list.empty(); }) {
      return !(options.*member).empty();
    } else {
      return options.*member != T{};
    }
  }

  const ReadOptions& options;
};

}  // namespace

std::string_view recognise(std::string_view bytes) {
  const std::string_view top = bytes.substr(0, 4096);
  if (top.starts_with("\x89PNG")) return "png";
  if (top.starts_with("\xFF\xD8\xFF")) return "jpeg";
  if (top.starts_with("\x93NUMPY")) return "npy";
  if (is_pnm(top)) return "pnm";
  for (const auto& [magic, name] : kUnsupported) {
    if (top.starts_with(magic))
      throw fault(Cause::kUnsupportedFormat, name, " is not a supported format");
  }
  if (top.find('\0') == std::string_view::npos) return text_format(top);
  if (top.starts_with("BM"))
    throw fault(Cause::kUnsupportedFormat, "BMP is not a supported format");
  throw fault(Cause::kNotUtf8, "this is not UTF-8 text, nor a supported binary format");
}

void check_options(const ReadOptions& options, std::string_view name) {
  const auto* const format = std::ranges::find(kFormats, name, &Format::name);
  if (format == kFormats.end()) {
    std::string names;
    for (const Format& each : kFormats) append(names, names.empty() ? "" : ", ", each.name);
    throw fault(Cause::kBadOption, "must be one of ", names, ", not ", quote(name)).about("format");
  }
  if (name == "numbers" && !options.costs)
    throw fault(Cause::kBadOption, "the format 'numbers' holds costs").hint({"costs", true});
  if (!options.named.empty() &&
      (!lists(format->options, "named") || (options.costs && (name == "esri" || name == "npy")))) {
    throw fault(Cause::kUnclearEnds, format->description, " has no symbols such as ",
                quote(options.named[0]), "; give the end as a cell");
  }
  for (const Option<ReadOptions>& option : read_option_table()) {
    if (lists(kForEveryFormat, option.name) || !std::visit(IsGiven{options}, option.member))
      continue;
    if (!lists(format->options, option.name))
      throw fault(Cause::kBadOption, "does not apply to ", format->description)
          .about(std::string(option.name));
    const auto* const number = std::get_if<std::optional<int> ReadOptions::*>(&option.member);
    if (const auto value = number != nullptr ? options.**number : std::nullopt;
        value && !option.range.contains(*value))
      throw fault(Cause::kBadOption, option.range.refusal(*value)).about(std::string(option.name));
  }
}

}  // namespace clew
