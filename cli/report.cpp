#include "report.hpp"

#include <nlohmann/json.hpp>

#include "grid/array_rows.hpp"
#include "io/raster/npy.hpp"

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
  if (is_npy) {
    out.write(npy_header(array));
    out.write({static_cast<const char*>(array.data),
               static_cast<std::size_t>(array.rows * array.row_stride)});
    return;
  }
  with_element_type(array.element, [&]<class T>(T) {
    ArrayRows<T> rows(array);
    for (std::int64_t row = 0; row < array.rows; ++row) {
      const T* const values = rows[row];
      for (std::int64_t col = 0; col < array.cols; ++col) {
        const std::string_view end = col + 1 < array.cols ? "," : "\n";
        const std::string_view text =
            spell == nullptr ? "" : spell(static_cast<double>(values[col]));
        text.empty() ? out.print(values[col], end) : out.print(text, end);
      }
    }
  });
  out.flush();
}

}  // namespace clew::cli
