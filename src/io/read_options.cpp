// The options of reading. formats.cpp says which formats have a use for each.

#include <array>

#include "clew/options.hpp"

namespace clew {
namespace {

constexpr auto kReadOptionTable = std::to_array<Option<ReadOptions>>({
    {.name = "start",
     .member = &ReadOptions::named,
     .help = "A start: its row and column, or a symbol; may be repeated",
     .placeholder = "R,C",
     .flag = "from"},
    {.name = "goal",
     .member = &ReadOptions::named,
     .help = "A goal, likewise",
     .placeholder = "R,C",
     .flag = "to"},
    {.name = "wall",
     .member = &ReadOptions::wall,
     .help = "These symbols, numbers, greys or #rrggbb colours are wall",
     .placeholder = "VALUES"},
    {.name = "floor",
     .member = &ReadOptions::floor,
     .help = "These are floor",
     .placeholder = "VALUES"},
    {.name = "symbol_costs",
     .member = &ReadOptions::symbol_costs,
     .help = "This value is floor at this cost",
     .placeholder = "VALUE=COST",
     .flag = "cost"},
    {.name = "costs", .member = &ReadOptions::costs, .help = "Numbers and grey values are costs"},
    {.name = "threshold",
     .member = &ReadOptions::threshold,
     .help = "Darker pixels are wall (0 to 256; default 128)",
     .placeholder = "GREY",
     .range = {0, 256}},
    {.name = "invert", .member = &ReadOptions::invert, .help = "Light pixels are wall"},
    {.name = "format",
     .member = &ReadOptions::format,
     .help = "Overrule the guess: text (a character a cell), table, esri, ros, ...",
     .placeholder = "NAME"},
    {.name = "header",
     .member = &ReadOptions::header,
     .help = "Whether a table's first row names its columns"},
    {.name = "row_labels",
     .member = &ReadOptions::row_labels,
     .help = "Whether its first column names its rows"},
    {.name = "skip_lines",
     .member = &ReadOptions::skip_lines,
     .help = "Leave out this line of text, counted from 1",
     .placeholder = "N",
     .flag = "skip_line"},
    {.name = "keep_margin",
     .member = &ReadOptions::keep_margin,
     .help = "Routes between a maze's openings may go round its outside"},
    {.name = "allow_unknown",
     .member = &ReadOptions::allow_unknown,
     .help = "Unknown space of a ROS map is floor"},
});

}  // namespace

OptionTable<ReadOptions> read_option_table() { return kReadOptionTable; }

}  // namespace clew
