#include "report.hpp"

#include <nlohmann/json.hpp>

#include "clew/array_file.hpp"

namespace clew::cli {

std::string json_string(std::string_view text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

void print_json_cells(Output& out, std::string_view key, std::span<const Cell> cells) {
  out.print(",\"", key, "\":[");
  for (const Cell& cell : cells)
    out.print(&cell == cells.data() ? "[" : ",[", cell.row, ",", cell.col, "]");
  out.print("]");
}

void print_json_world(Job& job, std::span<const Cell> cells) {
  const std::optional<Frame>& frame = job.map().frame;
  if (!frame) return;
  job.out().print(",\"world\":[");
  for (const Cell& cell : cells) {
    const Point point = frame->centre_of(cell);
    job.out().print(&cell == cells.data() ? "[" : ",[", point.x, ",", point.y, "]");
  }
  job.out().print("]");
}

void print_route(Job& job, const Route& route) {
  Output& out = job.out();
  if (!job.options().json) {
    if (!route.found()) remark(describe(route.status));
    if (!route.has_way()) {
      out.print("NO\n");
      return;
    }
    out.print(route.found() ? "YES\n" : "PARTIAL\n", route.cost, "\n");
    out.write(route.moves());
    out.print("\n");
    return;
  }
  out.print("{\"status\":\"", name(route.status), "\"");
  if (route.has_way()) {
    const std::vector<Cell> cells = route.cells();
    out.print(",\"cost\":", route.cost, ",\"steps\":", route.steps, ",\"moves\":\"", route.moves(),
              "\"");
    print_json_cells(out, "cells", cells);
    print_json_cells(out, "waypoints", route.waypoints());
    print_json_world(job, cells);
    if (const std::optional<Frame>& frame = job.map().frame) {
      out.print(",\"yaws\":[");
      std::string_view comma;
      for (const Run run : route.runs) {
        const std::string yaw = format_cost(frame->yaw_of(run.move));
        for (unsigned step = 0; step < run.length; ++step)
          out.print(std::exchange(comma, ","), yaw);
      }
      out.print("]");
    }
  }
  out.print("}\n");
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
