// Hands a file to the reader of its format.

#include <filesystem>

#include "base/utf8.hpp"
#include "clew/input_file.hpp"
#include "io/readers.hpp"

namespace clew {
namespace {

template <class Codec>
Codec require(const Codec& codec, std::string_view name) {
  if (!codec)
    throw fault(Cause::kUnsupportedFormat, "reading ", name, " needs a codec; see clew::Codecs");
  return codec;
}

bool is_picture(std::string_view format) {
  return format == "png" || format == "jpeg" || format == "pnm";
}

std::unique_ptr<ImageDecoder> decode(const Source& source, const Codecs& codecs) {
  const std::string_view format = recognise(source.bytes);
  if (!is_picture(format))
    throw fault(Cause::kUnsupportedFormat, "this is not a picture in a supported format");
  if (format == "pnm") return decode_pnm(source);
  return format == "png" ? require(codecs.png, "PNG")(source.bytes)
                         : require(codecs.jpeg, "JPEG")(source.bytes);
}

/// Reads a file with `read(source)`, and puts its name on any complaint.
template <class Read>
Map with_file(const std::string& path, Read read) {
  const InputFile file(path);
  try {
    // An endless stream, or text that is past the limits already, need not be read to its end.
    const FileContents input = file.read_all([](std::string_view so_far) {
      if (recognise(so_far).empty()) split_lines({so_far});
    });
    Map map = read(Source{input.bytes, input.is_mapped});
    if (const std::optional<FileId> id = FileId::of(file.descriptor())) map.files.push_back(*id);
    return map;
  } catch (const InputError& error) {
    throw error.in(file.name());
  } catch (const std::length_error& error) {
    throw std::length_error(message(file.name(), ": ", error.what()));
  }
}

Map read_binary(std::string_view format, const Source& source, const ReadOptions& options,
                const Codecs& codecs) {
  if (recognise(source.bytes) != format)
    throw fault(Cause::kBadOption, "says ", quote(format), ", but the file is not of that format")
        .about("format");
  return format == "npy" ? read_npy(source, options)
                         : read_image(*upright(decode(source, codecs)), options);
}

Map read_ros_files(const Source& source, const std::filesystem::path& folder,
                   const ReadOptions& options, const Codecs& codecs) {
  require_utf8(source.bytes);
  const RosDescription description(require(codecs.yaml, "YAML")(source.bytes));
  return with_file(folder / description.image, [&](const Source& image) {
    return read_ros(description, *decode(image, codecs), options);
  });
}

Map read_any_text(std::string_view format, const Source& source, const ReadOptions& options) {
  try {
    return format == "esri"       ? read_esri(source, options)
           : format == "movingai" ? read_movingai(source, options)
                                  : read_text(source, options);
  } catch (const InputError&) {
    // No symbol or number holds a broken character, so rows that were read need no such check.
    require_utf8(source.bytes);
    throw;
  }
}

Map read_source(const Source& source, const std::filesystem::path& folder,
                const ReadOptions& options, const Codecs& codecs) {
  const std::string_view format = options.format.empty() ? recognise(source.bytes) : options.format;
  if (!format.empty()) check_options(options, format);
  Map map = is_picture(format) || format == "npy" ? read_binary(format, source, options, codecs)
            : format == "ros"                     ? read_ros_files(source, folder, options, codecs)
                                                  : read_any_text(format, source, options);
  if (map.format.empty()) map.format = format;
  map.keeps_margin = options.keep_margin;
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
