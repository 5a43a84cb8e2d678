#pragma once

// The forms in which answers are printed.

#include <span>

#include "job.hpp"

namespace clew::cli {

/// Users' text as a JSON string.
std::string json_string(std::string_view text);

/// `,"key":[[row,col],...]`
void print_json_cells(Output& out, std::string_view key, std::span<const Cell> cells);

/// On a ROS map, `world` with the centre of each cell.
void print_json_world(Job& job, std::span<const Cell> cells);

/// The three lines, NO, or the JSON object.
void print_route(Job& job, const Route& route);

/// Writes an array of rows as .npy or CSV. In CSV, `spell` may give the text of an element.
void write_array(Job& job, const std::string& path, const ArrayView& array,
                 std::string_view (*spell)(double) = nullptr);

}  // namespace clew::cli
