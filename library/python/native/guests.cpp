// Games, bots and files that live in Python.
#include <fmt/format.h>
#include <pybind11/stl.h>

#include <cmath>

#include "games/arena/outside/outside_bot.hpp"
#include "games/common/input_error.hpp"
#include "games/common/numbers.hpp"
#include "games/common/text.hpp"
#include "games/lua/guest_rules.hpp"
#include "games/matrix/from_arrays.hpp"
#include "library/python/native/native.hpp"

namespace standoff::python {
namespace {

Data whole_number(py::handle value) {
  int overflow = 0;
  const long long number = PyLong_AsLongLongAndOverflow(value.ptr(), &overflow);
  if (number == -1 && PyErr_Occurred() != nullptr) throw py::error_already_set();
  return overflow == 0 ? Data(number)
                       : Data(py::float_(py::reinterpret_borrow<py::object>(value)).cast<double>());
}

/// What rules may return. It raises a TypeError for anything else.
Data from_python(py::handle value, int depth = 0) {
  // An outcome in a list has a state, which has fields.
  constexpr int kDeepest = 4;
  if (value.is_none()) return {};
  if (py::isinstance<py::bool_>(value)) return value.cast<bool>();
  if (py::isinstance<py::str>(value)) return value.cast<std::string>();
  if (py::isinstance<py::float_>(value)) return value.cast<double>();
  if (py::isinstance<py::int_>(value)) return whole_number(value);
  if (py::isinstance<py::dict>(value) && depth < kDeepest) {
    Data::Object members;
    for (const auto& [key, member] : py::reinterpret_borrow<py::dict>(value))
      members.emplace_back(py::str(key), from_python(member, depth + 1));
    return members;
  }
  // NumPy's arrays and numbers have this.
  if (py::hasattr(value, "tolist") && depth < kDeepest)
    return from_python(value.attr("tolist")(), depth + 1);
  if (py::hasattr(value, "__float__"))
    return py::float_(py::reinterpret_borrow<py::object>(value)).cast<double>();
  // The order of a set of strings differs from run to run.
  if (py::isinstance<py::iterable>(value) && PyAnySet_Check(value.ptr()) == 0 && depth < kDeepest) {
    Data::Array items;
    for (const py::handle item : value) items.push_back(from_python(item, depth + 1));
    return items;
  }
  throw py::type_error(fmt::format("rules cannot hold {}; use dicts, lists, strings and numbers",
                                   excerpt(py::repr(value).cast<std::string>())));
}

/// The payoffs of one player, in a list or in a buffer of doubles.
class Cells {
 public:
  explicit Cells(py::object cells) : cells_(std::move(cells)) {
    if (!py::isinstance<py::list>(cells_))
      buffer_ = py::reinterpret_borrow<py::buffer>(cells_).request();
  }

  /// Whether all the floats look typed rather than computed.
  [[nodiscard]] bool are_simple() const {
    for (std::size_t cell = 0, count = py::len(cells_); cell < count; ++cell) {
      const std::optional<double> number = float_at(cell);
      if (number && !matrix_game::simple_fraction_of(*number)) return false;
    }
    return true;
  }

  /// False unless it is a number within the limits.
  bool read(std::size_t cell, bool prefers_simple, mpq_class& payoff) const {
    constexpr double kLargest = 1e100;
    if (const std::optional<double> number = float_at(cell)) {
      if (std::isnan(*number) || std::abs(*number) > kLargest) return false;
      matrix_game::read_double(*number, prefers_simple, payoff);
      return true;
    }
    int overflow = 1;
    if (PyLong_Check(item(cell)) != 0) payoff = PyLong_AsLongAndOverflow(item(cell), &overflow);
    return overflow == 0 || read_plain_number(text(cell), payoff);
  }

  [[nodiscard]] std::string text(std::size_t cell) const { return py::str(cells_[py::int_(cell)]); }

 private:
  [[nodiscard]] PyObject* item(std::size_t cell) const {
    return PyList_GetItem(cells_.ptr(), static_cast<Py_ssize_t>(cell));
  }
  [[nodiscard]] std::optional<double> float_at(std::size_t cell) const {
    if (buffer_.ptr != nullptr) return static_cast<const double*>(buffer_.ptr)[cell];
    return PyFloat_Check(item(cell)) != 0 ? std::optional(PyFloat_AsDouble(item(cell)))
                                          : std::nullopt;
  }

  py::object cells_;
  py::buffer_info buffer_;
};

void add_arrays(Guests& guests, const std::string& name, const std::string& version,
                const std::vector<std::size_t>& shape, const std::vector<py::object>& given,
                const std::vector<matrix_game::Names>& labels) {
  constexpr std::size_t kBetweenLooks = 1U << 16U;
  const std::vector<Cells> arrays(given.begin(), given.end());
  const bool are_simple = std::ranges::all_of(arrays, &Cells::are_simple);
  const auto read = [&](std::size_t array, std::size_t cell, mpq_class& payoff) {
    if (cell % kBetweenLooks == 0 && PyErr_CheckSignals() != 0) throw py::error_already_set();
    if (arrays[array].read(cell, are_simple, payoff)) return;
    const std::string text = arrays[array].text(cell);
    std::vector<std::size_t> place(shape.size());
    for (std::size_t axis = shape.size(); axis-- > 0; cell /= shape[axis])
      place[axis] = cell % shape[axis];
    throw InputError("{}{}[{}] is {}; give a finite number of up to 1e100 in size", name,
                     arrays.size() > 1 ? fmt::format("[{}]", array) : "", joined(place, ", "),
                     excerpt(text));
  };
  guests[name] = {.extension = ".nfg",
                  .text = version,
                  .object = matrix_game::game_from_arrays(shape, arrays.size(), labels, read)};
}

/// `on_error(error, name, arguments)` hears of what a function raises, which is then passed on.
void add_rules(Guests& guests, const std::string& name, const std::string& version,
               const py::dict& constants, const py::dict& functions, const py::object& on_error) {
  lua::GuestRules rules{.constants = std::get<Data::Object>(from_python(constants).value()),
                        .functions = {}};
  for (const auto& [key, function] : functions) {
    const auto call = [own = Held(py::reinterpret_borrow<py::object>(function)),
                       role = key.cast<std::string>(),
                       hear = Held(on_error)](const Data::Array& arguments) {
      const py::gil_scoped_acquire interpreter;
      try {
        try {
          return from_python(own.get()(*to_python(arguments)));
        } catch (const py::builtin_exception& error) {
          error.set_error();
          throw py::error_already_set();
        }
      } catch (const py::error_already_set& error) {
        // The function may have changed the state that it was given.
        hear.get()(error.value(), role, to_python(arguments));
        throw;
      }
    };
    rules.functions.emplace_back(key.cast<std::string>(), call);
  }
  guests[name] = {.extension = ".lua", .text = version, .object = std::move(rules)};
}

void add_program(Guests& guests, const std::string& name, const std::string& version,
                 const py::object& start) {
  guests[name].text = version;
  guests[name].object = arena::GuestProgram([held = Held(start)] {
    const py::gil_scoped_acquire interpreter;
    return [hear = Held(held.get()())](std::string_view line) {
      const py::gil_scoped_acquire again;
      return hear.get()(text_to_python(line)).cast<std::optional<std::string>>();
    };
  });
}

}  // namespace

Held::Held(py::object object)
    : object_(new py::object(std::move(object)), [](const py::object* held) {
        const py::gil_scoped_acquire interpreter;
        delete held;
      }) {}

void define_guests(py::module_& module) {
  py::class_<Guests, std::shared_ptr<Guests>>(module, "Guests")
      .def(py::init())
      .def("add_text",
           [](Guests& guests, const std::string& name, const std::string& extension,
              const std::string& text) { guests[name] = {.extension = extension, .text = text}; })
      .def("add_arrays", add_arrays)
      .def("add_rules", add_rules)
      .def("add_program", add_program);
}

}  // namespace standoff::python
