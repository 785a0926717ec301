#include "library/commands/definition.hpp"

namespace standoff::commands {
namespace {

Result run_replay(Job& job) {
  return {open_game(job.arguments.all("GAME").front(), job, "Solving")
              ->replay(job.arguments.all("FILE"))};
}

}  // namespace

Definition define_replay() {
  return {
      .command = {"replay",
                  "Step through a recorded game",
                  {game_parameter(),
                   {"FILE", "", "a game that 'play -o FILE.json' saved", Parameter::Count::Any}},
                  {}},
      .shared = join({output_parameters(), run_parameters()}),
      .run = run_replay};
}

}  // namespace standoff::commands
