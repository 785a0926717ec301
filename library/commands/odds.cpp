#include "library/commands/definition.hpp"

namespace standoff::commands {
namespace {

Result run_odds(Job& job) {
  return {open_game(job.arguments.all("GAME").front(), job, "Solving")->odds()};
}

}  // namespace

Definition define_odds() {
  return {.command = {"odds",
                      "Give a board's landing chances, and the payback of its lots and houses",
                      {game_parameter()},
                      {}},
          .shared = join({output_parameters(), run_parameters()}),
          .run = run_odds};
}

}  // namespace standoff::commands
