#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <span>

#include "clew/array.hpp"
#include "clew/grid.hpp"
#include "clew/route.hpp"

namespace clew {

struct FieldOptions {
  Rules rules = {};
  double limit = std::numeric_limits<double>::infinity();  ///< Dearer cells stay unreached.
  bool toward = false;  ///< Price the way from each cell to a source, not from a source.

  /// Of the distances: kFloat64, kFloat32 or kInt32. It throws InputError if they do not fit. By
  /// default it is kInt32 where all are sure to be whole and to fit, and else kFloat64.
  std::optional<Element> element = {};
};

/// Reads "float64", "float32" or "int32".
Element parse_distance_type(std::string_view name);

/// The distance between every cell and its nearest source. Later edits of the grid leave it as
/// it is, and copies share their memory.
class Field {
 public:
  /// kFound, or kStartBlocked if every source is blocked: then no cell is reached.
  [[nodiscard]] Status status() const;

  /// The map as it was when the field was made.
  [[nodiscard]] const Grid& grid() const;
  [[nodiscard]] std::span<const Cell> sources() const;

  /// Infinite if the cell was not reached.
  [[nodiscard]] double distance(Cell cell) const;

  /// How many cells were reached, and the greatest of their distances (0 if there is none).
  [[nodiscard]] std::int64_t reached_count() const;
  [[nodiscard]] double farthest() const;

  /// Row after row, valid while the field lives. Unreached is infinity, or INT32_MAX for kInt32.
  [[nodiscard]] ArrayView distances() const;

  /// A cheapest route from the nearest source to `cell`; with `toward`, from `cell` to it.
  [[nodiscard]] Route route(Cell cell) const;

  /// For each cell, the Move to the next cell on a cheapest way to a source; -1 at sources and
  /// unreached cells. `out` holds rows * cols elements. Throws InputError if the field lacks
  /// `toward`, and the way to a source may then differ from the way from it.
  void copy_flow(std::span<std::int8_t> out) const;

  /// For each cell, the position in sources() of the source that its flow leads to, or -1.
  void copy_nearest(std::span<std::int32_t> out) const;

  /// The engine's side of a field; not part of the stable interface.
  struct Data;
  explicit Field(std::shared_ptr<const Data> data);

 private:
  std::shared_ptr<const Data> data_;
};

}  // namespace clew
