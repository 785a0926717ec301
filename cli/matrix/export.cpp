#include "cli/common_flags.hpp"
#include "cli/export_output.hpp"
#include "cli/matrix/commands.hpp"
#include "cli/matrix/flags.hpp"
#include "games/common/input_error.hpp"
#include "reports/matrix/mix_file.hpp"
#include "reports/matrix/reports.hpp"

namespace standoff::cli {
namespace {

matrix_game::ExportedMix find_mix(const Arguments& arguments, const matrix_game::ArenaGame& arena,
                                  const Output& output, ProgressBar& bar) {
  const Player seat = read_seat(arguments);
  const bimatrix::Settings settings = read_matrix_settings(arguments, bar);
  const std::optional<double> limit = arguments.real("--max-exploitability", {0, kInfinity});
  const std::optional<std::string> against = arguments.text("--against");
  if (!against) return export_equilibrium(arena.game(), seat, limit, settings);
  const arena::Entrant opponent = arena.enter(*against);
  output.protect(opponent.files);
  return export_against(arena.game(), arena.exploit(opponent, other(seat)), opponent.label, limit,
                        settings);
}

ExitStatus export_matrix(const Arguments& arguments) {
  Output output(arguments, table_extensions());
  require_export_file(output);
  ProgressBar bar("Solving");
  const matrix_game::ArenaGame arena = open_matrix_arena(arguments, output, bar);
  const matrix_game::ExportedMix exported = find_mix(arguments, arena, output, bar);
  bar.clear();

  const Output::TableRenderer render = [&](const AtomicFile& file) {
    return reports::render_mix_file(arena.game(), exported, file.extension(),
                                    output.decimal_mark());
  };
  output.deliver_export(exported.is_within_limit() ? render : nullptr, [&](auto written) {
    return reports::report_matrix_export(arena.game(), exported, written);
  });
  return exported.is_within_limit() ? ExitStatus::Done : ExitStatus::CheckFailed;
}

}  // namespace

Command matrix_export_command() {
  return {"export",
          "Write a small probability table for a bot, with its exploitability",
          join({{game_parameter(),
                 {"--max-exploitability", "X", "shrink the table this far (default 0.001)"},
                 {"--against", "AGENT", "win most against this agent, within that limit"},
                 seat_parameter()},
                export_output_parameters(),
                solver_parameters(),
                run_parameters()}),
          {"export payoffs.csv --seat 2 -o strategy.py"},
          export_matrix};
}

}  // namespace standoff::cli
