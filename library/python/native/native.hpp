// The compiled part of the Python package. It turns Python's objects into those of the commands,
// and back.
#pragma once

#include <pybind11/pybind11.h>

#include "library/commands/run.hpp"

// It is handed on as it is, and never copied to a dict.
PYBIND11_MAKE_OPAQUE(standoff::Guests);

namespace standoff::python {

namespace py = pybind11;

/// Text that may hold stray bytes, as a file's name can.
py::str text_to_python(std::string_view text);
py::object to_python(const Data& data);

/// A Python object that may be copied and dropped without the interpreter's lock.
class Held {
 public:
  explicit Held(py::object object);
  /// Needs the lock.
  [[nodiscard]] const py::object& get() const { return *object_; }

 private:
  std::shared_ptr<py::object> object_;
};

/// Adds the class Guests.
void define_guests(py::module_& module);

/// Hears the stage and the fraction done, with the interpreter's lock. It may be None.
using Progress = py::object;

enum class Thread : bool {
  /// For work that calls back into Python, or is too short to be worth a thread.
  Calling,
  /// The calling thread then only waits, and so is sure to notice an interruption.
  Other,
};

/// Does the work without the interpreter's lock, and gives it a session that has a monitor. What a
/// signal's handler or `progress` raises cancels the work, and is then raised again.
void run_interruptibly(Thread thread, const Progress& progress,
                       const std::function<void(commands::Session)>& work);

}  // namespace standoff::python
