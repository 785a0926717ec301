#include "reports/jokenpo/export.hpp"

#include "cli/common_flags.hpp"
#include "cli/export_output.hpp"
#include "cli/jokenpo/commands.hpp"
#include "cli/output.hpp"
#include "games/common/input_error.hpp"

namespace standoff::cli {
namespace {

double read_budget(const Arguments& arguments) {
  constexpr double kUsualBudget = 5;
  constexpr Range<double> kBudgets{0, jokenpo::Rules::kMostRounds};
  const std::optional<double> budget = arguments.real("--budget", kBudgets);
  const std::optional<double> limit = arguments.real("--max-exploitability", kBudgets);
  if (budget && limit) throw InputError("--budget is the guard's --max-exploitability; keep one");
  return budget.value_or(limit.value_or(kUsualBudget));
}

ExitStatus run_export(const Arguments& arguments) {
  const jokenpo::Rules rules = read_jokenpo(arguments);
  const double budget = read_budget(arguments);
  static_cast<void>(read_seat(arguments));  // The game is symmetric, but a bad seat is an error.
  Output output(arguments, table_extensions());
  require_export_file(output);

  std::optional<double> guarded;
  output.deliver_export(
      [&](const AtomicFile& file) {
        const std::string extension = file.extension();
        if (extension == ".json" || extension == ".csv") {
          return reports::equilibrium_table(extension, solve(rules), output.decimal_mark());
        }
        guarded = budget;
        return reports::guard_code(extension, budget);
      },
      [&](auto written) { return reports::report_jokenpo_export(rules, guarded, written); });
  return ExitStatus::Done;
}

}  // namespace

Command jokenpo_export_command() {
  return {"export",
          "Write a guard that bounds the exploitability of any predictor",
          join({{game_parameter(),
                 {"--budget", "B", "the most that any player can gain in a game (default 5)"},
                 {"--max-exploitability", "X", "another name for --budget"},
                 seat_parameter()},
                export_output_parameters(
                    "the guard as .hpp, .py, .js or .ts, the equilibrium as .json or .csv"),
                run_parameters()}),
          {"export jokenpo -o guard.js --budget 5"},
          run_export};
}

}  // namespace standoff::cli
