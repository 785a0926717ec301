#include "games/duel/arena_game.hpp"

#include <algorithm>

#include "games/common/input_error.hpp"
#include "games/duel/bots/bots.hpp"
#include "games/duel/bots/human.hpp"
#include "games/duel/bots/table_bot.hpp"
#include "games/duel/outside/player_entry.hpp"
#include "games/duel/outside/protocols.hpp"
#include "games/duel/referee.hpp"

namespace standoff::duel {
namespace {

class Nash final : public PlaysAsStated<Nash> {
 public:
  explicit Nash(const Equilibrium& equilibrium) : equilibrium_(equilibrium) {}
  [[nodiscard]] Mix mix(Player seat, const View& view, Memory /*memory*/) const override {
    return equilibrium_.mix(seat, view);
  }

 private:
  const Equilibrium& equilibrium_;
};

arena::GameFacts facts_of(const Rules& rules) {
  arena::GameFacts facts{rules.spec(), rules.title(), 2, rules.draw_value == 0, {-1, 1}, {}, {}};
  for (const Baseline& entry : contest_entries()) facts.entrants.emplace_back(entry.name);
  facts.baselines = facts.entrants;
  facts.baselines.emplace_back(uniform_baseline().name);
  facts.baselines.emplace_back("nash");
  return facts;
}

}  // namespace

ArenaGame::ArenaGame(const Rules& rules, arena::Host host)
    : Game(facts_of(rules)),
      rules_(rules),
      host_(std::move(host)),
      equilibrium_(rules, {.threads = host_.threads, .monitor = host_.monitor.part(0, 0)}) {}

arena::Entrant ArenaGame::enter(std::string_view spec) const {
  std::vector<std::string> names = facts().baselines;
  names.emplace_back("human");
  const arena::AgentSpec parts = arena::read_agent_spec(spec, names, protocol_names());
  arena::Entrant entrant;
  switch (parts.form) {
    case arena::AgentSpec::Form::BuiltIn:
      entrant = enter_built_in(parts);
      break;
    case arena::AgentSpec::Form::File:
      entrant = enter_file(parts);
      break;
    case arena::AgentSpec::Form::Protocol:
      entrant = enter_protocol(parts, rules_, host_);
      break;
  }
  entrant.label = parts.label;
  entrant.spec = spec;
  return entrant;
}

arena::Entrant ArenaGame::enter_built_in(const arena::AgentSpec& spec) const {
  const Options none(spec.name, spec.rest, {});
  if (spec.name == "human") return enter_human(spec.label, rules_, host_);
  if (spec.name == "nash") {
    equilibrium_.prepare(Player::First);
    equilibrium_.prepare(Player::Second);
    return {.create = [this](std::uint32_t) { return std::make_unique<Nash>(equilibrium_); }};
  }
  const auto entry = std::ranges::find(contest_entries(), spec.name, &Baseline::name);
  const Baseline& baseline = entry == contest_entries().end() ? uniform_baseline() : *entry;
  return {.recall = baseline.recall,
          .create = [this, &baseline](std::uint32_t) { return baseline.create(rules_); }};
}

arena::Entrant ArenaGame::enter_file(const arena::AgentSpec& spec) const {
  const std::string extension = lower_case(std::filesystem::path(spec.name).extension().string());
  if (extension == ".hpp" || extension == ".h") return enter_player_entry(spec, rules_, host_);
  if (extension == ".csv" || extension == ".tsv" || extension == ".txt" || extension == ".json") {
    return enter_table(spec, rules_);
  }
  throw InputError(
      "agent '{0}' is not a .csv, .json or .hpp file; to run a program, name its "
      "protocol, as in 'stdio:python3 {0}'",
      spec.name);
}

arena::GameResult ArenaGame::play(std::span<const arena::Seat> seats,
                                  const statistics::StreamName& stream,
                                  arena::Histories* histories) const {
  return referee(rules_, seats, stream, histories);
}

}  // namespace standoff::duel
