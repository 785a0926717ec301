// Translates between the duel's bots and the agents that know only its model.
#pragma once

#include <memory>

#include "games/duel/bot.hpp"
#include "games/duel/model.hpp"

namespace standoff::duel {

inline View view_of(int turn, tabular::StateId state, Player seat) {
  const auto [first, second] = Model::ammo_of(state);
  return seat == Player::First ? View{turn, first, second} : View{turn, second, first};
}

tabular::StatedPlay play_on_model(const std::shared_ptr<const OpenBot>& bot, Player seat);

/// The agent sees more than `top_ammo` as that much.
std::unique_ptr<Bot> bot_of(std::shared_ptr<tabular::ModelAgent> agent, int top_ammo);

}  // namespace standoff::duel
