#include "solvers/stochastic/ledger.hpp"

#include <algorithm>

namespace standoff::stochastic {
namespace {

/// It stands in a matrix for a floor of minus infinity, in units of the largest payoff.
constexpr double kRuin = 1e9;

}  // namespace

Ledger::Ledger(const Game& game, double tolerance, Profile& profile, ThreadPool& pool)
    : game_(game), tolerance_(tolerance), profile_(profile), pool_(pool) {
  floors_.emplace_back(game, Player::First, profile);
  if (!game.is_symmetric()) floors_.emplace_back(game, Player::Second, profile);
  estimates_.push_back(
      {.states = std::vector<Precise>(game.state_count()), .beyond = game.terms().beyond.lower});
  if (game.terms().beyond.width() > 0) part_estimates();
}

Precise Ledger::floor(Player player, StateId state) const {
  if (player == Player::Second && game_.is_symmetric())
    return floors_.front().values().states[game_.mirror(state)];
  return floors_[seat_of(player)].values().states[state];
}

Bounds Ledger::bounds(StateId state) const {
  return {floor(Player::First, state).rounded_down(), -floor(Player::Second, state).rounded_down()};
}

double Ledger::width(StateId state) const {
  return -1 * floor(Player::Second, state) - floor(Player::First, state);
}

void Ledger::for_players_of(std::size_t index, std::size_t states,
                            const std::function<void(Floors&)>& use) {
  constexpr std::size_t kWorthAThread = 256;
  if (are_apart_ || floors_.size() == 1) return use(floors_[index]);
  if (states < kWorthAThread) {
    for (Floors& floors : floors_) use(floors);
  } else {
    pool_.for_each(2, [&](std::size_t seat, std::size_t /*thread*/) { use(floors_[seat]); });
  }
}

/// While the bounds so far are tight, one solution serves both players. From now on each solves
/// the game in which later states are worth that player's floors.
void Ledger::part_estimates() {
  are_apart_ = true;
  if (!game_.is_symmetric()) {
    estimates_.push_back(estimates_.front());
    estimates_.back().beyond = game_.terms().beyond.upper;
  }
  for (const StateId state : concluded_) estimate_by_floors(state);
}

void Ledger::estimate_by_floors(StateId state) {
  for (std::size_t seat = 0; seat < estimates_.size(); ++seat) {
    const Player player = player_in(seat);
    estimates_[seat].states[state] =
        sign_of(player) * std::max(floor(player, state), {-kRuin * game_.payoff_scale()});
  }
}

void Ledger::conclude(std::span<const StateId> states) {
  for (const StateId state : states) {
    if (!are_apart_ && width(state) > tolerance_) part_estimates();
    concluded_.push_back(state);
    if (are_apart_) {
      estimate_by_floors(state);
      continue;
    }
    inherited_gap_ = std::max(inherited_gap_, width(state));
    Precise& estimate = estimates_.front().states[state];
    estimate = std::max(floor(Player::First, state),
                        std::min(estimate, -1 * floor(Player::Second, state)));
  }
}

}  // namespace standoff::stochastic
