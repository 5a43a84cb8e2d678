#include "convert.hpp"

#include <bit>
#include <chrono>
#include <utility>

#include "clew/text.hpp"

namespace clew::python {
namespace {

/// At most a line, however large the value.
std::string brief(nb::handle value) {
  const nb::object text = nb::module_::import_("reprlib").attr("repr")(value);
  return printable(nb::cast<std::string>(nb::str(" ").attr("join")(text.attr("split")())));
}

[[noreturn]] void refuse_cell(nb::handle cell) {
  throw nb::type_error(message("a cell is (row, col) in whole numbers, not ", brief(cell)).c_str());
}

[[noreturn]] void refuse_outside(std::string_view row, std::string_view col, const Grid& grid) {
  throw std::out_of_range(message("cell (", row, ", ", col,
                                  ") is outside the map, whose shape is (", grid.rows(), ", ",
                                  grid.cols(), ")"));
}

bool is_on_map(std::int64_t row, std::int64_t col, const Grid& grid) {
  return row >= 0 && row < grid.rows() && col >= 0 && col < grid.cols();
}

bool is_sequence(nb::handle value) {
  return PySequence_Check(value.ptr()) != 0 && !nb::isinstance<nb::str>(value) &&
         !nb::isinstance<nb::bytes>(value);
}

bool is_whole(nb::handle value) {
  return PyLong_CheckExact(value.ptr()) != 0 ||
         (PyIndex_Check(value.ptr()) != 0 && PyBool_Check(value.ptr()) == 0 && !is_sequence(value));
}

bool read_mask(nb::handle given, const Grid& grid, std::vector<Cell>& cells) {
  nb::ndarray<const bool, nb::ndim<2>, nb::device::cpu> mask;
  if (!nb::try_cast(given, mask, false)) return false;
  if (std::cmp_not_equal(mask.shape(0), grid.rows()) ||
      std::cmp_not_equal(mask.shape(1), grid.cols())) {
    throw std::out_of_range(message("a mask of shape (", mask.shape(0), ", ", mask.shape(1),
                                    ") does not fit a map of shape (", grid.rows(), ", ",
                                    grid.cols(), ")"));
  }
  for (int row = 0; row < grid.rows(); ++row) {
    for (int col = 0; col < grid.cols(); ++col) {
      if (mask(row, col)) cells.push_back({row, col});
    }
  }
  return true;
}

/// What is no plain list or array of cells, as one: NumPy's tuple of rows and columns, or a mask
/// in lists.
nb::object as_array(nb::handle cells) {
  const auto is_array = [](nb::handle part) { return nb::ndarray_check(part); };
  const auto numpy = [] { return nb::module_::import_("numpy"); };
  if (nb::isinstance<nb::tuple>(cells) && nb::len(cells) == 2 && is_array(cells[0]) &&
      is_array(cells[1])) {
    if (nb::len(nb::object(cells[0])) != 2) return numpy().attr("column_stack")(cells);
    throw nb::type_error(
        "a tuple of two arrays of two may be two cells, or their rows and their columns; give a "
        "list of cells, a mask, or np.argwhere(mask)");
  }
  if (is_array(cells)) return nb::borrow(cells);
  const nb::object first = cells[0];
  const bool may_be_mask =
      is_array(first) || (nb::len(first) > 0 && nb::isinstance<nb::bool_>(first[0]));
  return may_be_mask ? numpy().attr("asarray")(cells) : nb::borrow(cells);
}

template <class T>
bool read_array(nb::handle given, const Grid& grid, std::vector<Cell>& cells) {
  nb::ndarray<const T, nb::shape<-1, 2>, nb::device::cpu> array;
  if (!nb::try_cast(given, array, false)) return false;
  cells.resize(array.shape(0));
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const T row = element(array, i, 0);
    const T col = element(array, i, 1);
    if (!is_on_map(row, col, grid)) refuse_outside(message(row), message(col), grid);
    cells[i] = {static_cast<int>(row), static_cast<int>(col)};
  }
  return true;
}

}  // namespace

void refuse_value(nb::handle value, std::string_view keyword) {
  throw nb::type_error(message(keyword, "= cannot be ", brief(value)).c_str());
}

bool to_flag(nb::handle value, std::string_view keyword) {
  if (PyBool_Check(value.ptr()) != 0) return value.is(Py_True);
  const auto number = convert<double>(value, keyword);
  if (number != 0 && number != 1) refuse_value(value, keyword);
  return number == 1;
}

Cell to_one_cell(nb::handle cell, const Grid& grid) {
  if (!is_sequence(cell) || nb::len(cell) != 2) refuse_cell(cell);
  const std::array<nb::object, 2> parts = {cell[0], cell[1]};
  if (!is_whole(parts[0]) || !is_whole(parts[1])) refuse_cell(cell);
  const auto number = [](nb::handle part) {
    const Py_ssize_t value = PyNumber_AsSsize_t(part.ptr(), nullptr);  // Saturates.
    if (value == -1 && PyErr_Occurred() != nullptr) throw nb::python_error();
    return value;
  };
  const Py_ssize_t row = number(parts[0]);
  const Py_ssize_t col = number(parts[1]);
  if (!is_on_map(row, col, grid))
    refuse_outside(nb::str(parts[0]).c_str(), nb::str(parts[1]).c_str(), grid);
  return {static_cast<int>(row), static_cast<int>(col)};
}

std::vector<Cell> to_cells(nb::handle cells, const Grid& grid) {
  if (cells.is_none()) return {};
  if (!is_sequence(cells) || PySequence_Size(cells.ptr()) < 0) {
    PyErr_Clear();  // An array of no dimensions has no size.
    refuse_cell(cells);
  }
  if (nb::len(cells) == 0) return {};
  if (!is_sequence(cells[0])) return {to_one_cell(cells, grid)};
  const nb::object list = as_array(cells);
  std::vector<Cell> all;
  if (read_array<std::int64_t>(list, grid, all) || read_array<std::int32_t>(list, grid, all) ||
      read_mask(list, grid, all))
    return all;
  for (const nb::handle cell : list) all.push_back(to_one_cell(cell, grid));
  return all;
}

ArrayView to_view(const InArray& array) {
  using Code = nb::dlpack::dtype_code;
  const auto code = static_cast<Code>(array.dtype().code);
  const auto size = static_cast<std::ptrdiff_t>(array.itemsize());
  const int doublings = std::countr_zero(array.itemsize());
  if (doublings > 3 ||
      (code == Code::Float ? doublings < 2
                           : code != Code::Int && code != Code::UInt && code != Code::Bool)) {
    throw nb::type_error("the array must hold booleans, integers or floats");
  }
  const int first = code == Code::Float
                        ? static_cast<int>(Element::kFloat32) - 2
                        : static_cast<int>(code == Code::Int ? Element::kInt8 : Element::kUint8);
  return {array.data(),
          static_cast<Element>(first + doublings),
          static_cast<std::int64_t>(array.shape(0)),
          static_cast<std::int64_t>(array.shape(1)),
          array.stride(0) * size,
          array.stride(1) * size};
}

std::function<void()> heed_signals() {
  using Clock = std::chrono::steady_clock;
  static constexpr std::chrono::milliseconds kPatience(30);
  // Most calls end before their first poll, and never read the clock.
  return [next = Clock::time_point()]() mutable {
    const Clock::time_point now = Clock::now();
    if (now < next || std::exchange(next, now + kPatience) == Clock::time_point()) return;
    const nb::gil_scoped_acquire held;
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
  };
}

}  // namespace clew::python
