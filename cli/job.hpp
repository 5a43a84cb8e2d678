#pragma once

#include <map>
#include <vector>

#include "clew/draw.hpp"
#include "clew/input_file.hpp"
#include "options.hpp"
#include "output.hpp"

namespace clew::cli {

/// What every command starts from, and how it ends: the map, the given ends, and the outputs.
class Job {
 public:
  /// Checks the options, reads the map, and opens the picture and those `outputs` that have a name.
  explicit Job(const Options& options, std::vector<std::string> outputs = {});

  [[nodiscard]] const Options& options() const { return options_; }
  [[nodiscard]] const Map& map() const { return map_; }

  [[nodiscard]] const RouteOptions& route_options() const { return route_options_; }
  [[nodiscard]] const Rules& rules() const { return route_options_.rules; }

  [[nodiscard]] std::vector<Cell> starts(Fallback fallback = Fallback::kOpenings) const {
    return find_starts(map_, starts_, fallback);
  }
  [[nodiscard]] const std::vector<Cell>& given_goals() const { return goals_; }
  [[nodiscard]] Ends ends(Fallback fallback) const {
    return find_ends(map_, starts_, goals_, fallback);
  }

  /// One start and one goal.
  [[nodiscard]] Ends single_ends(Fallback fallback = Fallback::kCorners) const;

  /// The queries, or the answer to check.
  [[nodiscard]] const InputFile& second_file() const { return second_file_.value(); }

  /// One of the outputs, or standard output for "-".
  Output& output(const std::string& path) { return outputs_.at(path); }
  Output& out() { return output("-"); }

  [[nodiscard]] bool draws() const { return options_.show || !options_.picture.empty(); }

  /// Call before printing, so that a picture that fails leaves no half answer.
  void draw(const Scene& scene);

  ExitStatus finish(ExitStatus status = kAnswered);

 private:
  void open_outputs(std::span<const std::string> paths);

  const Options& options_;
  Map map_;
  RouteOptions route_options_;
  std::vector<Cell> starts_;
  std::vector<Cell> goals_;
  std::optional<InputFile> second_file_;
  std::map<std::string, Output> outputs_;
  std::string shown_;
};

}  // namespace clew::cli
