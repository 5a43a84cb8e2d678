// Scenarios and CSV of queries.

#include "base/text.hpp"
#include "io/queries/query_reader.hpp"
#include "target.hpp"

void clew::fuzz(unsigned choice, std::string_view bytes) {
  const Grid grid(1 + choice % 16, 1 + choice / 16);
  QueryReader reader(grid);
  while (!bytes.empty()) {
    const std::optional<QueryRow> row = reader.read(take_line(bytes));
    if (row && row->error.empty())
      require(grid.contains(row->query.start) && grid.contains(row->query.goal));
  }
}
