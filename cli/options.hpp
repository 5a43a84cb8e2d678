#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "clew/batch.hpp"
#include "clew/map.hpp"
#include "clew/queries.hpp"

namespace clew::cli {

enum ExitStatus : std::uint8_t { kAnswered = 0, kAnswerIsOff = 1, kBadInput = 2 };

/// The command line. Each command takes its own share of these.
struct Options {
  std::string map = "-";
  std::string second_file;  ///< The answer to check, or the queries.
  ReadOptions read;
  QueryLayout queries;

  std::vector<std::string> from;
  std::vector<std::string> to;
  bool metres = false;

  RouteOptions route;
  bool moves_given = false;
  std::optional<std::int64_t> steps;
  std::optional<double> limit;
  bool toward = false;
  Element element = Element::kFloat64;

  int threads = 0;
  IndexUse index = IndexUse::kAuto;

  bool json = false;
  bool compact = false;
  bool with_routes = false;
  bool show = false;
  std::string picture;
  std::string output;
  std::string flow;
  std::string nearest;
  std::string regions;
};

ExitStatus run_route(const Options& options);
ExitStatus run_walk(const Options& options);
ExitStatus run_reach(const Options& options);
ExitStatus run_field(const Options& options);
ExitStatus run_batch(const Options& options);
ExitStatus run_matrix(const Options& options);
ExitStatus run_check(const Options& options);
ExitStatus run_explain(const Options& options);
ExitStatus run_info(const Options& options);

}  // namespace clew::cli
