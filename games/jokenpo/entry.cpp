#include "games/jokenpo/entry.hpp"

#include <fmt/format.h>

#include "games/jokenpo/arena_game.hpp"
#include "games/jokenpo/bots/built_in.hpp"

namespace standoff::jokenpo {
namespace {

/// Each option of the ensemble, as it would be typed with its default.
std::vector<std::string> typed_options() {
  std::vector<std::string> typed;
  for (const OptionHelp& option : ensemble_option_help()) {
    typed.push_back(fmt::format("ensemble:{}={}", option.name,
                                option.default_value.empty() ? "FILE" : option.default_value));
  }
  return typed;
}

std::vector<arena::AgentHelp> agent_help() {
  std::vector<arena::AgentHelp> help;
  for (const BuiltIn& agent : built_in_agents()) help.push_back({agent.name, agent.summary});
  help.insert(
      help.end(),
      {{"FILE.csv, FILE.json", "a table of chances by round, or a saved response"},
       {"jsonl:COMMAND", "a program that speaks JSON lines; it may send and read signals"}});
  static const std::vector<std::string> kTyped = typed_options();
  for (std::size_t at = 0; at < kTyped.size(); ++at) {
    help.push_back({kTyped[at], ensemble_option_help()[at].meaning});
  }
  return help;
}

std::unique_ptr<arena::Game> open(const Named& spec, const arena::Host& host) {
  return std::make_unique<ArenaGame>(Rules::read(spec.options), host);
}

}  // namespace

GameEntry entry() {
  return {"jokenpo", "rock, paper, scissors, with an opponent that learns its player",
          option_help(), agent_help(), open};
}

}  // namespace standoff::jokenpo
