#include <algorithm>
#include <iostream>

#include "cases.hpp"

int main(int argc, char** argv) try {
  using namespace clew::bench;
  const std::string wanted = argc > 1 ? argv[1] : "";
  const Cases cases = argc > 2 ? published_cases({argv + 2, argv + argc}) : generated_cases();
  const std::vector<std::pair<std::string, std::function<void()>>> tables = {
      {"routes4", [&] { time_routes(cases, 4); }},
      {"routes8", [&] { time_routes(cases, 8); }},
      {"fields", [&] { time_fields(cases); }},
      {"index", [&] { time_index(cases); }},
      {"costs", time_costs},
      {"reading", time_reading},
      {"features", time_features},
      {"batches", [&] { time_batches(cases); }},
      {"kernels", [&] { time_kernels(cases); }},
      {"cliffs", hunt_cliffs},
  };
  constexpr std::size_t kUsual = 6;
  bool is_known = false;
  for (std::size_t i = 0; i < tables.size(); ++i) {
    if (wanted != tables[i].first && (wanted != "usual" || i >= kUsual)) continue;
    tables[i].second();
    is_known = true;
  }
  if (is_known) return 0;
  std::cerr << "usage: clew_bench TABLE [MOVING_AI_MAP_OR_FOLDER...]\nTABLE is usual (the first "
               "six) or one of:";
  for (const auto& table : tables) std::cerr << ' ' << table.first;
  std::cerr << '\n';
  return 2;
} catch (const std::exception& error) {
  std::cerr << "clew_bench: " << error.what() << '\n';
  return 1;
}
