#include "games/duel/export.hpp"

#include "cli/common_flags.hpp"
#include "cli/output.hpp"
#include "cli/progress_bar.hpp"
#include "games/common/input_error.hpp"
#include "games/registry.hpp"
#include "reports/export_report.hpp"
#include "reports/table_code/table_code.hpp"

namespace standoff::cli {
namespace {

constexpr double kDefaultLimit = 1e-3;

std::string render(const tabular::ExportedTable& table, std::string_view extension,
                   reports::DecimalMark mark) {
  if (extension == ".hpp") return reports::table_as_cpp(table);
  if (extension == ".py") return reports::table_as_python(table);
  if (extension == ".js") return reports::table_as_javascript(table);
  if (extension == ".ts") return reports::table_as_typescript(table);
  if (extension == ".json") return reports::table_as_json(table);
  return reports::table_as_csv(table, mark);
}

ExitStatus run(const Arguments& arguments) {
  const duel::Rules rules = read_duel(arguments.all("GAME").front());
  Output output(arguments, {".hpp", ".py", ".js", ".ts", ".json", ".csv"});
  if (output.files().empty()) throw InputError("export needs a file to write, as in -o table.py");
  const double limit =
      arguments.real("--max-exploitability", {0, kInfinity}).value_or(kDefaultLimit);

  ProgressBar bar("Shrinking");
  const tabular::ExportedTable table = duel::export_table(rules, read_seat(arguments), limit,
                                                          read_settings(arguments, bar.monitor()));
  bar.clear();

  std::vector<reports::WrittenFile> written;
  if (table.is_within_limit()) {
    for (const AtomicFile& file : output.files()) {
      const std::string text = render(table, file.extension(), output.decimal_mark());
      file.write(text);
      written.push_back({file.path(), text.size()});
    }
    for (AtomicFile& file : output.files()) file.commit();
  }
  output.show(reports::report_export(table, written));
  return table.is_within_limit() ? ExitStatus::Done : ExitStatus::CheckFailed;
}

}  // namespace

Command export_command() {
  return {"export",
          "Write a small probability table for a bot, with its exploitability",
          join({{game_parameter(),
                 {"--max-exploitability", "X", "shrink the table this far (default 0.001)"},
                 seat_parameter()},
                Output::parameters("the table, as .hpp, .py, .js, .ts, .json or .csv; repeatable"),
                solver_parameters(),
                run_parameters()}),
          {"export duel -o table.py", "export duel -o table.hpp --max-exploitability 1e-6"},
          run};
}

}  // namespace standoff::cli
