#include <pybind11/stl.h>

#include <mutex>
#include <system_error>

#include "games/arena/outside/policy_program.hpp"
#include "games/common/input_error.hpp"
#include "library/commands/analyses.hpp"
#include "library/python/native/native.hpp"

namespace standoff::python {
namespace {

using commands::Parameter;

struct Finished {
  commands::Result result;
  std::map<std::string, std::string> outputs;
  /// What the terminal would have shown on its standard error.
  std::string messages;
  /// Later work on a result is not safe on several threads.
  std::mutex mutex;

  /// Does such work without the interpreter's lock.
  template <class Work>
  auto resume(const Progress& progress, Thread thread, Work work) {
    std::invoke_result_t<Work, const Monitor&> answer;
    run_interruptibly(thread, progress, [&](const commands::Session& session) {
      const std::scoped_lock lock(mutex);
      answer = work(session.monitor);
    });
    return answer;
  }
};

/// `person` is None, or has the methods `tell` and `listen`.
std::unique_ptr<Finished> run_command(const std::string& command,
                                      commands::Arguments::Values values,
                                      const std::shared_ptr<Guests>& guests,
                                      const std::vector<std::string>& kept_outputs,
                                      bool stays_on_thread, const Progress& progress,
                                      const py::object& person) {
  auto finished = std::make_unique<Finished>();
  for (const std::string& name : kept_outputs) finished->outputs[name];
  const bool has_person = !person.is_none();
  run_interruptibly(
      stays_on_thread ? Thread::Calling : Thread::Other, progress, [&](commands::Session session) {
        session.guests = guests;
        session.kept_outputs = &finished->outputs;
        session.keeps_charts = true;
        session.tell = [&](std::string_view text) {
          const py::gil_scoped_acquire interpreter;
          if (has_person) person.attr("tell")(text_to_python(text));
          if (!has_person) finished->messages += text;
        };
        session.listen = [&]() -> std::optional<std::string> {
          const py::gil_scoped_acquire interpreter;
          return has_person ? person.attr("listen")().cast<std::optional<std::string>>()
                            : std::nullopt;
        };
        finished->result = commands::run(command, commands::Arguments(std::move(values)), session);
      });
  return finished;
}

/// The names of the columns, and the rows; or None.
py::object main_table(Finished& finished, const Progress& progress) {
  const commands::Result& result = finished.result;
  const reports::Document document =
      result.with_whole_table ? finished.resume(progress, Thread::Other, result.with_whole_table)
                              : result.document;
  if (!document.main_table) return py::none();
  py::list names;
  for (const reports::Column& column : document.main_table->columns())
    names.append(text_to_python(column.name));
  py::list rows;
  document.main_table->for_each_row([&](const reports::Table::Row& row) {
    if (PyErr_CheckSignals() != 0) throw py::error_already_set();
    py::list cells;
    for (const reports::Cell& cell : row) cells.append(to_python(reports::cell_data(cell)));
    rows.append(cells);
  });
  return py::make_tuple(names, rows);
}

/// None unless the game has states or keys.
py::object strategy_at(Finished& finished, std::optional<int> seat, const std::string& place,
                       const Progress& progress) {
  if (!finished.result.strategy_at) return py::none();
  if (seat && *seat != 1 && *seat != 2) throw InputError("the seat must be 1 or 2, not {}", *seat);
  const std::optional<Player> player =
      seat ? std::optional(*seat == 1 ? Player::First : Player::Second) : std::nullopt;
  return to_python(finished.resume(progress, Thread::Calling, [&](const Monitor& monitor) {
    return finished.result.strategy_at(player, place, monitor);
  }));
}

void define_results(py::module_& module) {
  py::class_<Finished>(module, "Finished")
      .def_property_readonly("has_passed",
                             [](const Finished& own) { return own.result.has_passed; })
      .def_property_readonly(
          "title", [](const Finished& own) { return text_to_python(own.result.document.title); })
      .def_property_readonly(
          "finding",
          [](const Finished& own) { return text_to_python(own.result.document.finding); })
      .def_property_readonly("messages",
                             [](const Finished& own) { return text_to_python(own.messages); })
      .def_property_readonly(
          "inputs",
          [](const Finished& own) {
            py::list paths;
            for (const std::filesystem::path& path : own.result.invocation.inputs)
              paths.append(text_to_python(path.native()));
            return paths;
          })
      .def("output", [](const Finished& own,
                        const std::string& name) { return text_to_python(own.outputs.at(name)); })
      .def("json",
           [](const Finished& own) { return text_to_python(render_json(own.result.document)); })
      .def("json_at",
           [](const Finished& own, const std::string& key) -> py::object {
             const Data::Object& data = own.result.document.data;
             const auto found = std::ranges::find(data, key, &Data::Object::value_type::first);
             if (found == data.end()) return py::none();
             return text_to_python(reports::compact_json(found->second));
           })
      .def("screen",
           [](const Finished& own) {
             return text_to_python(render_terminal(own.result.document, {}));
           })
      .def("file",
           [](Finished& own, const std::string& name, const Progress& progress) {
             return text_to_python(own.resume(progress, Thread::Other, [&](const Monitor& monitor) {
               return render_file(own.result, name, monitor);
             }));
           })
      .def("table", main_table)
      .def("strategy", strategy_at);
}

Data describe_commands() {
  Data::Array described;
  for (const commands::Command& command : commands::all_commands()) {
    Data::Array parameters;
    for (const Parameter& parameter : command.parameters) {
      parameters.emplace_back(
          Data::Object{{"name", parameter.name},
                       {"value", parameter.value_name},
                       {"help", parameter.help},
                       {"is_required", parameter.count == Parameter::Count::Required},
                       {"repeats", parameter.count == Parameter::Count::Any}});
    }
    described.emplace_back(Data::Object{{"name", command.name},
                                        {"summary", command.summary},
                                        {"parameters", std::move(parameters)}});
  }
  return described;
}

void define_errors(py::module_& module) {
  const py::exception<InputError> kind(module, "InputError", PyExc_ValueError);
  py::register_local_exception_translator([](std::exception_ptr thrown) {
    try {
      std::rethrow_exception(std::move(thrown));
    } catch (const InputError& error) {
      const std::string details = error.details().empty() ? "" : '\n' + error.details();
      PyErr_SetObject(py::module_::import("standoff._native").attr("InputError").ptr(),
                      text_to_python(error.what() + details).ptr());
    } catch (const std::system_error& error) {
      PyErr_SetObject(PyExc_OSError,
                      py::make_tuple(error.code().value(), text_to_python(error.what())).ptr());
    }
  });
}

}  // namespace

py::str text_to_python(std::string_view text) {
  return py::reinterpret_steal<py::str>(
      PyUnicode_DecodeUTF8(text.data(), static_cast<Py_ssize_t>(text.size()), "surrogateescape"));
}

py::object to_python(const Data& data) {
  const auto convert = []<class Value>(const Value& value) -> py::object {
    if constexpr (std::is_same_v<Value, Data::Array>) {
      py::list items;
      for (const Data& item : value) items.append(to_python(item));
      return items;
    } else if constexpr (std::is_same_v<Value, Data::Object>) {
      py::dict members;
      for (const auto& [key, member] : value) members[text_to_python(key)] = to_python(member);
      return members;
    } else if constexpr (std::is_same_v<Value, std::string>) {
      return text_to_python(value);
    } else {
      return py::cast(value);
    }
  };
  return std::visit(convert, data.value());
}

}  // namespace standoff::python

PYBIND11_MODULE(_native, module) {
  using namespace standoff;
  module.attr("version") = commands::version();
  python::define_errors(module);
  python::define_guests(module);
  python::define_results(module);
  module.def("run", python::run_command);
  module.def("commands", [] { return python::to_python(python::describe_commands()); });
  module.def("takes_policies", [](const std::string& game, const std::shared_ptr<Guests>& guests) {
    const auto& agents = commands::find_family(game, {.guests = guests}).agents;
    return std::ranges::count(agents, arena::kPolicyHelp.name, &arena::AgentHelp::name) > 0;
  });
}
