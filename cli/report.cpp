#include "report.hpp"

#include <ranges>

#include "clew/array_file.hpp"

namespace clew::cli {
namespace {

void print_route_as_json(Job& job, const Route& route) {
  Json json(job.out());
  json.add("status", name(route.status));
  if (route.has_way()) {
    const std::vector<Cell> cells = route.cells();
    json.add("cost", route.cost).add("steps", route.steps).add("moves", route.moves());
    json.add("cells", cells).add("waypoints", route.waypoints());
    add_world(json, job.map(), cells);
    if (const std::optional<Frame>& frame = job.map().frame) {
      std::vector<double> yaws;
      for (const Run run : route.runs) yaws.insert(yaws.end(), run.length, frame->yaw_of(run.move));
      json.add("yaws", yaws);
    }
  }
  json.end();
}

}  // namespace

void add_world(Json& json, const Map& map, std::span<const Cell> cells) {
  if (!map.frame) return;
  const auto centre = [&frame = *map.frame](Cell cell) { return frame.centre_of(cell); };
  json.add("world", std::views::transform(cells, centre));
}

void print_route(Job& job, const Route& route) {
  if (job.options().json) {
    print_route_as_json(job, route);
    return;
  }
  Output& out = job.out();
  if (!route.found()) remark(describe(route.status));
  if (!route.has_way()) {
    out.print("NO\n");
    return;
  }
  out.print(route.found() ? "YES\n" : "PARTIAL\n", route.cost, "\n");
  out.write(route.moves());
  out.print("\n");
}

void write_array(Job& job, const std::string& path, const ArrayView& array,
                 std::string_view (*spell)(double)) {
  Output& out = job.output(path);
  // A pipe or a device has no extension to go by.
  const bool is_named = out.file().replaces_a_file() || path.ends_with(".npy");
  const bool is_npy = is_named && extension_of(path, {".npy", ".csv"}) == ".npy";
  out.flush();
  is_npy ? write_npy(out.file(), array) : write_csv(out.file(), array, spell);
}

}  // namespace clew::cli
