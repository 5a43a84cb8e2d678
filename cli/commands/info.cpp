#include "clew/regions.hpp"
#include "report.hpp"
#include "wording.hpp"

namespace clew::cli {
namespace {

struct InfoFlags : Options {
  std::string regions;
};

/// The ends that `route` would take, or why it would not.
struct FoundEnds {
  explicit FoundEnds(const Job& job) {
    try {
      Ends ends = job.ends(Fallback::kOpenings);
      margin = job.map().grid.floor_count() - ends.grid.floor_count();
      has_labels = margin > 0 && clew::has_labels(job.map().grid);
      starts = std::move(ends.starts);
      goals = std::move(ends.goals);
    } catch (const InputError& error) {
      problem = cli::describe(error);
    }
  }

  std::vector<Cell> starts;
  std::vector<Cell> goals;
  std::int64_t margin = 0;
  bool has_labels = false;
  std::string problem;
};

std::string describe(const std::vector<Cell>& cells) {
  return cells.size() == 1 ? message(cells[0])
                           : message(cells.size(), " cells, ", cells.front(), " to ", cells.back());
}

void print_text(Output& out, const Map& map, const Regions& regions, const FoundEnds& ends) {
  out.print("format:  ", map.format, " (", map.layout, ")\n", "size:    ", map.grid.rows(),
            " rows, ", map.grid.cols(), " columns\n", "floor:   ", map.grid.floor_count(), " cells",
            map.grid.has_costs() ? ", with costs" : "", "\n", "regions: ", regions.count(), "\n");
  if (ends.problem.empty()) {
    out.print("start:   ", describe(ends.starts), "\ngoal:    ", describe(ends.goals), "\n");
  } else {
    out.print("ends:    ", ends.problem, "\n");
  }
  if (ends.margin > 0) {
    out.print("margin:  ", ends.margin, " cells round the outer wall",
              ends.has_labels ? ", with a title or labels," : "",
              " are no part of the maze; --keep-margin keeps them\n");
  }
  if (const std::optional<Occupancy>& cells = map.occupancy) {
    out.print("cells:   ", cells->free, " free, ",
              cells->graded > 0 ? message(cells->graded, " graded, ") : "", cells->unknown,
              " unknown, ", cells->occupied, " occupied\n");
  }
  if (const std::optional<Frame>& frame = map.frame) {
    out.print("frame:   ", frame->resolution, " m a cell, from (", frame->origin.x, ", ",
              frame->origin.y, ") at yaw ", frame->yaw, "\n");
  }
  for (const SkippedLine& line : map.skipped)
    out.print("skipped: line ", line.number, ": ", line.text, "\n");
}

void print_json(Output& out, const Map& map, const Regions& regions, const FoundEnds& ends) {
  Json json(out);
  json.add("format", map.format).add("layout", map.layout);
  json.add("rows", map.grid.rows()).add("cols", map.grid.cols());
  json.add("floor", map.grid.floor_count()).add("regions", regions.count());
  json.add("has_costs", map.grid.has_costs()).add("starts", ends.starts).add("goals", ends.goals);
  if (!ends.problem.empty()) json.add("ends_problem", ends.problem);
  if (const std::optional<Frame>& frame = map.frame) {
    json.add("resolution", frame->resolution);
    json.add("origin", std::array{frame->origin.x, frame->origin.y, frame->yaw});
  }
  if (const std::optional<Occupancy>& cells = map.occupancy) {
    json.add("free", cells->free).add("graded", cells->graded);
    json.add("unknown", cells->unknown).add("occupied", cells->occupied);
  }
  json.add("margin", ends.margin).add("has_labels", ends.has_labels);
  json.add_objects("skipped", map.skipped, [&](const SkippedLine& line) {
    json.add("line", line.number).add("text", line.text);
  });
  json.end();
}

ExitStatus run_info(Flags& flags) {
  InfoFlags options;
  declare_map(flags, options);
  declare_ends(flags, options);
  declare_rules(flags, options);
  flags.file("--regions", options.regions, "Write each cell's region, as .npy or .csv");
  declare_json(flags, options);
  declare_reading(flags, options);
  flags.parse();

  Job job(options, {options.regions});
  const Grid& grid = job.map().grid;
  const FoundEnds ends(job);
  const Regions regions(grid, job.rules());
  if (!options.regions.empty()) {
    std::vector<std::int32_t> labels(static_cast<std::size_t>(grid.rows()) * grid.cols());
    regions.copy_labels(labels);
    write_array(job, options.regions, view(labels.data(), grid.rows(), grid.cols()));
  }
  (options.json ? print_json : print_text)(job.out(), job.map(), regions, ends);
  return job.finish();
}

}  // namespace

constexpr Command kInfoCommand = {"info", "Show how a file was read",
                                  "  clew info maze.csv --wall 1", run_info};

}  // namespace clew::cli
