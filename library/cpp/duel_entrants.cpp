#include "library/cpp/duel_entrants.hpp"

#include "games/duel/bot.hpp"

namespace standoff::v1::duel {
namespace {

static_assert(static_cast<int>(Action::Load) == index_of(core::duel::Action::Load) &&
              static_cast<int>(Action::Bullet) == index_of(core::duel::Action::Bullet) &&
              static_cast<int>(Action::Plasma) == index_of(core::duel::Action::Plasma) &&
              static_cast<int>(Action::Metal) == index_of(core::duel::Action::Metal) &&
              static_cast<int>(Action::Thermal) == index_of(core::duel::Action::Thermal));

Seat public_seat(Player player) {
  return player == Player::First ? Seat::First : Seat::Second;
}

core::duel::Mix by_action(const Mix& mix) {
  return {mix.load, mix.bullet, mix.plasma, mix.metal, mix.thermal};
}

class StrategyBot final : public core::duel::OpenBot {
 public:
  StrategyBot(Strategy strategy, const core::duel::Rules& rules)
      : strategy_(std::move(strategy)), has_turns_(rules.turns) {}

  [[nodiscard]] core::duel::Mix mix(Player seat, const core::duel::View& view,
                                    Memory /*memory*/) const override {
    const View shown{has_turns_ ? view.turn : 0, view.ammo, view.opponent_ammo, public_seat(seat)};
    core::duel::Mix given = by_action(strategy_(shown));
    if (const auto fault = fault_in(given, given.size())) {
      refuse("the strategy is wrong on turn {} with {} ammo against {}: {}", shown.turn, shown.ammo,
             shown.opponent_ammo, *fault);
    }
    normalise(given);
    return given;
  }

  [[nodiscard]] arena::Basis basis() const override {
    return has_turns_ ? arena::Basis::Turn : arena::Basis::State;
  }

  void begin(const core::duel::Opening& opening, statistics::Random& /*random*/) override {
    seat_ = opening.seat;
  }

  core::duel::Action act(const core::duel::View& view, statistics::Random& random) override {
    return core::duel::kActions[arena::draw(mix(seat_, view, 0), random)];
  }

 private:
  Strategy strategy_;
  bool has_turns_;
  Player seat_ = Player::First;
};

class AgentBot final : public core::duel::Bot {
 public:
  AgentBot(std::unique_ptr<duel::Agent> agent, std::uint32_t seed)
      : agent_(std::move(agent)), random_(seed) {
    if (!agent_) refuse("the factory made no agent");
  }

  void begin(const core::duel::Opening& opening, statistics::Random& /*random*/) override {
    seat_ = public_seat(opening.seat);
    agent_->begin(seat_);
  }

  core::duel::Action act(const core::duel::View& view, statistics::Random& /*random*/) override {
    const auto action = static_cast<std::size_t>(agent_->act(shown(view), random_));
    if (action >= core::duel::kActionCount) {
      refuse("the agent chose {} on turn {}, which is no action", action, view.turn);
    }
    return core::duel::kActions[action];
  }

  void observe(const core::duel::View& before, core::duel::Action own,
               core::duel::Action theirs) override {
    agent_->observe(shown(before), static_cast<Action>(own), static_cast<Action>(theirs));
  }

  void end(const core::duel::View& /*after*/, arena::Result /*result*/, double payoff) override {
    agent_->end(payoff);
  }

 private:
  [[nodiscard]] View shown(const core::duel::View& view) const {
    return {view.turn, view.ammo, view.opponent_ammo, seat_};
  }

  std::unique_ptr<duel::Agent> agent_;
  Random random_;
  Seat seat_ = Seat::First;
};

}  // namespace

Action draw(const Mix& mix, Random& random) {
  const core::duel::Mix given = by_action(mix);
  if (const auto fault = fault_in(given, given.size())) refuse("the mix is wrong: {}", *fault);
  statistics::Random stream({.seed = random()});
  return static_cast<Action>(arena::draw(given, stream));
}

arena::Entrant detail::Seating::enter(const Entrant& entrant, const core::duel::ArenaGame& game) {
  if (const auto* name = std::get_if<std::string>(&entrant.source_)) return game.enter(*name);
  if (const auto* strategy = std::get_if<Strategy>(&entrant.source_)) {
    if (!*strategy) refuse("the strategy is an empty function");
    return {.label = "the strategy", .create = [strategy, &game](std::uint32_t) {
              return std::make_unique<StrategyBot>(*strategy, game.rules());
            }};
  }
  const auto& factory = std::get<Entrant::Factory>(entrant.source_);
  if (!factory) refuse("the factory is an empty function");
  return {.label = "the agent",
          .recall = arena::Recall::PerOpponent,
          .is_foreign = true,
          .create = [&factory](std::uint32_t seed) {
            return std::make_unique<AgentBot>(factory(), seed);
          }};
}

}  // namespace standoff::v1::duel
