#include "games/custom/lua/agents.hpp"

namespace standoff::lua {
namespace {

using Plays = std::array<tabular::StatedPlay, 2>;

class StatedBot final : public Bot {
 public:
  explicit StatedBot(std::shared_ptr<const Plays> plays) : plays_(std::move(plays)) {}

  void begin(Player seat, std::span<const int> /*ids*/, statistics::Random& /*random*/) override {
    seat_ = seat;
  }
  std::size_t act(int turn, StateId state, statistics::Random& random) override {
    stated(seat_)->mix({turn, state}, mix_);
    return tabular::draw(mix_, random);
  }
  [[nodiscard]] const tabular::StatedPlay* stated(Player seat) const override {
    return &(*plays_)[static_cast<std::size_t>(seat)];
  }

 private:
  std::shared_ptr<const Plays> plays_;
  Player seat_ = Player::First;
  std::vector<double> mix_;
};

class AdoptedBot final : public Bot {
 public:
  explicit AdoptedBot(std::shared_ptr<tabular::ModelAgent> agent) : agent_(std::move(agent)) {}

  void begin(Player seat, std::span<const int> /*ids*/, statistics::Random& /*random*/) override {
    agent_->begin(seat);
  }
  std::size_t act(int turn, StateId state, statistics::Random& random) override {
    return agent_->act(turn, state, random);
  }
  void observe(int turn, StateId state, std::size_t own, std::size_t theirs) override {
    agent_->observe(turn, state, own, theirs);
  }
  void end(arena::Result /*result*/, double payoff) override { agent_->end(payoff); }
  [[nodiscard]] std::optional<double> claim(int turn, StateId state) const override {
    return agent_->claim(turn, state);
  }

 private:
  std::shared_ptr<tabular::ModelAgent> agent_;
};

}  // namespace

arena::Entrant enter_stated(Plays plays) {
  return {.create = [shared = std::make_shared<const Plays>(std::move(plays))](std::uint32_t) {
    return std::make_unique<StatedBot>(shared);
  }};
}

tabular::StatedPlay uniform_play(const stochastic::Game& game, Player seat) {
  return {[&game, seat](const tabular::Moment& at, std::vector<double>& mix) {
            const std::size_t actions = game.stage(at.state).actions(seat);
            mix.assign(actions, 1 / static_cast<double>(actions));
          },
          tabular::Basis::State};
}

std::unique_ptr<Bot> bot_of(std::shared_ptr<tabular::ModelAgent> agent) {
  return std::make_unique<AdoptedBot>(std::move(agent));
}

}  // namespace standoff::lua
