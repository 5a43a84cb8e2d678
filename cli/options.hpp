#pragma once

// The flags that commands share. They appear in the help in the order in which they are declared.

#include <string>
#include <vector>

#include "clew/batch.hpp"
#include "clew/map.hpp"
#include "flags.hpp"

namespace clew::cli {

struct Options {
  std::string map = "-";
  std::string second_file;  ///< The answer to check, or the queries.
  ReadOptions read;

  std::vector<std::string> from;
  std::vector<std::string> to;
  bool metres = false;

  RouteOptions route;

  bool json = false;
  bool show = false;
  std::string picture;
};

void declare_map(Flags& flags, Options& options);
void declare_map_and_file(Flags& flags, Options& options, const std::string& name,
                          const std::string& help);

void declare_starts(Flags& flags, Options& options);
void declare_ends(Flags& flags, Options& options, std::string_view goal_help = {});
void declare_threads_and_index(Flags& flags, BatchOptions& batch);

void declare_rules(Flags& flags, Options& options);
void declare_route_options(Flags& flags, Options& options);  ///< These include the rules.

void declare_json(Flags& flags, Options& options,
                  const std::string& help = "Print one JSON object");
void declare_json_and_drawing(Flags& flags, Options& options);

void declare_reading(Flags& flags, Options& options);

}  // namespace clew::cli
