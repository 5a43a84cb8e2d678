#include <atomic>
#include <cmath>
#include <future>

#include "interrupt.hpp"
#include "progress.hpp"
#include "query_stream.hpp"
#include "report.hpp"

namespace clew::cli {
namespace {

struct BatchFlags : Options {
  BatchOptions batch;
  QueryLayout queries;
  bool with_routes = false;
  bool moves_given = false;
  std::string output;
};

/// The text of a row of output.
class RowFormat {
 public:
  explicit RowFormat(const BatchFlags& options)
      : is_json_(options.json), has_moves_(options.with_routes) {}

  [[nodiscard]] std::string header() const {
    return is_json_ ? ""
                    : message("start_row,start_col,goal_row,goal_col,status,cost,steps",
                              has_moves_ ? ",moves\n" : "\n");
  }

  void answer(std::string& text, const Query& query, const Total& total,
              std::string_view moves) const {
    const auto [start, goal] = query;
    const bool has_way = total.cost != kWall;
    if (is_json_) {
      Json json(text);
      json.add("start", start).add("goal", goal).add("status", name(total.status));
      if (has_way) json.add("cost", total.cost).add("steps", total.steps);
      if (has_way && has_moves_) json.add("moves", moves);
      json.end();
      return;
    }
    append(text, start.row, ",", start.col, ",", goal.row, ",", goal.col, ",", name(total.status),
           ",");
    has_way ? append(text, total.cost, ",", total.steps) : append(text, ",");
    append(text, has_moves_ ? "," : "", moves, "\n");
  }

  void error(std::string& text, const QueryRow& row) const {
    if (is_json_) {
      Json(text).add("status", "error").add("line", row.line).add("error", row.error).end();
    } else {
      text += has_moves_ ? ",,,,error,,,\n" : ",,,,error,,\n";
    }
  }

 private:
  bool is_json_;
  bool has_moves_;
};

/// Some rows of the input, and what is to be printed for them.
struct Block {
  std::vector<QueryRow> rows;
  /// Empty until answered; they keep their memory for the next rows.
  std::vector<std::string> texts;
  std::vector<double> costs;
};

bool agrees(const QueryRow& row, double stated, double cost) {
  if (stated == 0 && row.query.start != row.query.goal) return cost == kWall;
  return std::abs(cost - stated) <= std::max(0.011, stated / 100'000);
}

QueryLayout layout_of(const BatchFlags& options, const Map& map) {
  QueryLayout layout = options.queries;
  if (options.metres) layout.frame = map.frame;
  return layout;
}

class BatchJob {
 public:
  BatchJob(Job& job, const BatchFlags& options)
      : options_(options),
        map_(job.map()),
        grid_(map_.grid),
        stream_(job.second_file(), QueryReader(grid_, layout_of(options, map_))),
        format_(options_),
        out_(job.output(options_.output.empty() ? "-" : options_.output)) {}

  ExitStatus run(RouteOptions route_options) {
    Block current;
    Block other;
    stream_.read_block(current.rows);
    Rules& rules = route_options.rules;
    if (stream_.is_scenario() && !options_.moves_given) rules.moves = 8;
    verifies_ = rules.moves == 8 && rules.corners == Corners::kNever &&
                rules.diagonal == Rules{}.diagonal && rules.radius == 0 && !grid_.has_costs();
    Batch batch(grid_,
                {route_options, options_.batch.threads, options_.batch.index, [this] { poll(); }});
    out_.print(format_.header());

    // With several threads, one more prints the last block and reads the next meanwhile.
    const std::launch when =
        options_.batch.threads == 1 ? std::launch::deferred : std::launch::async;
    for (; !current.rows.empty(); std::swap(current, other)) {
      expected_ = stream_.expected_rows();
      if (expected_) batch.expect(*expected_);
      std::future<void> turnover = std::async(when, [&] {
        print(other);
        stream_.read_block(other.rows);
      });
      try {
        answer(batch, route_options, current);
        turnover.get();
      } catch (...) {
        if (turnover.valid() && when == std::launch::async) turnover.wait();
        print(other);
        print(current);
        throw;
      }
    }
    print(other);
    return status_;
  }

 private:
  void poll() {
    InterruptGuard::check();
    if (!progress_.is_wanted()) return;
    const std::unique_lock lock(terminal_, std::try_to_lock);
    if (lock) progress_.show(answered_, expected_);
  }

  void answer(Batch& batch, const RouteOptions& route_options, Block& block) {
    block.texts.resize(block.rows.size());
    block.costs.resize(block.rows.size());
    std::vector<Query> queries;
    std::vector<std::size_t> places;
    queries.reserve(block.rows.size());
    places.reserve(block.rows.size());
    for (std::size_t i = 0; i < block.rows.size(); ++i) {
      const auto [start, goal] = block.rows[i].query;
      if (!block.rows[i].error.empty()) {
        format_.error(block.texts[i], block.rows[i]);
      } else if (const auto inside = route_between_openings(map_, start, goal, route_options)) {
        take(block, i, *inside);
      } else {
        queries.push_back({start, goal});
        places.push_back(i);
      }
    }
    if (options_.with_routes) {
      batch.routes(queries,
                   [&](std::size_t i, const Route& route) { take(block, places[i], route); });
    } else {
      batch.totals(queries,
                   [&](std::size_t i, const Total& total) { take(block, places[i], total, ""); });
    }
  }

  void take(Block& block, std::size_t i, const Route& route) {
    take(block, i, {route.status, route.cost, route.steps},
         options_.with_routes ? route.moves() : "");
  }

  void take(Block& block, std::size_t i, const Total& total, std::string_view moves) {
    format_.answer(block.texts[i], block.rows[i].query, total, moves);
    block.costs[i] = total.status == Status::kFound ? total.cost : kWall;
    if (progress_.is_wanted()) ++answered_;
  }

  /// Prints the rows up to the first that has no answer yet.
  void print(Block& block) {
    // Threads contend to free each other's memory, so rows keep all but an outsize share of it.
    std::size_t total = 0;
    for (const std::string& text : block.texts) total += text.size();
    const std::size_t most_kept = 6 * total / (block.texts.size() + 1) + 128;
    const std::scoped_lock lock(terminal_);
    for (std::size_t i = 0; i < block.texts.size() && !block.texts[i].empty(); ++i) {
      if (i == 0 && isatty(STDOUT_FILENO) != 0) progress_.hide();
      const QueryRow& row = block.rows[i];
      if (!row.error.empty()) {
        report(kBadInput, row, row.error);
      } else if (verifies_ && row.stated_length &&
                 !agrees(row, *row.stated_length, block.costs[i])) {
        report(kAnswerIsOff, row,
               message("the file says ", *row.stated_length, ", but the shortest route costs ",
                       block.costs[i]));
      }
      out_.write(block.texts[i]);
      block.texts[i].clear();
      if (block.texts[i].capacity() > most_kept) block.texts[i].shrink_to_fit();
    }
    out_.flush();
  }

  void report(ExitStatus status, const QueryRow& row, std::string_view text) {
    progress_.hide();
    complain(message(stream_.name(), ": line ", row.line, ": ", text));
    status_ = std::max(status_, status);
  }

  const BatchFlags& options_;
  const Map& map_;
  const Grid& grid_;
  QueryStream stream_;
  RowFormat format_;
  Output& out_;
  bool verifies_ = false;  ///< Stated lengths hold only under the rules that they were made for.
  ExitStatus status_ = kAnswered;
  std::mutex terminal_;
  Progress progress_;
  std::optional<std::int64_t> expected_;
  std::atomic<std::int64_t> answered_ = 0;
};

ExitStatus run_batch(Flags& flags) {
  BatchFlags options;
  declare_map_and_file(
      flags, options, "QUERIES",
      "A Moving AI .scen file, or CSV of start and goal cells; - for standard input");
  declare_threads_and_index(flags, options.batch);
  flags.toggle("--query-header", options.queries.header,
               "Whether the line above the queries names their columns");
  flags.text("--columns", options.queries.columns, "NAMES",
             "The queries' columns, such as id,start_x,start_y,goal_x,goal_y");
  flags.toggle("--routes", options.with_routes, "Also print the moves");
  declare_route_options(flags, options);
  declare_json(flags, options, "Print JSON Lines instead of CSV");
  flags.file("-o,--output", options.output, "Write to this file");
  declare_reading(flags, options);
  flags.parse();
  options.moves_given = flags.was_given("--moves");

  std::optional<InterruptGuard> guard;  // Outlives the job, which may have a file to remove.
  try {
    Job job(options, {options.output});
    guard.emplace();
    const ExitStatus status = BatchJob(job, options).run(job.route_options());
    return job.finish(status);
  } catch (const Interrupted&) {
    return kBadInput;
  }
}

}  // namespace

constexpr Command kBatchCommand = {
    "batch", "Answer a file of queries on one map",
    "  clew batch arena.map arena.map.scen\n  clew batch depot.yaml queries.csv --routes --json",
    run_batch};

}  // namespace clew::cli
