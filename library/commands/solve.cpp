#include "library/commands/definition.hpp"

namespace standoff::commands {
namespace {

Result run_solve(Job& job) {
  return open_game(job.arguments.all("GAME").front(), job, "Solving")->solve();
}

}  // namespace

Definition define_solve() {
  return {.command = {"solve",
                      "Find the equilibrium and the value, with proven bounds",
                      {game_parameter(), seat_parameter()},
                      {}},
          .shared = join({output_parameters(), run_parameters()}),
          .run = run_solve};
}

}  // namespace standoff::commands
