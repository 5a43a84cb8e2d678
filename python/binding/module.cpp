// The private core of the package. python/clew gives it its names, defaults and documentation.

#include <regex>
#include <system_error>

#include "convert.hpp"

namespace {

/// The library's messages name the command's options; here they are keywords.
std::string with_keywords(const char* text) {
  static const std::array<std::pair<std::regex, const char*>, 7> kRewrites = {{
      {std::regex("--from"), "start="},
      {std::regex("--to\\b"), "goal="},
      {std::regex("--costs"), "costs=True"},
      {std::regex("--cost "), "symbol_costs= "},
      {std::regex("--(wall|floor) "), "$1="},
      {std::regex("ROW,COL"), "(row, col)"},
      {std::regex("(\\d+) x (\\d+)"), "($1, $2)"},
  }};
  std::string rewritten = text;
  for (const auto& [pattern, keyword] : kRewrites)
    rewritten = std::regex_replace(rewritten, pattern, keyword);
  return rewritten;
}

}  // namespace

NB_MODULE(_core, module) {
  namespace nb = nanobind;
  nb::set_leak_warnings(false);  // Caches in other libraries hold our objects past the end.
  nb::register_exception_translator([](const std::exception_ptr& thrown, void*) {
    try {
      std::rethrow_exception(thrown);
    } catch (const std::invalid_argument& error) {
      PyErr_SetString(PyExc_ValueError, with_keywords(error.what()).c_str());
    } catch (const std::length_error& error) {
      PyErr_SetString(PyExc_ValueError, with_keywords(error.what()).c_str());
    } catch (const std::system_error& error) {
      PyErr_SetObject(PyExc_OSError, nb::make_tuple(error.code().value(), error.what()).ptr());
    }
  });
  module.attr("__version__") = CLEW_VERSION;
  clew::python::bind_maps(module);
  clew::python::bind_answers(module);
  clew::python::bind_searches(module);
}
