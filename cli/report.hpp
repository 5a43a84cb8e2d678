#pragma once

// The forms in which answers are printed.

#include <span>

#include "job.hpp"
#include "json.hpp"

namespace clew::cli {

/// On a ROS map, adds `world` with the centre of each cell.
void add_world(Json& json, const Map& map, std::span<const Cell> cells);

/// The three lines, NO, or the JSON object.
void print_route(Job& job, const Route& route);

/// Writes an array of rows as .npy or CSV. In CSV, `spell` may give the text of an element.
void write_array(Job& job, const std::string& path, const ArrayView& array,
                 std::string_view (*spell)(double) = nullptr);

}  // namespace clew::cli
