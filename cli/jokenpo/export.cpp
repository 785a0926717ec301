#include "reports/jokenpo/export.hpp"

#include "cli/common_flags.hpp"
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
  Output output(arguments, {".hpp", ".py", ".js", ".ts", ".json", ".csv"});
  if (output.files().empty()) throw InputError("export needs a file to write, as in -o guard.js");

  std::optional<double> guarded;
  std::vector<reports::WrittenFile> written;
  for (const AtomicFile& file : output.files()) {
    const std::string extension = file.extension();
    const bool is_table = extension == ".json" || extension == ".csv";
    const std::string text =
        is_table ? reports::equilibrium_table(extension, solve(rules), output.decimal_mark())
                 : reports::guard_code(extension, budget);
    if (!is_table) guarded = budget;
    file.write(text);
    written.push_back({file.path(), text.size()});
  }
  for (AtomicFile& file : output.files()) file.commit();
  output.show(reports::report_jokenpo_export(rules, guarded, written));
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
                Output::parameters("the guard as .hpp, .py, .js or .ts, or the equilibrium as "
                                   ".json or .csv; repeatable"),
                run_parameters()}),
          {"export jokenpo -o guard.js --budget 5"},
          run_export};
}

}  // namespace standoff::cli
