#include "clew/field.hpp"

#include <variant>

#include "base/message.hpp"
#include "clew/searcher.hpp"
#include "kernels/general/flow.hpp"
#include "kernels/general/trace.hpp"
#include "query/route.hpp"

namespace clew {

struct Field::Data {
  Data(Grid map, std::span<const Cell> cells, const FieldOptions& given)
      : grid(std::move(map)),
        options(given),
        forwards(grid, options.rules),
        terrain(&forwards->terrain()),
        movement(options.toward ? forwards->reversed() : *forwards),
        sources(cells.begin(), cells.end()) {}

  CLEW_INLINE double operator()(Cell cell, int /*layer*/ = 0) const {
    const std::size_t at = terrain->floor().index(cell);
    return whole.empty() ? real[at] : widen(whole[at]);
  }

  static double widen(std::int32_t distance) {
    return distance == std::numeric_limits<std::int32_t>::max() ? kWall : distance;
  }

  template <class Visit>
  void for_each_distance(Visit visit) const {
    for (const std::int32_t distance : whole.span()) visit(widen(distance));
    for (const double distance : real.span()) visit(distance);
  }

  Grid grid;
  FieldOptions options;
  GridMovement forwards;
  const Terrain* terrain;
  Movement movement;
  std::vector<Cell> sources;
  Status status = Status::kFound;
  Buffer<std::int32_t> whole;  ///< One of these two is empty.
  Buffer<double> real;

  /// The distances as they were asked for, if that is in another type or unit.
  std::variant<std::monostate, Buffer<std::int32_t>, Buffer<float>, Buffer<double>> converted;
};

namespace {

template <class T>
Buffer<T> convert(const Field::Data& data) {
  auto out = Buffer<T>::uninitialized(data.terrain->floor().cell_count());
  const bool fits = on_best_cpu([&](auto) CLEW_INLINE_LAMBDA {
    constexpr double kMost = std::is_integral_v<T> ? INT32_MAX - 1 : std::numeric_limits<T>::max();
    constexpr double kNever = std::is_integral_v<T> ? INT32_MAX : kWall;
    T* next = out.data();
    std::int64_t misfits = 0;
    data.for_each_distance([&, unit = data.options.rules.cell_size](double distance) CLEW_INLINE_LAMBDA {
      const double value = distance * unit;
      const T converted = *next++ = static_cast<T>(value <= kMost ? value : kNever);
      const bool is_kept = std::is_integral_v<T> ? converted == value : value <= kMost;
      misfits += static_cast<std::int64_t>(!is_kept & (value < kWall));
    });
    return misfits == 0;
  });
  if (fits) return out;
  throw fault(Cause::kBadOption, "cannot hold these distances")
      .about("dtype")
      .hint({"dtype", std::string("float64")});
}

/// A step's price is that of the cell entered, so with costs a way back may cost more than another
/// that was dearer on the way out. With one-way steps there may be none.
bool leads_both_ways(const Field::Data& data) {
  const Rules& rules = data.options.rules;
  if (data.options.toward) return true;
  return !data.movement.has(Trait::kOneWay) &&
         (!data.movement.has(Trait::kCosts) || rules.pricing == Pricing::kMean ||
          (!data.movement.has(Trait::kDiagonals) && data.sources.size() == 1));
}

void write_flow(const Field::Data& data, std::span<std::int8_t> out) {
  const BitPlane& floor = data.terrain->floor();
  floor.check_size(out.size());
  FlowRows rows(data.movement);
  const auto read = [&](int row, double* distances) {
    if (row >= floor.rows()) {
      std::fill_n(distances, floor.cols(), kWall);
    } else if (data.whole.empty()) {
      std::copy_n(&data.real[floor.index({row, 0})], floor.cols(), distances);
    } else {
      std::ranges::transform(data.whole.span().subspan(floor.index({row, 0}), floor.cols()),
                             distances,
                             [](std::int32_t distance) { return Field::Data::widen(distance); });
    }
  };
  on_best_cpu([&](auto) CLEW_INLINE_LAMBDA {
    read(0, rows.advance());
    for (int row = 0; row < floor.rows(); ++row) {
      read(row + 1, rows.advance());
      rows.write(&out[floor.index({row, 0})]);
      heartbeat(floor.cols() / 2 + 1);
    }
  });
}

}  // namespace

Element parse_distance_type(std::string_view name) {
  if (name == "float64") return Element::kFloat64;
  if (name == "float32") return Element::kFloat32;
  if (name == "int32") return Element::kInt32;
  throw fault(Cause::kBadOption, "must be float64, float32 or int32, not ", quote(name))
      .about("dtype");
}

Field Searcher::field(const Grid& grid, std::span<const Cell> sources,
                      const FieldOptions& options) {
  check_limit(options.limit);
  auto data = std::make_shared<Field::Data>(grid, sources, options);
  const OpenEnds open(data->terrain->floor(), sources);
  if (open.empty()) data->status = Status::kStartBlocked;
  const SearchQuery query = {.movement = data->movement,
                             .sources = open.cells(),
                             .limit = data->movement.widen(options.limit)};
  const auto fill = [&]<class T>(Buffer<T>& distances) {
    distances = Buffer<T>::uninitialized(data->terrain->floor().cell_count());
    fill_field(*workspace_, query, distances.span());
  };
  const bool is_in_cells = options.rules.cell_size == 1;
  const bool is_whole = data->movement.fits_32_bits();
  const Element element =
      options.element.value_or(is_whole && is_in_cells ? Element::kInt32 : Element::kFloat64);
  is_whole&& element != Element::kFloat64 ? fill(data->whole) : fill(data->real);
  if (element == Element::kFloat32) {
    data->converted = convert<float>(*data);
  } else if (element == Element::kInt32) {
    if (!is_whole || !is_in_cells) data->converted = convert<std::int32_t>(*data);
  } else if (element != Element::kFloat64) {
    throw std::invalid_argument("distances are kFloat64, kFloat32 or kInt32");
  } else if (!is_in_cells) {
    data->converted = convert<double>(*data);
  }
  return Field(std::move(data));
}

Field::Field(std::shared_ptr<const Data> data) : data_(std::move(data)) {}

Status Field::status() const { return data_->status; }

const Grid& Field::grid() const { return data_->grid; }

std::span<const Cell> Field::sources() const { return data_->sources; }

double Field::distance(Cell cell) const {
  data_->terrain->floor().check_contains(cell);
  return data_->movement.in_units((*data_)(cell));
}

std::int64_t Field::reached_count() const {
  std::int64_t count = 0;
  data_->for_each_distance([&](double distance) { count += distance == kWall ? 0 : 1; });
  return count;
}

double Field::farthest() const {
  double farthest = 0;
  data_->for_each_distance(
      [&](double distance) { farthest = std::max(farthest, distance == kWall ? 0 : distance); });
  return data_->movement.in_units(farthest);
}

ArrayView Field::distances() const {
  const auto whole_map = [&](const auto& values) {
    return view(values.data(), grid().rows(), grid().cols());
  };
  const auto held = [&]<class Values>(const Values& values) {
    if constexpr (std::is_same_v<Values, std::monostate>) {
      return data_->whole.empty() ? whole_map(data_->real) : whole_map(data_->whole);
    } else {
      return whole_map(values);
    }
  };
  return std::visit(held, data_->converted);
}

Route Field::route(Cell cell) const {
  const auto& [rules, limit, toward, element] = data_->options;
  if (distance(cell) == kWall) {
    if (data_->terrain->floor()[cell] && status() == Status::kFound)
      return no_route(Status::kUnreachable, rules);
    const bool start_is_blocked =
        toward ? !data_->terrain->floor()[cell] : status() != Status::kFound;
    return no_route(start_is_blocked ? Status::kStartBlocked : Status::kGoalBlocked, rules);
  }
  std::vector<Run> runs;
  const Cell source =
      trace_back(data_->movement, Layers::kOne, *data_, cell, 0, Ties::kFirstMove, runs);
  if (!toward) reverse_runs(runs);
  const Movement& forwards = *data_->forwards;
  Route route = make_route(forwards, toward ? cell : source, std::move(runs));
  straighten(forwards, route);
  return route;
}

void Field::copy_flow(std::span<std::int8_t> out) const {
  if (!leads_both_ways(*data_)) {
    throw fault(Cause::kBadOption,
                "this field prices the ways from its sources, so it has no flow towards them")
        .hint({"toward", true});
  }
  write_flow(*data_, out);
}

void Field::copy_nearest(std::span<std::int32_t> out) const {
  const BitPlane& floor = data_->terrain->floor();
  floor.check_size(out.size());
  auto flow = Buffer<std::int8_t>::uninitialized(out.size());
  write_flow(*data_, flow.span());
  std::ranges::fill(out, -1);
  for (auto source = static_cast<std::int32_t>(sources().size()); source-- > 0;) {
    if (floor[sources()[source]]) out[floor.index(sources()[source])] = source;
  }
  std::array<std::ptrdiff_t, kAllMoves.size()> strides = {};
  for (const Move move : kAllMoves) {
    strides[static_cast<std::size_t>(move)] =
        std::ptrdiff_t{offset(move).row} * floor.cols() + offset(move).col;
  }
  // Follows the flow to a cell that is known, and then again to tell those on the way.
  for (std::size_t first = 0; first < out.size(); ++first) {
    if (first % 4096 == 0) heartbeat(2048);
    if (flow[first] < 0) continue;
    std::size_t known = first;
    while (out[known] < 0) known += strides[flow[known]];
    for (std::size_t at = first; at != known; at += strides[flow[at]]) out[at] = out[known];
  }
}

}  // namespace clew
