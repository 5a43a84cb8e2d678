#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "clew/batch.hpp"
#include "support/maps.hpp"
#include "textbook.hpp"

namespace clew::bench {

/// A map with its queries, in the forms that clew and the textbook take.
struct Case {
  Case(std::string title, support::Board map, std::vector<Query> asked);

  /// With `count` random queries within the largest region.
  Case(std::string title, support::Board map, int count);

  std::string name;
  support::Board board;
  Grid grid;
  textbook::Map plain;
  std::vector<Query> queries;
};

/// Cases are made one at a time, since some are large.
using Cases = std::vector<std::function<Case()>>;

/// Open, scattered, rooms, mazes and spirals of 512 x 512, and some of ten times that area.
Cases generated_cases();

/// Each Moving AI map with a scenario, under a folder or named itself, with 300 of its rows.
Cases published_cases(const std::vector<std::filesystem::path>& paths);

void time_routes(const Cases& cases, int moves);
void time_fields(const Cases& cases);
void time_kernels(const Cases& cases);
void time_index(const Cases& cases);
void time_batches(const Cases& cases);
void time_costs();
void time_features();
void time_reading();
void hunt_cliffs();

}  // namespace clew::bench
