#include "games/jokenpo/arena_game.hpp"

#include "games/common/files.hpp"
#include "games/common/input_error.hpp"
#include "games/jokenpo/bots/built_in.hpp"
#include "games/jokenpo/bots/outside.hpp"
#include "games/jokenpo/bots/scripted.hpp"
#include "games/jokenpo/exploit/exact.hpp"
#include "games/jokenpo/exploit/proof.hpp"
#include "games/jokenpo/referee.hpp"

namespace standoff::jokenpo {
namespace {

arena::GameFacts facts_of(const Rules& rules) {
  const std::vector<std::string> baselines{"constant", "cycle",   "wsls",     "frequency",
                                           "markov",   "iocaine", "ensemble", "uniform"};
  return {rules.spec(), rules.title(), 2, true, rules.payoff_range(), baselines, baselines};
}

arena::AgentSpec parts_of(std::string_view spec) {
  std::vector<std::string> names;
  for (const BuiltIn& agent : built_in_agents()) names.emplace_back(agent.name);
  return arena::read_agent_spec(spec, names, std::array<std::string, 1>{"jsonl"});
}

}  // namespace

ArenaGame::ArenaGame(const Rules& rules, arena::Host host)
    : Game(facts_of(rules)), rules_(rules), host_(std::move(host)) {}

arena::Entrant ArenaGame::enter(std::string_view spec) const {
  const arena::AgentSpec parts = parts_of(spec);
  arena::Entrant entrant;
  switch (parts.form) {
    case arena::AgentSpec::Form::BuiltIn:
      entrant = enter_built_in(parts);
      break;
    case arena::AgentSpec::Form::File:
      entrant = enter_file(parts);
      break;
    case arena::AgentSpec::Form::Protocol:
      entrant = enter_jsonl(parts, rules_, host_);
      break;
  }
  entrant.label = parts.label;
  entrant.spec = spec;
  return entrant;
}

arena::Entrant ArenaGame::enter(const Response& response) const {
  if (response.habits) return enter_trained(response.habits);
  // A file must not be able to start a program, or to name itself.
  const arena::AgentSpec parts = parts_of(response.agent);
  if (parts.form != arena::AgentSpec::Form::BuiltIn) {
    throw InputError("a saved response must name a built-in agent, not '{}'", response.agent);
  }
  return enter_built_in(parts);
}

arena::Entrant ArenaGame::enter_built_in(const arena::AgentSpec& spec) const {
  return std::ranges::find(built_in_agents(), spec.name, &BuiltIn::name)
      ->enter({spec, rules_, host_});
}

arena::Entrant ArenaGame::enter_file(const arena::AgentSpec& spec) const {
  const std::string extension = lower_case(std::filesystem::path(spec.name).extension().string());
  if (extension != ".csv" && extension != ".tsv" && extension != ".txt" && extension != ".json") {
    throw InputError(
        "agent '{0}' is not a .csv or .json file; to run a program, name its protocol, as in "
        "'jsonl:python3 {0}'",
        spec.name);
  }
  const Options none(spec.name, spec.rest, {});
  const std::optional<Response> saved =
      extension == ".json" ? read_response(spec.name) : std::nullopt;
  arena::Entrant entrant = saved ? enter(*saved) : enter_table(spec.name, rules_);
  entrant.files.emplace_back(spec.name);
  entrant.version += digest(read_bytes(spec.name));
  return entrant;
}

std::optional<EnsembleSetup> ensemble_named(std::string_view spec,
                                            const std::optional<std::filesystem::path>& model) {
  const arena::AgentSpec parts = parts_of(spec);
  if (parts.form != arena::AgentSpec::Form::BuiltIn || parts.name != "ensemble") return {};
  return read_ensemble(parts.name, parts.rest, model);
}

arena::GameResult ArenaGame::play(std::span<const arena::Seat> seats,
                                  const statistics::StreamName& stream,
                                  arena::Histories* histories) const {
  if (histories == nullptr) return referee(rules_, seats, stream);
  histories->assign(2, "");
  return referee(rules_, seats, stream, [histories](int /*round*/, const Choices& choices) {
    for (std::size_t seat = 0; seat < 2; ++seat) {
      (*histories)[seat] += name_of(choices[seat].move).front();
    }
  });
}

std::optional<arena::Exploitability> ArenaGame::quick_exploitability(const arena::Entrant& entrant,
                                                                     Player /*seat*/) const {
  constexpr int kMostQuickRounds = 10;
  constexpr double kMostQuickPositions = 2e6;
  if (const std::optional<BestSequence> best = exact_response(entrant, rules_)) {
    return exactly(best->gain);
  }
  const std::optional<EnsembleSetup> setup = ensemble_named(entrant.spec);
  if (!setup || (setup->jitters && !setup->day) || rules_.rounds > kMostQuickRounds) return {};
  const Target target = setup->target(0);
  const Proof proof = prove_informed(target.start(), rules_.rounds,
                                     {.positions = kMostQuickPositions, .threads = host_.threads});
  if (!proof.is_exact()) return std::nullopt;
  return exactly(proof.value.upper);
}

std::optional<arena::ExactChances> ArenaGame::exact_chances(const arena::Entrant& first,
                                                            const arena::Entrant& second) const {
  return exact_meeting(first, second, rules_);
}

}  // namespace standoff::jokenpo
