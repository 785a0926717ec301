#include "games/jokenpo/arena_game.hpp"

#include "games/common/input_error.hpp"
#include "games/jokenpo/bot.hpp"
#include "games/jokenpo/bots/built_in.hpp"
#include "games/jokenpo/exploit/blind.hpp"
#include "games/jokenpo/exploit/proof.hpp"

namespace standoff::jokenpo {
namespace {

arena::GameFacts facts_of(const Rules& rules, Goal goal) {
  const std::vector<std::string> baselines{"constant", "cycle",   "wsls",     "frequency",
                                           "markov",   "iocaine", "ensemble", "uniform"};
  return {rules.spec(),
          rules.title(),
          2,
          true,
          goal == Goal::Win ? Bounds{-1, 0} : rules.payoff_range(),
          baselines,
          baselines};
}

arena::AgentForms all_forms() {
  arena::AgentForms forms{.built_in = {}, .protocols = {"jsonl", "policy"}};
  for (const BuiltIn& agent : built_in_agents()) forms.built_in.emplace_back(agent.name);
  return forms;
}

}  // namespace

ArenaGame::ArenaGame(const Rules& rules, arena::Host host, Goal goal)
    : Game(facts_of(rules, goal), std::move(host)), rules_(rules), goal_(goal) {}

double ArenaGame::value() const {
  return goal_ == Goal::Win ? -WinChances(rules_.rounds).at_start() : 0;
}

arena::AgentForms ArenaGame::agent_forms() const {
  return all_forms();
}

arena::Entrant ArenaGame::enter(const Response& response) const {
  if (response.habits) return enter_trained(response.habits);
  // A file must not be able to start a program, or to name itself.
  const arena::AgentSpec parts = all_forms().read(response.agent, host().reader);
  if (parts.form != arena::AgentSpec::Form::BuiltIn) {
    throw InputError("a saved response must name a built-in agent, not '{}'", response.agent);
  }
  return enter_built_in(parts);
}

arena::Entrant ArenaGame::enter_built_in(const arena::AgentSpec& spec) const {
  return std::ranges::find(built_in_agents(), spec.name, &BuiltIn::name)
      ->enter({spec, rules_, host()});
}

arena::Entrant ArenaGame::enter_file(const arena::AgentSpec& spec) const {
  spec.refuse_options();
  const std::optional<Response> saved = lower_case(spec.name).ends_with(".json")
                                            ? read_response(spec.name, host().reader)
                                            : std::nullopt;
  arena::Entrant entrant = saved ? enter(*saved) : enter_table(spec.name, host().reader, rules_);
  entrant.version += host().reader.version(spec.name);
  return entrant;
}

arena::Entrant ArenaGame::enter_command(const arena::AgentSpec& spec) const {
  return spec.name == "policy" ? enter_policy(spec, rules_, host())
                               : enter_jsonl(spec, rules_, host());
}

std::optional<EnsembleSetup> ensemble_named(std::string_view spec, const Rules& rules,
                                            const FileReader& reader,
                                            const std::optional<std::filesystem::path>& model) {
  const arena::AgentSpec parts = all_forms().read(spec, reader);
  if (parts.form != arena::AgentSpec::Form::BuiltIn || parts.name != "ensemble") return {};
  return read_ensemble(parts.name, parts.rest, rules, reader, model);
}

arena::GameResult ArenaGame::play(std::span<const arena::Seat> seats,
                                  const statistics::StreamName& stream) const {
  arena::GameResult result = referee(rules_, seats, stream);
  for (std::size_t seat = 0; goal_ == Goal::Win && seat < 2; ++seat)
    result.payoffs[seat] = result.results[1 - seat] == Result::Win ? -1 : 0;
  return result;
}

std::optional<arena::Exploitability> ArenaGame::quick_exploitability(const arena::Entrant& entrant,
                                                                     Player /*seat*/) const {
  constexpr int kMostQuickRounds = 10;
  constexpr double kMostQuickPositions = 2e6;
  if (const std::optional<BestSequence> best = exact_response(entrant, rules_)) {
    return exactly(best->gain);
  }
  const std::optional<EnsembleSetup> setup = ensemble_named(entrant.spec, rules_, host().reader);
  if (!setup || (setup->jitters && !setup->day) || rules_.rounds > kMostQuickRounds) return {};
  const Target target = setup->target(0);
  const Proof proof = prove_informed(target.start(), rules_.rounds,
                                     {.positions = kMostQuickPositions, .threads = host().threads});
  if (!proof.is_exact()) return std::nullopt;
  return exactly(proof.value.upper);
}

std::optional<arena::ExactChances> ArenaGame::exact_chances(const arena::Entrant& first,
                                                            const arena::Entrant& second) const {
  return exact_meeting(first, second, rules_);
}

}  // namespace standoff::jokenpo
