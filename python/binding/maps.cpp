// Making, reading, editing and drawing maps.

#include <nanobind/stl/array.h>
#include <nanobind/stl/map.h>

#include "clew/text.hpp"
#include "convert.hpp"
#include "keywords.hpp"

namespace clew::python {
namespace {

using namespace nb::literals;
using Palette = std::vector<std::array<std::uint8_t, 4>>;
using Pixels = nb::ndarray<nb::ro, nb::ndim<3>, nb::c_contig, nb::device::cpu>;
using Decoded = std::tuple<Pixels, Palette, std::vector<std::uint8_t>>;  ///< The last is Exif.
using Pose = std::tuple<double, double, double, double>;

class DecodedImage : public ImageDecoder {
 public:
  explicit DecodedImage(Decoded image)
      : pixels_(std::move(std::get<0>(image))),
        shape_{static_cast<std::int64_t>(pixels_.shape(0)),
               static_cast<std::int64_t>(pixels_.shape(1)),
               static_cast<int>(pixels_.shape(2)),
               pixels_.itemsize() == 1 ? 255 : 65535,
               std::move(std::get<1>(image)),
               false,
               {std::get<2>(image).begin(), std::get<2>(image).end()}} {}

  [[nodiscard]] const ImageShape& shape() const override { return shape_; }

  const void* next_row() override {
    return static_cast<const char*>(pixels_.data()) + row_++ * pixels_.nbytes() / pixels_.shape(0);
  }

 private:
  Pixels pixels_;
  ImageShape shape_;
  std::size_t row_ = 0;
};

/// Calls a decoder in Python, whose ValueError then gets the file's name like any other complaint.
template <class Result>
Result decode(const nb::callable& decoder, std::string_view bytes) {
  const nb::gil_scoped_acquire held;
  try {
    return nb::cast<Result>(decoder(nb::bytes(bytes.data(), bytes.size())));
  } catch (const nb::python_error& error) {
    if (!error.matches(PyExc_ValueError)) throw;
    throw InputError(Cause::kDamaged, printable(nb::str(error.value()).c_str()));
  }
}

std::string_view text_of(const nb::bytes& bytes) { return {bytes.c_str(), bytes.size()}; }

Map load(const nb::bytes& path, const nb::dict& keywords, const nb::callable& image,
         const nb::callable& yaml) {
  const auto pixels = [&](std::string_view bytes) -> std::unique_ptr<ImageDecoder> {
    return std::make_unique<DecodedImage>(decode<Decoded>(image, bytes));
  };
  const Codecs codecs = {pixels, pixels,
                         [&](std::string_view text) { return decode<YamlKeys>(yaml, text); }};
  const ReadOptions options = to_read_options(keywords);
  const std::string name(text_of(path));
  return without_gil([&] { return load_map(name, options, codecs); });
}

Map from_arrays(const std::optional<InArray>& mask, bool is_floor,
                const std::optional<InArray>& costs) {
  const std::optional<ArrayView> mask_view = mask ? std::optional(to_view(*mask)) : std::nullopt;
  const std::optional<ArrayView> cost_view = costs ? std::optional(to_view(*costs)) : std::nullopt;
  return without_gil([&]() -> Map {
    std::optional<Grid> grid;
    if (mask_view) grid = is_floor ? Grid::from_floor(*mask_view) : Grid::from_walls(*mask_view);
    if (cost_view) grid = Grid::from_costs(*cost_view, grid);
    if (!grid) throw nb::type_error("a grid needs walls=, floor= or costs=");
    return {std::move(*grid)};
  });
}

const Frame& frame_of(const Map& map) {
  if (!map.frame) throw std::invalid_argument("only a ROS map has world coordinates");
  return *map.frame;
}

void bind_markers(nb::class_<Map>& map, const char* name, std::vector<Marker> Map::* markers) {
  using Plain = std::vector<std::pair<Pair, std::string>>;
  map.def_prop_rw(
      name,
      [markers](const Map& self) {
        Plain plain;
        for (const Marker& marker : self.*markers)
          plain.emplace_back(to_pair(marker.cell), marker.place);
        return plain;
      },
      [markers](Map& self, const Plain& plain) {
        (self.*markers).clear();
        for (const auto& [cell, place] : plain) (self.*markers).push_back({to_cell(cell), place});
      });
}

void bind_thin_walls(nb::class_<Map>& map) {
  map.def("blocked_steps", [](const Map& self) {
    std::vector<Step> steps = self.grid.blocked_steps();
    const std::size_t count = steps.size();
    return hand_over<int>(std::move(steps), {count, 2, 2});
  });
  const auto set = [](Map& self, nb::handle from, nb::handle to, nb::handle one_way,
                      bool are_barred) {
    const std::vector<Step> steps = pair_up<Step>(self.grid, from, to, "cells", "neighbours");
    const Sides sides = to_flag(one_way, "one_way") ? Sides::kOneWay : Sides::kBothWays;
    are_barred ? self.grid.block(steps, sides) : self.grid.unblock(steps, sides);
  };
  map.def("set_thin_walls", set, "a"_a, "b"_a, "one_way"_a.none(), "are_barred"_a);
}

void bind_frame(nb::class_<Map>& map) {
  map.def_prop_rw(
         "frame",
         [](const Map& self) {
           return self.frame ? std::optional(Pose{self.frame->resolution, self.frame->origin.x,
                                                  self.frame->origin.y, self.frame->yaw})
                             : std::nullopt;
         },
         [](Map& self, const std::optional<Pose>& pose) {
           if (!pose) return;
           const auto [resolution, x, y, yaw] = *pose;
           self.frame = {resolution, {x, y}, yaw, self.grid.rows(), self.grid.cols()};
         },
         nb::for_setter(nb::arg("pose").none()))
      .def("cells_at",
           [](const Map& self,
              const nb::ndarray<const double, nb::shape<-1, 2>, nb::device::cpu>& points) {
             const Frame& frame = frame_of(self);
             std::vector<Cell> cells(points.shape(0));
             for (std::size_t i = 0; i < cells.size(); ++i)
               cells[i] = frame.cell_at({element(points, i, 0), element(points, i, 1)});
             return to_array(std::move(cells));
           })
      .def("yaws",
           [](const Map& self, const Route& route) {
             const Frame& frame = frame_of(self);
             std::vector<double> yaws;
             for (const Run run : route.runs)
               yaws.insert(yaws.end(), run.length, frame.yaw_of(run.move));
             const std::size_t count = yaws.size();
             return hand_over<double>(std::move(yaws), {count});
           })
      .def(
          "world",
          [](const Map& self, nb::handle cells) {
            const Frame& frame = frame_of(self);
            std::vector<Point> points;
            for (const Cell cell : to_cells(cells, self.grid))
              points.push_back(frame.centre_of(cell));
            const std::size_t count = points.size();
            return hand_over<double>(std::move(points), {count, 2});
          },
          "cells"_a.none());
}

void bind_scene(nb::module_& module) {
  nb::class_<Scene>(module, "Scene")
      .def(
          "__init__",
          [](Scene* scene, const Map& map, nb::handle starts, nb::handle goals, nb::handle line,
             nb::handle highlighted, std::optional<Field> field) {
            const Grid& grid = field ? field->grid() : map.grid;
            new (scene) Scene{grid,
                              to_cells(starts, grid),
                              to_cells(goals, grid),
                              to_cells(line, grid),
                              to_cells(highlighted, grid),
                              field};
          },
          "map"_a, "starts"_a = nb::none(), "goals"_a = nb::none(), "line"_a = nb::none(),
          "highlighted"_a = nb::none(), "field"_a = nb::none())
      .def("pixels",
           [](const Scene& scene) {
             Picture picture = without_gil([&] { return draw_pixels(scene); });
             return std::pair(
                 hand_over<std::uint8_t>(std::move(picture.pixels),
                                         {static_cast<std::size_t>(picture.height),
                                          static_cast<std::size_t>(picture.width)}),
                 nb::bytes(picture.palette.data(), picture.palette.size() * sizeof(Colour)));
           })
      .def("svg", draw_svg, nb::call_guard<nb::gil_scoped_release>())
      .def(
          "text",
          [](const Scene& scene, nb::handle rows, nb::handle cols) {
            return draw_text(scene, {convert<int>(rows, "rows"), convert<int>(cols, "cols")});
          },
          "rows"_a.none(), "cols"_a.none());
}

}  // namespace

void bind_maps(nb::module_& module) {
  // Whatever lets go of the GIL works on a copy of the grid, so an edit meanwhile cannot reach it.
  nb::class_<Map> map(module, "Map");
  map.def_prop_ro("shape", [](const Map& self) { return Pair(self.grid.rows(), self.grid.cols()); })
      .def_prop_ro("floor_count", [](const Map& self) { return self.grid.floor_count(); })
      .def_prop_ro("has_costs", [](const Map& self) { return self.grid.has_costs(); })
      .def_prop_ro("skipped",
                   [](const Map& self) {
                     std::vector<std::pair<std::int64_t, std::string>> lines;
                     for (const auto& [number, text] : self.skipped)
                       lines.emplace_back(number, text);
                     return lines;
                   })
      .def_prop_ro("files", [](const Map& self) { return Files{self.files}; })
      .def_rw("keeps_margin", &Map::keeps_margin)
      .def_prop_ro("has_blank_floor", [](const Map& self) { return self.blank_floor != nullptr; })
      .def("note_blank_floor", note_blank_floor)
      .def("named",
           [](const Map& self, std::size_t which) { return to_pair(self.named.at(which)); })
      .def("release_scratch", release_scratch)
      .def("copy", [](const Map& self) { return self; })
      .def("walls",
           [](const Map& self) {
             return per_cell<bool>(self.grid, "bool",
                                   [grid = self.grid](auto out) { grid.copy_walls(out); });
           })
      .def("costs",
           [](const Map& self) {
             return per_cell<double>(self.grid, "float64",
                                     [grid = self.grid](auto out) { grid.copy_costs(out); });
           })
      .def("get",
           [](const Map& self, nb::handle cells) {
             std::vector<double> costs;
             for (const Cell cell : to_cells(cells, self.grid))
               costs.push_back(self.grid.cost(cell));
             const std::size_t count = costs.size();
             return hand_over<double>(std::move(costs), {count});
           })
      .def("set",
           [](Map& self, nb::handle cells, nb::handle value) {
             const auto cost = convert<double>(value, "cost");
             self.grid.set(to_cells(cells, self.grid), {&cost, 1});
           })
      .def("fill", [](Map& self, Pair first, Pair last,
                      double cost) { self.grid.fill(to_cell(first), to_cell(last), cost); })
      .def("fill_mask",
           [](Map& self, const InArray& mask, double cost) { self.grid.fill(to_view(mask), cost); })
      .def("paste", [](Map& self, Pair first,
                       const InArray& costs) { self.grid.paste(to_cell(first), to_view(costs)); })
      .def("set_each",
           [](Map& self, nb::handle cells,
              const nb::ndarray<const double, nb::ndim<1>, nb::c_contig, nb::device::cpu>& costs) {
             std::vector<double> aligned(costs.size());
             for (std::size_t i = 0; i < aligned.size(); ++i) aligned[i] = element(costs, i);
             self.grid.set(to_cells(cells, self.grid), aligned);
           });
  bind_markers(map, "starts", &Map::starts);
  bind_markers(map, "goals", &Map::goals);
  bind_thin_walls(map);
  bind_frame(map);
  bind_scene(module);

  const nb::class_<Files> files(module, "Files");
  module.def("save", [](const nb::bytes& path, const nb::bytes& contents, const Files& read) {
    OutputFile file(std::string(text_of(path)), read.ids);
    file.write(text_of(contents));
    file.finish();
  });
  module.def("check_shape", check_shape);
  module.def("from_arrays", from_arrays, "mask"_a.none(), "is_floor"_a, "costs"_a.none());
  module.def("load", load);
  module.def("split_values", [](std::string_view list) {
    const Values values(list);
    return std::vector(values.begin(), values.end());
  });
  module.def("read_text", [](const nb::bytes& text, const nb::dict& keywords) {
    return without_gil([bytes = text_of(text), options = to_read_options(keywords)] {
      return read_map(bytes, options);
    });
  });
  module.def("read_rows", [](const std::vector<nb::bytes>& rows, const nb::dict& keywords) {
    std::vector<std::string> texts;
    for (const nb::bytes& row : rows) texts.emplace_back(text_of(row));
    return read_rows(texts, to_read_options(keywords));
  });
}

}  // namespace clew::python
