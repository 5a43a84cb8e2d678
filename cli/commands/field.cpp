#include "clew/searcher.hpp"
#include "report.hpp"

namespace clew::cli {
namespace {

std::string_view spell_distance(double distance) {
  return distance == std::numeric_limits<std::int32_t>::max() ? "inf" : "";
}

std::string_view spell_move(double move) {
  return move < 0 ? "-" : kMoveNames[static_cast<std::size_t>(move)];
}

void write_files(Job& job, const Field& field) {
  const Options& options = job.options();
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

}  // namespace

ExitStatus run_field(const Options& options) {
  if (options.to.size() > 1) throw std::invalid_argument("this takes one --to");
  Job job(options);
  const std::vector<Cell> sources = job.starts();
  const Field field = Searcher().field(job.map().grid, sources,
                                       {job.rules(), options.limit.value_or(kWall),
                                        options.toward || !options.flow.empty(), options.element});
  const bool has_route = !job.given_goals().empty();
  const Route route =
      has_route ? field.route(job.given_goals()[0]) : Route{.status = field.status()};
  if (job.draws())
    job.draw({.grid = field.grid(),
              .starts = sources,
              .goals = job.given_goals(),
              .line = has_route ? route.waypoints() : std::vector<Cell>(),
              .field = field});

  write_files(job, field);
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

}  // namespace clew::cli
