#pragma once

// Between Python's values and the library's.

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <cstring>

#include "clew/clew.hpp"

namespace clew::python {

namespace nb = nanobind;

using Pair = std::pair<int, int>;
using InArray = nb::ndarray<nb::ro, nb::ndim<2>, nb::device::cpu>;

template <class T>
using OutArray = nb::ndarray<nb::numpy, T>;

/// The files that were read for a map.
struct Files {
  std::vector<FileId> ids;
};

inline Pair to_pair(Cell cell) { return {cell.row, cell.col}; }
inline Cell to_cell(Pair pair) { return {pair.first, pair.second}; }

/// One (row, col), or any sequence or array of them; none for None. All are on the map.
std::vector<Cell> to_cells(nb::handle cells, const Grid& grid);

/// Exactly one (row, col), on the map.
Cell to_one_cell(nb::handle cell, const Grid& grid);

/// Two lists of cells as pairs. A single cell goes with all of the others.
template <class Couple>
std::vector<Couple> pair_up(const Grid& grid, nb::handle firsts, nb::handle seconds,
                            const char* first_name, const char* second_name) {
  const std::vector<Cell> from = to_cells(firsts, grid);
  const std::vector<Cell> to = to_cells(seconds, grid);
  if (from.size() != to.size() && from.size() != 1 && to.size() != 1)
    throw std::invalid_argument(
        message(from.size(), " ", first_name, " do not pair with ", to.size(), " ", second_name));
  std::vector<Couple> couples(from.size() == 1 ? to.size() : from.size());
  for (std::size_t i = 0; i < couples.size(); ++i)
    couples[i] = {from[from.size() == 1 ? 0 : i], to[to.size() == 1 ? 0 : i]};
  return couples;
}

/// Throws a TypeError of one line, which names the keyword.
[[noreturn]] void refuse_value(nb::handle value, std::string_view keyword);

/// True or False, also as NumPy has them, or 0 or 1.
bool to_flag(nb::handle value, std::string_view keyword);

template <class T>
T convert(nb::handle value, std::string_view keyword) {
  if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, std::optional<bool>>) {
    return to_flag(value, keyword);
  } else {
    T converted{};
    if (!nb::try_cast(value, converted)) refuse_value(value, keyword);
    return converted;
  }
}

/// An array that lies in a message, as those from Dask do, need not be aligned.
template <class Array>
auto element(const Array& array, std::int64_t row, std::int64_t col = 0) {
  std::remove_const_t<typename Array::Scalar> value;
  const std::int64_t at = row * array.stride(0) + (col == 0 ? 0 : col * array.stride(1));
  std::memcpy(&value, reinterpret_cast<const char*>(array.data()) + at * std::int64_t{sizeof value},
              sizeof value);
  return value;
}

ArrayView to_view(const InArray& array);

/// An array that takes over the memory of a vector.
template <class T, class Item>
OutArray<T> hand_over(std::vector<Item> values, std::initializer_list<std::size_t> shape) {
  auto kept = std::make_unique<std::vector<Item>>(std::move(values));
  void* const data = kept->data();
  const nb::capsule owner(
      kept.get(), [](void* memory) noexcept { delete static_cast<std::vector<Item>*>(memory); });
  static_cast<void>(kept.release());
  return {data, shape, owner};
}

inline OutArray<int> to_array(std::vector<Cell> cells) {
  const std::size_t count = cells.size();
  return hand_over<int>(std::move(cells), {count, 2});
}

/// A poll that lets Python handle its signals, a few dozen times a second.
std::function<void()> heed_signals();

/// Runs `work()` while other Python threads go on. Ctrl-C stops it.
template <class Work>
auto without_gil(const Work& work) {
  const nb::gil_scoped_release released;
  const Interruptible stop(heed_signals());
  return work();
}

/// An array of a grid's shape, which `fill(span)` writes without the GIL. NumPy gives a large one
/// huge pages, which makes writing it far cheaper.
template <class T, class Fill>
nb::object per_cell(const Grid& grid, const char* dtype, Fill fill) {
  nb::object array =
      nb::module_::import_("numpy").attr("empty")(Pair(grid.rows(), grid.cols()), dtype);
  const auto values = nb::cast<nb::ndarray<T, nb::c_contig>>(array, false);
  without_gil([&] { fill(std::span(values.data(), values.size())); });
  return array;
}

/// Gives back the scratch memory of searches, if this map is large enough to have swollen it.
void release_scratch(const Map& map);

void bind_maps(nb::module_& module);
void bind_answers(nb::module_& module);
void bind_searches(nb::module_& module);

}  // namespace clew::python
