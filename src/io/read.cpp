// Recognises a file by its content and hands it to its reader.

#include <filesystem>

#include "base/text.hpp"
#include "io/lines.hpp"
#include "io/readers.hpp"

namespace clew {
namespace {

using namespace std::string_view_literals;

enum class Format : std::uint8_t { kText, kMovingAi, kNpy, kPng, kJpeg, kPnm, kRos };
constexpr std::array kFormatNames = {"text", "movingai", "npy", "png", "jpeg", "pnm", "ros"};

constexpr std::array<std::pair<std::string_view, std::string_view>, 13> kUnsupported = {{
    {"GIF87a", "GIF"},
    {"GIF89a", "GIF"},
    {"II*\0"sv, "TIFF"},
    {"MM\0*"sv, "TIFF"},
    {"RIFF", "WebP"},
    {"%PDF-", "PDF"},
    {"PK\3\4", "ZIP (also .xlsx and .npz)"},
    {"\x1F\x8B", "gzip"},
    {"\xFF\xFE", "UTF-16 text (save it as UTF-8)"},
    {"\xFE\xFF", "UTF-16 text (save it as UTF-8)"},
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

Format text_format(std::string_view top) {
  bool has_height = false;
  bool has_key = false;
  for (top = without_byte_order_mark(top); !top.empty();) {
    std::string_view line(top.begin(),
                          std::ranges::find_if(top, [](char c) { return c == '\n' || c == '\r'; }));
    top.remove_prefix(std::min(line.size() + 1, top.size()));
    const std::string_view key = trim(line.substr(0, line.find(':')));
    if (key.size() < trim(line).size() &&
        (key == "image" || key == "\"image\"" || key == "resolution")) {
      if (std::exchange(has_key, true)) return Format::kRos;
    }
    if (has_key && (key == "origin" || key == "negate")) return Format::kRos;
    const std::string_view word = take_word(line);
    if (equal_ignoring_case(word, "type") && equal_ignoring_case(trim(line), "octile"))
      return Format::kMovingAi;
    if (has_height && equal_ignoring_case(word, "map") && trim(line).empty())
      return Format::kMovingAi;
    has_height |= equal_ignoring_case(word, "height");
  }
  return Format::kText;
}

Format recognise(std::string_view bytes) {
  const std::string_view top = bytes.substr(0, 4096);
  if (top.starts_with("\x89PNG")) return Format::kPng;
  if (top.starts_with("\xFF\xD8\xFF")) return Format::kJpeg;
  if (top.starts_with("\x93NUMPY")) return Format::kNpy;
  if (is_pnm(top)) return Format::kPnm;
  for (const auto& [magic, name] : kUnsupported) {
    if (top.starts_with(magic)) refuse(name, " is not a supported format");
  }
  if (top.find('\0') != std::string_view::npos)
    refuse(top.starts_with("BM") ? "BMP" : "this binary file", " is not a supported format");
  return text_format(top);
}

template <class Codec>
Codec require(const Codec& codec, std::string_view name) {
  if (!codec) refuse("reading ", name, " needs a codec; see clew::Codecs");
  return codec;
}

std::unique_ptr<ImageDecoder> decode(const Source& source, const Codecs& codecs) {
  switch (recognise(source.bytes)) {
    case Format::kPng: return require(codecs.png, "PNG")(source.bytes);
    case Format::kJpeg: return require(codecs.jpeg, "JPEG")(source.bytes);
    case Format::kPnm: return decode_pnm(source);
    default: refuse("this is not a picture in a supported format");
  }
}

/// Reads a file with `read(source)`, and puts its name before any complaint.
template <class Read>
Map with_file(const std::string& path, Read read) {
  const Descriptor file(path);
  try {
    // An endless stream, or text that is past the limits already, need not be read to its end.
    const InputFile input(file, [](std::string_view so_far) {
      if (recognise(so_far) == Format::kText) split_lines({so_far});
    });
    Map map = read(Source{input.bytes(), input.is_mapped()});
    if (const std::optional<FileId> id = FileId::of(file.number())) map.files.push_back(*id);
    return map;
  } catch (const std::invalid_argument& error) {
    refuse(file.name(), ": ", error.what());
  } catch (const std::length_error& error) {
    throw std::length_error(message(file.name(), ": ", error.what()));
  }
}

Map read_format(Format format, const Source& source, const std::filesystem::path& folder,
                const ReadOptions& options, const Codecs& codecs) {
  switch (format) {
    case Format::kText:
      return options.costs ? read_numbers(source, options) : read_text(source, options);
    case Format::kMovingAi: return read_movingai(source, options);
    case Format::kNpy: return read_npy(source, options);
    case Format::kRos: break;
    default: return read_image(*decode(source, codecs), options);
  }
  const RosDescription description(require(codecs.yaml, "YAML")(source.bytes));
  return with_file(folder / description.image, [&](const Source& image) {
    return read_ros(description, *decode(image, codecs), options);
  });
}

Map read_source(const Source& source, const std::filesystem::path& folder,
                const ReadOptions& options, const Codecs& codecs) {
  const Format format = recognise(source.bytes);
  Map map = read_format(format, source, folder, options, codecs);
  map.format = format == Format::kText && options.costs
                   ? "numbers"
                   : kFormatNames[static_cast<std::size_t>(format)];
  if (map.named.size() != options.named.size()) {
    refuse("a map of this kind has no symbols such as ", quote(options.named[0]),
           "; give the ends as ROW,COL");
  }
  return map;
}

}  // namespace

Map read_map(std::string_view bytes, const ReadOptions& options, const Codecs& codecs) {
  return read_source({bytes}, ".", options, codecs);
}

Map load_map(const std::string& path, const ReadOptions& options, const Codecs& codecs) {
  const std::filesystem::path folder = std::filesystem::path(path).parent_path();
  return with_file(path, [&](const Source& source) {
    return read_source(source, folder.empty() ? "." : folder, options, codecs);
  });
}

}  // namespace clew
