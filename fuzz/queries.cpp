// Scenarios and CSV of queries.

#include "clew/queries.hpp"

#include "base/text.hpp"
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
