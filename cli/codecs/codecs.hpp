#pragma once

#include "clew/codecs.hpp"
#include "clew/draw.hpp"

namespace clew::cli {

std::unique_ptr<ImageDecoder> decode_png(std::string_view bytes);
std::unique_ptr<ImageDecoder> decode_jpeg(std::string_view bytes);
YamlKeys parse_yaml(std::string_view text);

std::string encode_png(const Picture& picture);

}  // namespace clew::cli
