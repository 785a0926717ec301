#include "cli/tabular/export.hpp"

#include "cli/common_flags.hpp"
#include "games/common/input_error.hpp"
#include "reports/table_code/table_code.hpp"
#include "reports/tabular/export_report.hpp"

namespace standoff::cli {

Command tabular_export_command(std::vector<Parameter> own_flags, std::vector<std::string> examples,
                               ExitStatus (*run)(const Arguments&)) {
  return {"export", "Write a small probability table for a bot, with its exploitability",
          join({{game_parameter(),
                 {"--max-exploitability", "X", "shrink the table this far (default 0.001)"},
                 {"--against", "AGENT", "win most against this agent, within that limit"},
                 seat_parameter()},
                std::move(own_flags),
                Output::parameters("the table, as .hpp, .py, .js, .ts, .json or .csv; repeatable"),
                solver_parameters(),
                run_parameters()}),
          std::move(examples), run};
}

void require_export_file(Output& output) {
  if (output.files().empty()) throw InputError("export needs a file to write, as in -o table.py");
}

double read_export_limit(const Arguments& arguments) {
  constexpr double kDefaultLimit = 1e-3;
  return arguments.real("--max-exploitability", {0, kInfinity}).value_or(kDefaultLimit);
}

ExitStatus deliver_export(Output& output, const tabular::ExportedTable& table,
                          const std::function<std::string(const AtomicFile&)>& render_code) {
  std::vector<reports::WrittenFile> written;
  if (table.is_within_limit()) {
    for (const AtomicFile& file : output.files()) {
      const std::string text = file.extension() == ".json" ? reports::table_as_json(table)
                               : file.extension() == ".csv"
                                   ? reports::table_as_csv(table, output.decimal_mark())
                                   : render_code(file);
      file.write(text);
      written.push_back({file.path(), text.size()});
    }
    for (AtomicFile& file : output.files()) file.commit();
  }
  output.show(reports::report_export(table, written));
  return table.is_within_limit() ? ExitStatus::Done : ExitStatus::CheckFailed;
}

}  // namespace standoff::cli
