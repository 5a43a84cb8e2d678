#include "io/image/marks.hpp"

#include "base/message.hpp"
#include "grid/compass.hpp"
#include "io/ends/outline.hpp"
#include "io/ends/patches.hpp"

namespace clew {
namespace {

/// A patch's pixel that is nearest to its centre.
Cell middle_of(const Patches& patches, std::size_t wanted) {
  Point sum;
  patches.for_each_run([&](std::size_t patch, int row, Span run) {
    if (patch == wanted)
      sum = {sum.x + run.size() * (run.left + run.right - 1.0) / 2, sum.y + 1.0 * run.size() * row};
  });
  const auto pixels = static_cast<double>(patches.all()[wanted].pixels);
  const Cell centre = {static_cast<int>(sum.y / pixels), static_cast<int>(sum.x / pixels)};
  std::optional<Cell> nearest;
  patches.for_each_run([&](std::size_t patch, int row, Span run) {
    const Cell cell = {row, run.clamp(centre.col)};
    if (patch == wanted && (!nearest || manhattan(cell - centre) < manhattan(*nearest - centre)))
      nearest = cell;
  });
  return nearest.value_or(centre);
}

int chroma_of(Rgb colour) { return std::ranges::max(colour) - std::ranges::min(colour); }

}  // namespace

void Marks::Ink::sample(Rgb colour) {
  ++samples;
  if (chroma_of(colour) > chroma_of(purest)) purest = colour;
}

void Marks::settle(Rgb colour, bool is_wall) {
  const Hue hue = hue_of<std::uint8_t>(colour[0], colour[1], colour[2], 255, 255);
  if (hue == Hue::kNone) return;
  Ink& ink = inks_[static_cast<std::size_t>(hue) - 1];
  ink.is_settled = true;
  ink.is_wall |= is_wall;
}

/// A mark is the only patch of its colour, and small; one colour alone is the picture's own.
/// Returns false if a colour has several small patches.
bool Marks::take_marks(BitPlane& floor, std::array<std::vector<Marker>, 2>& markers) const {
  markers = {};
  if (inks_[0].pixels.count() == 0 || inks_[1].pixels.count() == 0) return true;
  const int longest = std::max({floor.rows() / 2, floor.cols() / 2, 1});
  for (std::size_t end = 0; end < markers.size(); ++end) {
    if (inks_[end].is_wall) continue;
    const Patches patches(inks_[end].pixels);
    if (std::ranges::max(patches.all(), {}, &Patch::length).length() > longest) continue;
    for (std::size_t patch = 0; patch < std::min<std::size_t>(patches.all().size(), 2); ++patch) {
      const Cell cell = middle_of(patches, patch);
      markers[end].push_back({cell, message("a ", end == 0 ? "green" : "red", " mark at ", cell)});
    }
    if (markers[end].size() == 1) floor.add(inks_[end].pixels);
  }
  return markers[0].size() < 2 && markers[1].size() < 2;
}

/// Of dark pixels in several colours, those that are the least likely to be wall.
const Marks::Ink* Marks::doubtful_ink(const BitPlane& floor) const {
  const Ink* rarest = nullptr;
  std::int64_t fewest = INT64_MAX;
  std::int64_t coloured = 0;
  int hues = 0;
  for (const Ink& ink : inks_) {
    BitPlane dark = ink.pixels;
    dark.remove(floor);
    const std::int64_t count = dark.count();
    coloured += count;
    if (count == 0 || ink.is_settled) continue;
    ++hues;
    if (count < fewest) std::tie(rarest, fewest) = std::pair(&ink, count);
  }
  // The blurred edges of coloured walls are grey, but they are few.
  const std::int64_t grey =
      static_cast<std::int64_t>(floor.cell_count()) - floor.count() - coloured;
  return hues + (4 * grey > coloured ? 1 : 0) > 1 ? rarest : nullptr;
}

void Marks::finish(BitPlane& floor, std::vector<Marker>& starts, std::vector<Marker>& goals) {
  if (inks_[0].pixels.rows() == 0) return;
  std::array<std::vector<Marker>, 2> markers;
  if (!take_marks(floor, markers) || doubtful_ink(floor) != nullptr) {
    if (const Outline outline = find_outline(floor); outline.encloses) {
      for (Ink& ink : inks_) ink.pixels.remove(outline.outside);
      take_marks(floor, markers);
    }
  }
  if (const Ink* const ink = doubtful_ink(floor)) {
    const std::vector colour = {colour_name(ink->purest)};
    throw fault(Cause::kMixedWalls, "the dark pixels are of several colours, and ", colour[0],
                " may be no wall")
        .hint({"floor", colour}, "if it marks a way or a spot")
        .hint({"wall", colour});
  }
  starts = std::move(markers[0]);
  goals = std::move(markers[1]);
}

}  // namespace clew
