// The results of searches.

#include "answers.hpp"

#include <algorithm>

#include "convert.hpp"

namespace clew::python {
namespace {

/// For pickles: status, cost, start, end, whether there are 8 moves, and each run's move and
/// length.
using RouteState = std::tuple<std::string_view, double, Pair, Pair, bool, std::vector<Pair>>;
using WalkState =
    std::tuple<std::int64_t, int, std::int64_t, RouteState, std::optional<std::int64_t>>;

RouteState state_of(const Route& route) {
  std::vector<Pair> runs;
  for (const Run run : route.runs)
    runs.emplace_back(static_cast<int>(run.move), static_cast<int>(run.length));
  return {name(route.status), route.cost,      to_pair(route.start),
          to_pair(route.end), route.eight_way, runs};
}

Move move_of(int number) {
  return static_cast<Move>(static_cast<unsigned>(number) % kMoveNames.size());
}

Route route_of(const RouteState& state) {
  const auto& [status, cost, start, end, eight_way, runs] = state;
  Route route = {
      .cost = cost, .start = to_cell(start), .end = to_cell(end), .eight_way = eight_way};
  for (int each = 0; each <= static_cast<int>(Status::kNoRoom); ++each) {
    if (name(static_cast<Status>(each)) == status) route.status = static_cast<Status>(each);
  }
  for (const auto& [move, length] : runs) {
    route.runs.push_back({move_of(move), static_cast<std::uint32_t>(length)});
    route.steps += route.runs.back().length;
  }
  return route;
}

template <class T, class Get>
OutArray<T> column(const Routes& routes, Get get) {
  std::vector<T> values(routes.items.size());
  std::ranges::transform(routes.items, values.begin(), get);
  return hand_over<T>(std::move(values), {routes.items.size()});
}

void bind_routes(nb::module_& module) {
  nb::class_<Route>(module, "Route")
      .def_prop_ro("status", [](const Route& self) { return name(self.status); })
      .def_prop_ro("has_way", &Route::has_way)
      .def_ro("cost", &Route::cost)
      .def_ro("steps", &Route::steps)
      .def("moves", &Route::moves)
      .def("cells", [](const Route& self) { return to_array(self.cells()); })
      .def("waypoints", [](const Route& self) { return to_array(self.waypoints()); })
      .def("__getstate__", state_of)
      .def("__setstate__",
           [](Route* self, const RouteState& state) { new (self) Route(route_of(state)); });

  nb::class_<Routes>(module, "Routes")
      .def("__len__", [](const Routes& self) { return self.items.size(); })
      .def("item", [](const Routes& self, std::size_t i) { return self.items.at(i); })
      .def("costs", [](const Routes& self) { return column<double>(self, &Route::cost); })
      .def("steps", [](const Routes& self) { return column<std::int64_t>(self, &Route::steps); })
      .def("found", [](const Routes& self) { return column<std::uint8_t>(self, &Route::found); })
      .def("__getstate__", [](const Routes& self) { return std::tuple(self.items); })
      .def("__setstate__", [](Routes* self, std::tuple<std::vector<Route>> state) {
        new (self) Routes{std::move(std::get<0>(state))};
      });
}

void bind_walk(nb::module_& module) {
  nb::class_<Walk>(module, "Walk")
      .def_prop_ro("status", [](const Walk& self) { return name(self.status); })
      .def_ro("steps", &Walk::steps)
      .def_ro("next_possible", &Walk::next_possible)
      .def("reason", &Walk::reason)
      .def("compact", &Walk::compact)
      .def("moves", &Walk::moves)
      .def("cells", [](const Walk& self) { return to_array(self.cells()); })
      .def("waypoints", [](const Walk& self) { return to_array(waypoints(self)); })
      .def("__getstate__",
           [](const Walk& self) {
             return WalkState{self.steps, static_cast<int>(self.padding), self.repeats,
                              state_of(self.route), self.next_possible};
           })
      .def("__setstate__", [](Walk* self, const WalkState& state) {
        const auto& [steps, padding, repeats, route_state, next_possible] = state;
        const Route route = route_of(route_state);
        new (self) Walk{route.status, steps, move_of(padding), repeats, route, next_possible};
      });
}

void bind_field(nb::module_& module) {
  nb::class_<Field>(module, "Field")
      .def_prop_ro("status", [](const Field& self) { return name(self.status()); })
      .def("reached_count", &Field::reached_count)
      .def("farthest", &Field::farthest)
      .def("map", [](const Field& self,
                     const Files& read) { return Map{.grid = self.grid(), .files = read.ids}; })
      .def("sources",
           [](const Field& self) {
             return to_array({self.sources().begin(), self.sources().end()});
           })
      .def("distances",
           [](const Field& self) {
             const ArrayView view = self.distances();
             return nb::ndarray<nb::numpy, nb::ro>(
                 view.data,
                 {static_cast<std::size_t>(view.rows), static_cast<std::size_t>(view.cols)},
                 nb::find(self), {},
                 view.element == Element::kInt32     ? nb::dtype<std::int32_t>()
                 : view.element == Element::kFloat32 ? nb::dtype<float>()
                                                     : nb::dtype<double>());
           })
      .def("flow",
           [](const Field& self) {
             return per_cell<std::int8_t>(self.grid(), "int8",
                                          [&](auto out) { self.copy_flow(out); });
           })
      .def("nearest",
           [](const Field& self) {
             return per_cell<std::int32_t>(self.grid(), "int32",
                                           [&](auto out) { self.copy_nearest(out); });
           })
      .def(
          "route",
          [](const Field& self, nb::handle cell) {
            return self.route(to_one_cell(cell, self.grid()));
          },
          nb::arg("cell").none());
}

}  // namespace

void bind_answers(nb::module_& module) {
  bind_routes(module);
  bind_walk(module);
  bind_field(module);
  module.def("offsets", [] {
    std::vector<Cell> offsets;
    for (std::size_t move = 0; move < kMoveNames.size(); ++move)
      offsets.push_back(offset(static_cast<Move>(move)));
    offsets.emplace_back();  // So that -1, which is no move, stays put.
    return to_array(std::move(offsets));
  });
}

}  // namespace clew::python
