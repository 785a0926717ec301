// A starter entry: standoff eval duel StarterPlayer.hpp. Copy it freely.
#pragma once

#include "Player.hpp"

class StarterPlayer final : public Player {
 public:
  explicit StarterPlayer(size_t opponent) : Player(opponent) {}

  /// Any action that makes sense. Put your own idea here.
  Action fight() override {
    std::vector<Action> options{load()};
    if (getAmmo() >= 1) options.push_back(bullet());
    if (getAmmo() >= 2) options.push_back(plasma());
    if (getAmmoOpponent() >= 1) options.push_back(metal());
    if (getAmmoOpponent() >= 2) options.push_back(thermal());
    return options[GetRandomInteger(static_cast<int>(options.size()) - 1)];
  }
};
