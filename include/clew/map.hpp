#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "clew/codecs.hpp"
#include "clew/error.hpp"
#include "clew/grid.hpp"
#include "clew/output_file.hpp"
#include "clew/route.hpp"

namespace clew {

/// Symbols, numbers, words or colours (#rrggbb) that cells may hold.
class Values {
 public:
  Values() = default;
  Values(std::initializer_list<std::string> values) : values_(values) {}

  /// As typed: one value, or several with commas between them.
  Values(std::string_view list) { add_list(list); }
  Values(const char* list) { add_list(list); }
  Values(const std::string& list) { add_list(list); }

  void add(std::string value) { values_.push_back(std::move(value)); }
  void add_list(std::string_view list);

  [[nodiscard]] bool empty() const { return values_.empty(); }
  [[nodiscard]] auto begin() const { return values_.begin(); }
  [[nodiscard]] auto end() const { return values_.end(); }

 private:
  std::vector<std::string> values_;
};

/// Values that are floor, each at its cost.
using SymbolCosts = std::vector<std::pair<std::string, double>>;

/// What the contents of a map mean. An option that its format has no use for is refused.
struct ReadOptions {
  Values wall = {};  ///< These add to and override the default legend.
  Values floor = {};
  SymbolCosts symbol_costs = {};
  std::vector<std::string> named = {};  ///< Symbols that are floor and must occur once.
  bool costs = false;                   ///< Numbers and grey values are costs.
  std::optional<int> threshold = {};    ///< Darker greys are wall: from 0 to 256, or else 128.
  bool invert = false;                  ///< Light is wall; costs are white less the grey.
  bool allow_unknown = false;           ///< Unknown space of a ROS map is floor.
  std::string format = {};              ///< As in Map::format, to overrule the guess.
  std::optional<bool> header = {};      ///< Whether a table's first row names its columns.
  std::optional<bool> row_labels = {};  ///< Whether its first column names its rows.
  std::vector<std::int64_t> skip_lines = {};  ///< Lines of text to leave out, counted from 1.
  bool keep_margin = false;  ///< Routes between a maze's openings may go round its outside.
};

/// A position in the world, in metres.
struct Point {
  double x = 0;
  double y = 0;
};

/// Where a ROS map lies in the world.
struct Frame {
  double resolution = 1;  ///< Metres a cell.
  Point origin = {};      ///< The bottom left corner.
  double yaw = 0;
  int rows = 0;
  int cols = 0;

  /// Throws std::out_of_range for a point off the map.
  [[nodiscard]] Cell cell_at(Point point) const;
  [[nodiscard]] Point centre_of(Cell cell) const;

  /// The direction of a move in the world, from -pi to pi.
  [[nodiscard]] double yaw_of(Move move) const;
};

/// A start or goal that the file itself shows.
struct Marker {
  Cell cell;
  std::string place;  ///< For people: "'A' at line 3, column 3".
};

struct SkippedLine {
  std::int64_t number;  ///< From 1.
  std::string text;     ///< Safe to print.
};

/// The cells of a ROS map, by Nav2's rules. Graded ones lie between free and occupied.
struct Occupancy {
  std::int64_t free = 0;
  std::int64_t graded = 0;
  std::int64_t unknown = 0;
  std::int64_t occupied = 0;
};

class BlankFloor;

/// A grid, with all else that its file said.
struct Map {
  Grid grid;
  /// "text", "table", "numbers", "esri", "movingai", "npy", "png", "jpeg", "pnm" or "ros".
  std::string format = {};
  std::string layout = {};  ///< For people: how the cells were told apart.
  std::vector<SkippedLine> skipped = {};
  std::vector<Marker> starts = {};  ///< The first two at most; more than one is ambiguous.
  std::vector<Marker> goals = {};
  std::vector<Cell> named = {};  ///< The cell of each of ReadOptions::named.
  std::optional<Frame> frame = {};
  std::vector<FileId> files = {};  ///< Those that were read for it, which no output may replace.
  std::optional<Occupancy> occupancy = {};
  bool keeps_margin = false;
  std::shared_ptr<const BlankFloor> blank_floor = {};  ///< See note_blank_floor().
};

/// Says that the map's floor is blank paper, as in a picture, so that what lies round a maze is a
/// margin. The readers call it.
void note_blank_floor(Map& map);

/// Reads any supported format, recognised by its content. Bad input throws InputError, and a map
/// beyond the limits std::length_error. A ROS map's picture is looked for from the working
/// directory.
Map read_map(std::string_view bytes, const ReadOptions& options = {}, const Codecs& codecs = {});

/// The same for a file, or standard input for "-". Messages name the file; one that cannot be
/// read throws std::system_error.
Map load_map(const std::string& path, const ReadOptions& options = {}, const Codecs& codecs = {});

/// Reads a text map from its rows, each a character a cell.
Map read_rows(std::span<const std::string> rows, const ReadOptions& options = {});

/// What to do about ends when there are neither options nor markers.
enum class Fallback : std::uint8_t {
  kOpenings,             ///< The two gaps in the outer wall.
  kCorners,              ///< Top left to bottom right.
  kCornersUnlessWalled,  ///< The openings, if both those corners are wall.
};

struct Ends {
  Grid grid;  ///< The map; between openings, with all that is outside the maze as wall.
  std::vector<Cell> starts;
  std::vector<Cell> goals;
};

/// Completes the given ends, either of which may be empty, from the map's markers or else the
/// fallback. Throws InputError, saying what was found, if they are unclear.
Ends find_ends(const Map& map, std::vector<Cell> starts, std::vector<Cell> goals,
               Fallback fallback);

/// The given starts, or else the map's start marker, or else for kCorners the top left.
std::vector<Cell> find_starts(const Map& map, std::vector<Cell> starts,
                              Fallback fallback = Fallback::kOpenings);

/// Whether a title or labels stand in the margin round a maze.
bool has_labels(const Grid& grid);

/// For the queries of a batch: the route inside the maze, if find_ends() would leave out its
/// margin.
std::optional<Route> route_between_openings(const Map& map, Cell start, Cell goal,
                                            const RouteOptions& options);

}  // namespace clew
