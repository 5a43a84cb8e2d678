// Reading from memory, beside the codec's own time where there is a codec.

#include <png.h>

#include "base/message.hpp"
#include "cases.hpp"
#include "clew/clew.hpp"
#include "codecs/codecs.hpp"
#include "io/raster/npy.hpp"
#include "table.hpp"

namespace clew::bench {
namespace {

using support::Board;

template <class Spell>
std::string spell_cells(const Board& board, std::string_view between, Spell spell) {
  std::string text;
  for (const Cell cell : board.cells())
    append(text, spell(board[cell]), cell.col + 1 < board.cols ? between : "\n");
  return text;
}

std::string png_of(const Board& board, png_uint_32 format) {
  png_image image = {};
  image.version = PNG_IMAGE_VERSION;
  image.width = board.cols;
  image.height = board.rows;
  image.format = format;
  image.colormap_entries = 2;
  const std::array<png_byte, 2> palette = {0, 255};
  const bool has_palette = (format & PNG_FORMAT_FLAG_COLORMAP) != 0;
  std::vector<png_byte> pixels;
  for (const double cost : board.costs) {
    pixels.insert(pixels.end(), PNG_IMAGE_PIXEL_CHANNELS(format),
                  cost == kWall ? 0
                  : has_palette ? 1
                                : 255);
    if ((format & PNG_FORMAT_FLAG_ALPHA) != 0) pixels.back() = 255;
  }
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::string bytes(size, '\0');
  require(png_image_write_to_memory(&image, bytes.data(), &size, 0, pixels.data(), 0,
                                    palette.data()) != 0,
          "writing a PNG");
  return bytes.substr(0, size);
}

}  // namespace

void time_reading() {
  support::Random random(1);
  const Board maze = support::maze(2001, 2001, 1, random);
  const Board terrain = with_costs(Board(2001, 2001), support::Costs::kNoise, random);
  const auto read = [&](const std::string& bytes, const ReadOptions& options = {}) {
    require(support::board_of(read_map(bytes, options, {cli::decode_png}).grid).costs ==
                (options.costs ? terrain : maze).costs,
            "reading");
    return best_time([&] { read_map(bytes, options, {cli::decode_png}); });
  };

  Table table("Reading 2001 x 2001", {"ms", "GB/s"});
  const auto add = [&](const std::string& name, const std::string& bytes,
                       const ReadOptions& options = {}) {
    const double time = read(bytes, options);
    table.add(name, {time / 1e3, static_cast<double>(bytes.size()) / time / 1e3});
  };
  const auto either = [](const char* wall, const char* floor) {
    return [=](double cost) { return cost == kWall ? wall : floor; };
  };
  std::string greys;
  for (const double cost : maze.costs) greys += cost == kWall ? '\0' : '\xFF';
  add("text", maze.text());
  add("text, spaces as floor", spell_cells(maze, "", either("#", " ")));
  add("text, spaces between", spell_cells(maze, " ", either("#", ".")));
  add("text, block walls", spell_cells(maze, "", either("█", ".")));
  add("CSV mask", spell_cells(maze, ",", either("1", "0")), {.wall = "1"});
  add("CSV of whole costs", spell_cells(terrain, ",", [](double cost) { return cost; }),
      {.costs = true});
  add("CSV of decimal costs",
      spell_cells(terrain, ",", [](double cost) { return message(cost, ".000"); }),
      {.costs = true});
  add("PGM", "P5 2001 2001 255\n" + greys);
  add("plain PGM", "P2 2001 2001 255\n" + spell_cells(maze, " ", either("0", "254")));
  add(".npy mask",
      npy_header(view(reinterpret_cast<const std::uint8_t*>(greys.data()), 2001, 2001)) + greys,
      {.wall = "0"});

  Table pictures("Reading a PNG of 2001 x 2001 (ms)", {"libpng", "clew", "times"});
  for (const auto& [name, format] :
       {std::pair<const char*, png_uint_32>("1-bit palette", PNG_FORMAT_FLAG_COLORMAP),
        {"grey", PNG_FORMAT_GRAY},
        {"RGB", PNG_FORMAT_RGB},
        {"RGBA", PNG_FORMAT_RGBA}}) {
    const std::string bytes = png_of(maze, format);
    const double codec = best_time([&] {
      const auto decoder = cli::decode_png(bytes);
      for (int row = 0; row < maze.rows; ++row) decoder->next_row();
    });
    const double time = read(bytes);
    pictures.add(name, {codec / 1e3, time / 1e3, time / codec});
  }
}

}  // namespace clew::bench
