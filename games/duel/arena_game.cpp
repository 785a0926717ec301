#include "games/duel/arena_game.hpp"

#include <algorithm>

#include "games/duel/bots/bots.hpp"
#include "games/duel/model.hpp"
#include "games/duel/outside/protocols.hpp"
#include "games/duel/referee.hpp"
#include "games/duel/solve.hpp"
#include "games/tables/mix.hpp"

namespace standoff::duel {
namespace {

class Nash final : public PlaysAsStated<Nash> {
 public:
  Nash(const Rules& rules, const Equilibrium& equilibrium)
      : basis_(rules.turns ? arena::Basis::Turn : arena::Basis::State), equilibrium_(equilibrium) {}
  [[nodiscard]] Mix mix(Player seat, const View& view, Memory /*memory*/) const override {
    return equilibrium_.mix(seat, view);
  }

  [[nodiscard]] arena::Basis basis() const override { return basis_; }

 private:
  arena::Basis basis_;
  const Equilibrium& equilibrium_;
};

/// Chooses among the actions that it has the ammo for.
class FixedMix final : public PlaysAsStated<FixedMix> {
 public:
  explicit FixedMix(std::vector<double> chances) : chances_(std::move(chances)) {}

  [[nodiscard]] Mix mix(Player /*seat*/, const View& view, Memory /*memory*/) const override {
    const auto is_open = [&](Action action) { return ammo_cost(action) <= view.ammo; };
    std::vector<double> open;
    for (const Action action : kActions) {
      if (is_open(action)) open.push_back(chances_[index_of(action)]);
    }
    tables::rescale_open_actions(open);
    Mix mix{};
    for (auto next = open.begin(); const Action action : kActions)
      mix[index_of(action)] = is_open(action) ? *next++ : 0;
    return mix;
  }
  [[nodiscard]] arena::Basis basis() const override { return arena::Basis::State; }

 private:
  std::vector<double> chances_;
};

/// Null unless the entrant's agents are of this kind, and keep nothing between games.
template <class Kind>
std::shared_ptr<const Kind> make_if(const arena::Entrant& entrant) {
  if (entrant.recall != arena::Recall::None) return nullptr;
  return std::dynamic_pointer_cast<const Kind>(std::shared_ptr(entrant.create(0)));
}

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
    : Game(facts_of(rules), std::move(host)),
      rules_(rules),

      equilibrium_(rules,
                   {.threads = this->host().threads, .monitor = this->host().monitor.part(0, 0)}) {}

arena::AgentForms ArenaGame::agent_forms() const {
  arena::AgentForms forms{.built_in = facts().baselines,
                          .protocols = {protocol_names().begin(), protocol_names().end()}};
  forms.built_in.insert(forms.built_in.end(), {"champion", "human", "mix"});
  forms.extensions.insert(forms.extensions.end(), {".hpp", ".h"});
  return forms;
}

arena::Entrant ArenaGame::enter_built_in(const arena::AgentSpec& spec) const {
  if (spec.name == "mix") {
    return {.create = [mix = tables::read_mix(spec.rest, legend_of(rules_), Player::First)](
                          std::uint32_t) { return std::make_unique<FixedMix>(mix); }};
  }
  spec.refuse_options();
  if (spec.name == "human") return enter_human(spec.label, rules_, host());
  if (spec.name == "champion") return enter_champion();
  if (spec.name == "nash") {
    static_cast<void>(solved());
    return {
        .create = [this](std::uint32_t) { return std::make_unique<Nash>(rules_, equilibrium_); }};
  }
  const auto entry = std::ranges::find(contest_entries(), spec.name, &Baseline::name);
  const Baseline& baseline = entry == contest_entries().end() ? uniform_baseline() : *entry;
  return {.recall = baseline.recall,
          .create = [this, &baseline](std::uint32_t) { return baseline.create(rules_); }};
}

arena::Entrant ArenaGame::enter_file(const arena::AgentSpec& spec) const {
  const std::string name = lower_case(spec.name);
  const bool is_header = name.ends_with(".hpp") || name.ends_with(".h");
  return is_header ? enter_player_entry(spec, rules_, host())
                   : enter_table(spec, host().reader, rules_);
}

arena::Entrant ArenaGame::enter_command(const arena::AgentSpec& spec) const {
  return enter_protocol(spec, rules_, host());
}

arena::GameResult ArenaGame::play(std::span<const arena::Seat> seats,
                                  const statistics::StreamName& stream) const {
  return referee(rules_, seats, stream, nullptr);
}

const tabular::TabularGame& ArenaGame::tabular() const {
  std::call_once(modelled_,
                 [&] { model_ = std::make_unique<Model>(rules_, equilibrium_.top_ammo()); });
  return *model_;
}

const tabular::Equilibrium& ArenaGame::solved() const {
  equilibrium_.prepare(Player::First);
  equilibrium_.prepare(Player::Second);
  return equilibrium_;
}

std::unique_ptr<arena::Agent> ArenaGame::adopt(std::unique_ptr<arena::Bot> bot) const {
  return bot_of(std::move(bot), equilibrium_.top_ammo());
}

std::optional<arena::Policy> ArenaGame::policy_of(const arena::Entrant& entrant,
                                                  Player seat) const {
  const auto bot = make_if<OpenBot>(entrant);
  return bot ? std::optional(play_on_model(bot, seat)) : std::nullopt;
}

std::optional<ArenaGame::Revealed> ArenaGame::revealed(const arena::Entrant& entrant,
                                                       Player seat) const {
  const auto bot = make_if<SecretiveBot>(entrant);
  if (!bot) return std::nullopt;
  return Revealed{play_on_model(bot, seat), SecretiveBot::kFaithfulTurns};
}

std::optional<arena::Exploitability> ArenaGame::quick_exploitability(const arena::Entrant& entrant,
                                                                     Player seat) const {
  constexpr double kQuickStates = 3e6;
  if (!rules_.turns || count_states(rules_, std::nullopt) > kQuickStates) return std::nullopt;
  return TabularArena::quick_exploitability(entrant, seat);
}

std::optional<arena::ExactChances> ArenaGame::exact_chances(const arena::Entrant& first,
                                                            const arena::Entrant& second) const {
  if (rules_.draw_value == 0)
    return chances_in(tabular().model(), first, second, tabular::kLeastChance);
  Rules even = rules_;
  even.draw_value = 0;
  auto chances = chances_in(Model(even, equilibrium_.top_ammo()).model(), first, second,
                            tabular::kLeastChance);
  if (chances) chances->mean += chances->draw * rules_.draw_value;
  return chances;
}

}  // namespace standoff::duel
