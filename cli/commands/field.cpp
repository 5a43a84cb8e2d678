#include "clew/searcher.hpp"
#include "report.hpp"

namespace clew::cli {
namespace {

struct FieldFlags : Options {
  double limit = kWall;
  bool toward = false;
  Element element = Element::kFloat64;
  std::string output;
  std::string flow;
  std::string nearest;
};

std::string_view spell_distance(double distance) {
  return distance == std::numeric_limits<std::int32_t>::max() ? "inf" : "";
}

std::string_view spell_move(double move) {
  return move < 0 ? "-" : kMoveNames[static_cast<std::size_t>(move)];
}

void write_files(Job& job, const FieldFlags& options, const Field& field) {
  const ArrayView distances = field.distances();
  const bool has_other_use = job.draws() || options.json || !options.to.empty() ||
                             field.status() != Status::kFound || !options.flow.empty() ||
                             !options.nearest.empty();
  if (!options.output.empty() || !has_other_use) {
    write_array(job, options.output.empty() ? "-" : options.output, distances,
                distances.element == Element::kInt32 ? spell_distance : nullptr);
  }
  if (!options.flow.empty()) {
    std::vector<std::int8_t> flow(distances.rows * distances.cols);
    field.copy_flow(flow);
    write_array(job, options.flow,
                {flow.data(), Element::kInt8, distances.rows, distances.cols, distances.cols, 1},
                spell_move);
  }
  if (!options.nearest.empty()) {
    std::vector<std::int32_t> nearest(distances.rows * distances.cols);
    field.copy_nearest(nearest);
    write_array(job, options.nearest, view(nearest.data(), distances.rows, distances.cols));
  }
}

ExitStatus run_field(Flags& flags) {
  FieldFlags options;
  declare_map(flags, options);
  declare_ends(flags, options, "Also print the route between the nearest source and this cell");
  flags.number("--limit", options.limit, "COST", "Leave dearer cells unreached");
  flags.toggle("--toward", options.toward, "Price the way from each cell to a source");
  flags.file("-o,--output", options.output, "Write the distances, as .npy or .csv");
  flags.once("--dtype", "TYPE", "Of the distances: float64 (default), float32 or int32",
             [&](const std::string& type) { options.element = parse_distance_type(type); });
  flags.file("--flow", options.flow, "Write each cell's next move; implies --toward");
  flags.file("--nearest", options.nearest, "Write each cell's nearest source, counted from 0");
  declare_rules(flags, options);
  declare_json_and_drawing(flags, options);
  declare_reading(flags, options);
  flags.parse();

  if (options.to.size() > 1) refuse("this takes one --to");
  Job job(options, {options.output, options.flow, options.nearest});
  const std::vector<Cell> sources = job.starts();
  const Field field = Searcher().field(
      job.map().grid, sources,
      {job.rules(), options.limit, options.toward || !options.flow.empty(), options.element});
  const bool has_route = !job.given_goals().empty();
  const Route route =
      has_route ? field.route(job.given_goals()[0]) : Route{.status = field.status()};
  if (job.draws())
    job.draw({.grid = field.grid(),
              .starts = sources,
              .goals = job.given_goals(),
              .line = has_route ? route.waypoints() : std::vector<Cell>(),
              .field = field});

  write_files(job, options, field);
  if (field.status() != Status::kFound) complain("every source is blocked, so no cell is reached");
  if (has_route || field.status() != Status::kFound) {
    print_route(job, route);
  } else if (options.json) {
    Json json(job.out());
    json.add("status", name(field.status())).add("reached", field.reached_count());
    json.add("farthest", field.farthest()).end();
  }
  return job.finish();
}

}  // namespace

constexpr Command kFieldCommand = {
    "field", "Find the distance to every cell",
    "  clew field terrain.csv --costs --from 0,0 -o distances.npy --picture heat.png", run_field};

}  // namespace clew::cli
