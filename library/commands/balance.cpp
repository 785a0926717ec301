#include "games/balance/sweep.hpp"
#include "library/commands/definition.hpp"
#include "reports/balance/reports.hpp"

namespace standoff::commands {
namespace {

Result run_balance(Job& job) {
  const std::optional<std::string> range = job.arguments.text("--sweep");
  std::vector<balance::Setting> settings;
  if (range) settings = balance::read_sweep(*range);
  const std::unique_ptr<Analyses> analyses =
      open_game(job.arguments.all("GAME").front(), job, range ? "Sweeping" : "Solving");

  // The sweep goes first, so that a misspelt option is refused at once.
  std::optional<balance::Sweep> sweep;
  if (range) {
    sweep = balance::sweep(std::move(settings), job.context,
                           [&](const auto& setting, const auto& context) {
                             return analyses->balance_at(setting, context);
                           });
    job.begin_stage("Solving");
  }
  const balance::Balance found = analyses->balance(job.context);
  return {.document = reports::report_balance(found, sweep, job.context.seed),
          .has_passed = reached_tolerance(found, sweep)};
}

}  // namespace

Definition define_balance() {
  return {
      .command =
          {"balance",
           "Say which actions are never worth playing, how sure that is, and what a change does",
           {game_parameter(),
            {"--sweep", "OPTION=FROM..TO[:STEP]",
             "solve the game at each of these settings of one of its options"}},
           {}},
      .shared = join({output_parameters(), run_parameters()}),
      .run = run_balance};
}

}  // namespace standoff::commands
