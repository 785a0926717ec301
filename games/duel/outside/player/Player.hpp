// The base class of C++ entries, with the interface of the 2017 contest's.
#pragma once

// Entries rely on this header for these.
#include <algorithm>
#include <chrono>
#include <climits>
#include <cmath>
#include <cstddef>
#include <cstdlib>
#include <iostream>
#include <limits>
#include <memory>
#include <random>
#include <string>
#include <vector>

class Player {
 public:
  // NOLINTBEGIN(performance-enum-size): entries may print these, or keep them in an int.
  enum Action { LOAD, BULLET, PLASMA, METAL, THERMAL };
  enum Result { DRAW, WIN, LOSS };
  // NOLINTEND(performance-enum-size)
  static constexpr char ACTION[5] = {'0', '1', '2', '-', '='};

  explicit Player(size_t opponent = static_cast<size_t>(-1)) : opponent_(opponent) {}
  virtual ~Player() = default;

  virtual Action fight() = 0;

  /// Called after each turn, when own ammo and history already include it. An override must call
  /// this version to keep the opponent's ammo and history.
  virtual void perceive(Action action) { record(action, opponent_ammo_, opponent_history_); }

  virtual void declared(Result /*result*/) {}

  int getAmmo() const { return ammo_; }
  int getTurn() const { return static_cast<int>(history_.size()); }
  const std::vector<Action>& getHistory() const { return history_; }
  const std::vector<Action>& getHistoryOpponent() const { return opponent_history_; }

  /// Uniform from 0 to `max`, both included.
  static int GetRandomInteger(int max = INT_MAX) {
    static std::mt19937_64 engine(seed());
    return static_cast<int>(engine() % (static_cast<unsigned long long>(std::max(max, 0)) + 1));
  }

 protected:
  // These are ordinary members, as in the contest, because entries take pointers to them. Each
  // has a const twin, for the const members of an entry.
  // NOLINTBEGIN(readability-make-member-function-const)
  Action load() { return LOAD; }
  Action load() const { return LOAD; }
  Action bullet() { return BULLET; }
  Action bullet() const { return BULLET; }
  Action plasma() { return PLASMA; }
  Action plasma() const { return PLASMA; }
  Action metal() { return METAL; }
  Action metal() const { return METAL; }
  Action thermal() { return THERMAL; }
  Action thermal() const { return THERMAL; }
  // NOLINTEND(readability-make-member-function-const)

  size_t getOpponent() const { return opponent_; }
  int getAmmoOpponent() const { return opponent_ammo_; }

 private:
  friend struct StandoffHost;

  static unsigned long long seed() {
    const char* const text = std::getenv("STANDOFF_SEED");
    return text != nullptr ? std::strtoull(text, nullptr, 10) : std::random_device()();
  }

  void record(Action action, int& ammo, std::vector<Action>& history) const {
    if (action == LOAD) ammo = std::min(ammo + 1, max_ammo_);
    if (action == BULLET) ammo -= 1;
    if (action == PLASMA) ammo -= 2;
    history.push_back(action);
  }

  size_t opponent_;
  int max_ammo_ = INT_MAX;
  int ammo_ = 0;
  int opponent_ammo_ = 0;
  std::vector<Action> history_;
  std::vector<Action> opponent_history_;
};

inline std::string toActionString(const std::vector<Player::Action>& actions) {
  std::string symbols;
  for (const Player::Action action : actions) symbols += Player::ACTION[action];
  return symbols;
}
