#include "games/duel/entry.hpp"

#include "games/duel/arena_game.hpp"
#include "games/duel/bots/bots.hpp"

namespace standoff::duel {
namespace {

std::vector<arena::AgentHelp> agent_help() {
  std::vector<arena::AgentHelp> help{
      {"nash", "the equilibrium"},
      {"champion", "starts from the equilibrium, and learns to exploit each opponent"}};
  for (const Baseline& entry : contest_entries()) help.push_back({entry.name, entry.summary});
  help.insert(
      help.end(),
      {{uniform_baseline().name, uniform_baseline().summary},
       {"human", "you, at the keyboard"},
       {"FILE.csv, FILE.json", "a probability table; the option beyond= fills its gaps"},
       {"FILE.hpp", "a C++ entry that derives from the contest's Player"},
       {"stdio:COMMAND", "a program that speaks the contest's line protocol"},
       {"exitcode:COMMAND", "a program that is run for each move and answers by its exit code"},
       {"jsonl:COMMAND", "a program that speaks JSON lines"}});
  return help;
}

std::unique_ptr<arena::Game> open(const Named& spec, const arena::Host& host) {
  return std::make_unique<ArenaGame>(Rules::read(spec.options), host);
}

}  // namespace

GameEntry entry() {
  return {"duel", "a gun duel with ammo, two weapons and two shields", option_help(), agent_help(),
          open};
}

}  // namespace standoff::duel
