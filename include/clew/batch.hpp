#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "clew/map.hpp"
#include "clew/route.hpp"

namespace clew {

struct Query {
  Cell start;
  Cell goal;
};

/// A route without its moves.
struct Total {
  Status status;
  double cost;
  std::int64_t steps;
};

enum class IndexUse : std::uint8_t {
  kAuto,  ///< Build the index if the batch will repay it.
  kOn,
  kOff,  ///< Do not use it, even if it is there.
};

/// Reads "auto", "on" or "off".
IndexUse parse_index_use(std::string_view name);

struct BatchOptions {
  RouteOptions route = {};
  int threads = 0;  ///< 0 for all cores. The answers are the same for any number.
  IndexUse index = IndexUse::kAuto;

  /// Called on the calling thread, as by an Interruptible. It stops the batch by throwing.
  std::function<void()> poll = {};
};

/// Builds the index, which later routes on this grid use until it is edited. Returns false if the
/// rules or the map allow none: routes then use the plain search.
bool prepare(const Grid& grid, const Rules& rules = {});

/// Answers many queries on one map, on several threads, in as many portions as the caller likes.
/// An index that it builds is its own, and leaves the grid as it was.
class Batch {
 public:
  Batch(const Grid& grid, const BatchOptions& options);
  Batch(Batch&& other) noexcept;
  Batch& operator=(Batch&& other) noexcept;
  ~Batch();

  /// Says how many queries there will be in all, to help decide on the index for totals. Routes go
  /// by the queries so far, so that their moves do not depend on whether this is known.
  void expect(std::int64_t queries);

  /// Both call `take(i, answer)` once for each query, from any of the threads and in any order.
  /// They check every cell first.
  void routes(std::span<const Query> queries,
              const std::function<void(std::size_t, Route&&)>& take);
  void totals(std::span<const Query> queries,
              const std::function<void(std::size_t, const Total&)>& take);

 private:
  class Runner;
  std::unique_ptr<Runner> runner_;
};

/// A route for each query, in order.
std::vector<Route> routes(const Grid& grid, std::span<const Query> queries,
                          const BatchOptions& options = {});

/// The cost from each start (a row) to each goal (a column); infinite where there is no route.
/// Of the route options, only the rules count.
std::vector<double> distance_matrix(const Grid& grid, std::span<const Cell> starts,
                                    std::span<const Cell> goals, const BatchOptions& options = {});

/// The same on a map, leaving out its margin for the pairs where find_ends() would.
std::vector<double> distance_matrix(const Map& map, std::span<const Cell> starts,
                                    std::span<const Cell> goals, const BatchOptions& options = {});

}  // namespace clew
