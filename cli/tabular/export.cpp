#include "cli/tabular/export.hpp"

#include "cli/common_flags.hpp"
#include "cli/export_output.hpp"
#include "games/common/input_error.hpp"
#include "reports/table_code/table_code.hpp"
#include "reports/tabular/export_report.hpp"

namespace standoff::cli {

Command tabular_export_command(std::vector<Parameter> own_flags, std::vector<std::string> examples,
                               ExitStatus (*run)(const Arguments&)) {
  return {"export", "Write a small probability table for a bot, with its exploitability",
          join({{game_parameter(),
                 {"--max-exploitability", "X",
                  "shrink the table this far (default 0.001, scaled to the payoffs)"},
                 {"--against", "AGENT", "win most against this agent, within that limit"},
                 seat_parameter()},
                std::move(own_flags),
                export_output_parameters(),
                solver_parameters(),
                run_parameters()}),
          std::move(examples), run};
}

double read_export_limit(const Arguments& arguments, double usual) {
  return arguments.real("--max-exploitability", {0, kInfinity}).value_or(usual);
}

std::optional<arena::Entrant> read_export_opponent(const Arguments& arguments,
                                                   const arena::Game& game, const Output& output) {
  const std::optional<std::string> spec = arguments.text("--against");
  if (!spec) return std::nullopt;
  arena::Entrant opponent = game.enter(*spec);
  output.protect(opponent.files);
  return opponent;
}

ExitStatus deliver_export(Output& output, const tabular::ExportedTable& table,
                          const Output::TableRenderer& render_code,
                          const std::optional<tabular::ExportedTable>& other_seat) {
  const Output::TableRenderer render = [&](const AtomicFile& file) {
    if (file.extension() == ".json") return reports::table_as_json(table);
    return file.extension() == ".csv" ? reports::table_as_csv(table, output.decimal_mark())
                                      : render_code(file);
  };
  output.deliver_export(table.is_within_limit() ? render : nullptr, [&](auto written) {
    reports::Document document = reports::report_export(table, written);
    if (other_seat) reports::add_other_seat(document, *other_seat);
    return document;
  });
  return table.is_within_limit() ? ExitStatus::Done : ExitStatus::CheckFailed;
}

}  // namespace standoff::cli
