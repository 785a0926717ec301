// The duel as a stochastic game. A state is both players' ammo; all five actions are open in every
// state, so that firing without ammo can be judged like any other mistake.
#pragma once

#include <memory>

#include "games/duel/bot.hpp"
#include "games/duel/rules.hpp"
#include "games/tabular/tabular_game.hpp"

namespace standoff::duel {

tables::Legend legend_of(const Rules& rules);

/// The most ammo that a player can hold when choosing, or Rules::kNoCap.
int most_ammo(const Rules& rules);

class Model final : public tabular::TabularGame {
 public:
  /// States with more ammo than `truncation` are left out, and bounds allow them any value.
  explicit Model(const Rules& rules, int truncation = Rules::kNoCap);

  /// Own ammo, then the opponent's.
  [[nodiscard]] tables::Coordinates coordinates(stochastic::StateId state,
                                                Player seat) const override;
  [[nodiscard]] std::optional<stochastic::StateId> find(std::span<const int> coordinates,
                                                        Player seat) const override;

  /// States are numbered by the larger ammo, each beside its mirror. So those that can occur on a
  /// turn come first, and a state and its mirror share a cache line.
  static constexpr stochastic::StateId state_of(int first_ammo, int second_ammo) {
    const auto larger = static_cast<stochastic::StateId>(std::max(first_ammo, second_ammo));
    const auto smaller = static_cast<stochastic::StateId>(std::min(first_ammo, second_ammo));
    return larger * larger + 2 * smaller + (first_ammo < second_ammo ? 1 : 0);
  }

  /// The inverse.
  static std::pair<int, int> ammo_of(stochastic::StateId state);

  [[nodiscard]] bool is_truncated() const override { return is_truncated_; }

 private:
  int top_;
  bool is_truncated_;
};

// Translates between the duel's bots and the agents that know only its model.

inline View view_of(int turn, tabular::StateId state, Player seat) {
  const auto [first, second] = Model::ammo_of(state);
  return seat == Player::First ? View{turn, first, second} : View{turn, second, first};
}

arena::Policy play_on_model(const std::shared_ptr<const OpenBot>& bot, Player seat);

arena::Policy play_on_model(const std::shared_ptr<const SecretiveBot>& bot, Player seat);

/// The agent sees more than `top_ammo` as that much.
std::unique_ptr<Bot> bot_of(std::unique_ptr<arena::Bot> agent, int top_ammo);

}  // namespace standoff::duel
