// The private core of the package. python/clew gives it its names, defaults and documentation.

#include <nanobind/stl/variant.h>

#include <system_error>

#include "convert.hpp"
#include "keywords.hpp"

namespace clew::python {
namespace {

nb::object to_python(const Setting& setting) {
  const auto convert = []<class T>(const T& value) {
    if constexpr (std::is_same_v<T, Cell>) {
      return nb::cast(to_pair(value));
    } else {
      return nb::cast(value);
    }
  };
  return std::visit(convert, setting.value);
}

/// The package words the hints, since it knows which keywords they are to be added to.
void bind_error(nb::module_& module) {
  nb::class_<InputError>(module, "Fault")
      .def_prop_ro("cause", [](const InputError& self) { return name(self.cause()); })
      .def_prop_ro("place",
                   [](const InputError& self) {
                     const auto& [file, line, column, cell] = self.place();
                     return std::tuple(file, line, column,
                                       cell ? std::optional(to_pair(*cell)) : std::nullopt);
                   })
      .def_prop_ro("hints",
                   [](const InputError& self) {
                     std::vector<nb::dict> hints;
                     for (const Hint& hint : self.hints()) {
                       const nb::dict& keywords = hints.emplace_back();
                       for (const Setting& setting : hint.settings)
                         keywords[setting.option.c_str()] = to_python(setting);
                     }
                     return hints;
                   })
      .def("describe", [](const InputError& self, const nb::callable& spell) {
        return self.describe([&](const Setting& setting) {
          return nb::cast<std::string>(spell(setting.option, to_python(setting)));
        });
      });
}

void translate(const std::exception_ptr& thrown, void* /*payload*/) {
  try {
    std::rethrow_exception(thrown);
  } catch (const InputError& error) {
    const nb::object raised =
        nb::module_::import_("clew._errors").attr("worded")(nb::cast(error, nb::rv_policy::copy));
    PyErr_SetObject(raised.type().ptr(), raised.ptr());
  } catch (const std::system_error& error) {
    PyErr_SetObject(PyExc_OSError, nb::make_tuple(error.code().value(), error.what()).ptr());
  }
}

}  // namespace
}  // namespace clew::python

NB_MODULE(_core, module) {
  nanobind::set_leak_warnings(false);  // Caches in other libraries hold our objects past the end.
  nanobind::register_exception_translator(clew::python::translate);
  module.attr("__version__") = CLEW_VERSION;
  clew::python::bind_error(module);
  clew::python::bind_keywords(module);
  clew::python::bind_maps(module);
  clew::python::bind_answers(module);
  clew::python::bind_searches(module);
}
