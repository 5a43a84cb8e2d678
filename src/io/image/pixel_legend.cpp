#include "io/image/pixel_legend.hpp"

#include <cmath>

#include "base/message.hpp"
#include "base/text.hpp"

namespace clew {
namespace {

std::optional<Rgb> parse_colour(std::string_view text) {
  unsigned value = 0;
  if (text.size() != 7 || text[0] != '#' ||
      std::from_chars(&text[1], text.end(), value, 16).ptr != text.end())
    return std::nullopt;
  return Rgb{static_cast<std::uint8_t>(value >> 16), static_cast<std::uint8_t>(value >> 8),
             static_cast<std::uint8_t>(value)};
}

/// How far a pixel is from a colour, or from that colour's blurred edge on white paper.
double distance_from(Rgb named, Rgb pixel) {
  if (named == pixel) return -1;
  if (hue_of<std::uint8_t>(named[0], named[1], named[2], 255, 255) == Hue::kNone) return kWall;
  const auto ink = [](Rgb colour) {
    return 255.0 - luma<std::uint8_t>(colour[0], colour[1], colour[2]);
  };
  const double cover = std::clamp(ink(pixel) / ink(named), 0.45, 1.0);
  double distance = 0;
  for (std::size_t i = 0; i < named.size(); ++i)
    distance = std::max(distance, std::abs(pixel[i] - std::lerp(255.0, named[i], cover)));
  return distance;
}

}  // namespace

std::string colour_name(Rgb colour) {
  constexpr std::string_view kDigits = "0123456789abcdef";
  std::string name = "#";
  for (const std::uint8_t part : colour) name += {kDigits[part / 16], kDigits[part % 16]};
  return name;
}

PixelLegend::PixelLegend(const ReadOptions& options, int white) : white_(white) {
  for_each_value(options, [&](const std::string& value, double cost) {
    if (const std::optional<Rgb> colour = parse_colour(value)) {
      colours_.push_back({*colour, cost});
      return;
    }
    const double grey = parse<double>(value).value_or(-1);
    if (options.costs && parse<double>(value)) return;
    if (grey < 0 || grey > white || grey != std::trunc(grey))
      throw fault(Cause::kBadOption, "the options name ", quote(value),
                  ", but a picture has greys from 0 to ", white, " and colours such as #0000ff");
    greys_.resize(white + 1);
    double& named = greys_[static_cast<std::size_t>(grey)];
    if (named != 0 && (named == kWall) != (cost == kWall))
      throw fault(Cause::kBadOption, "the options make ", quote(value), " both wall and floor");
    named = cost;
  });
  if (greys_.empty() || options.threshold || options.invert) return;
  // As in text, naming one of a mask's two values names the other.
  const auto imply = [&](int grey, double other) {
    if (greys_[grey] == 0 && other != 0) greys_[grey] = other == kWall ? 1 : kWall;
  };
  const double black = greys_[0];
  imply(0, greys_[1] != 0 ? greys_[1] : greys_[white]);
  imply(1, black);
  imply(white, black);
  // The threshold makes dark the wall, so it is no guide where the options say otherwise.
  needs_every_grey_ = (greys_[0] != 0 && greys_[0] != kWall) || greys_[white] == kWall;
}

double PixelLegend::cost_of(Rgb colour) {
  constexpr double kNoise = 48;  // Enough for JPEG.
  if (last_ && last_->colour == colour) return last_->cost;
  const Entry nearest = std::ranges::min(
      colours_, {}, [&](const Entry& each) { return distance_from(each.colour, colour); });
  last_ = {colour, distance_from(nearest.colour, colour) < kNoise ? nearest.cost : 0};
  return last_->cost;
}

void PixelLegend::refuse_grey(int grey, Cell cell) {
  const std::vector value = {message(grey)};
  throw fault(Cause::kUnknownValue, "grey ", grey, " is neither wall nor floor")
      .at(cell)
      .hint({"wall", value})
      .hint({"floor", value});
}

}  // namespace clew
