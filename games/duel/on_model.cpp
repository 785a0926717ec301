#include "games/duel/on_model.hpp"

#include <algorithm>

namespace standoff::duel {
namespace {

class ModelBot final : public Bot {
 public:
  ModelBot(std::shared_ptr<tabular::ModelAgent> agent, int top_ammo)
      : agent_(std::move(agent)), top_ammo_(top_ammo) {}

  void begin(const Opening& opening, Random& /*random*/) override {
    seat_ = opening.seat;
    agent_->begin(seat_);
  }
  Action act(const View& view, Random& random) override {
    return kActions[agent_->act(view.turn, state_of(view), random)];
  }
  void observe(const View& before, Action own, Action theirs) override {
    agent_->observe(before.turn, state_of(before), index_of(own), index_of(theirs));
  }
  void end(const View& /*after*/, arena::Result /*result*/, double payoff) override {
    agent_->end(payoff);
  }

 private:
  [[nodiscard]] tabular::StateId state_of(const View& view) const {
    const int own = std::min(view.ammo, top_ammo_);
    const int theirs = std::min(view.opponent_ammo, top_ammo_);
    return seat_ == Player::First ? Model::state_of(own, theirs) : Model::state_of(theirs, own);
  }

  std::shared_ptr<tabular::ModelAgent> agent_;
  int top_ammo_;
  Player seat_ = Player::First;
};

}  // namespace

tabular::StatedPlay play_on_model(const std::shared_ptr<const OpenBot>& bot, Player seat) {
  return {[bot, seat](const tabular::Moment& at, std::vector<double>& probabilities) {
            const Mix mix = bot->mix(seat, view_of(at.turn, at.state, seat), at.memory);
            probabilities.assign(mix.begin(), mix.end());
          },
          bot->basis(),
          [bot, seat](const tabular::Moment& at, std::size_t own, std::size_t theirs) {
            return bot->remember(view_of(at.turn, at.state, seat), at.memory, kActions[own],
                                 kActions[theirs]);
          }};
}

std::unique_ptr<Bot> bot_of(std::shared_ptr<tabular::ModelAgent> agent, int top_ammo) {
  return std::make_unique<ModelBot>(std::move(agent), top_ammo);
}

}  // namespace standoff::duel
