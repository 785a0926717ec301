#include "games/duel/equilibrium.hpp"

#include <algorithm>

#include "games/duel/model.hpp"
#include "games/duel/solve.hpp"

namespace standoff::duel {

int Equilibrium::top_ammo() const {
  constexpr int kWholeUpTo = 128;
  constexpr int kKeptOfMore = 64;
  return most_ammo(rules_) <= kWholeUpTo ? most_ammo(rules_) : kKeptOfMore;
}

const tabular::Solution& Equilibrium::solution_of(Player seat) const {
  if (rules_.draw_value == 0) seat = Player::First;
  const auto index = seat_of(seat);
  std::call_once(solved_[index], [&] {
    solutions_[index] = solve(
        rules_, {.seat = seat, .settings = settings_, .up_to = top_ammo(), .keep_table = true});
    solutions_[index].game.reset();  // Far larger than the table, in a long game.
  });
  return solutions_[index];
}

Equilibrium::Place Equilibrium::place_of(Player seat, const View& view) const {
  const int top = rules_.turns ? std::min(view.turn, top_ammo()) : top_ammo();
  const int row = std::min(view.ammo, top) * (top + 1) + std::min(view.opponent_ammo, top);
  return {solution_of(seat).table.layers()[static_cast<std::size_t>(rules_.turns ? view.turn : 0)],
          static_cast<std::size_t>(row)};
}

Mix Equilibrium::mix(Player seat, const View& view) const {
  const Place place = place_of(seat, view);
  Mix mix{};
  std::ranges::copy(place.layer.probabilities(place.row), mix.begin());
  return mix;
}

double Equilibrium::value(Player seat, const View& view) const {
  if (view.turn == rules_.turns) return sign_of(seat) * rules_.draw_value;
  const Place place = place_of(seat, view);
  return place.layer.value(place.row);
}

bool Equilibrium::can_occur(int turn, tabular::StateId state) const {
  const auto [first, second] = Model::ammo_of(state);
  return !rules_.turns || std::max(first, second) <= turn;
}

double Equilibrium::value(int turn, tabular::StateId state) const {
  return value(Player::First, view_of(turn, state, Player::First));
}

std::span<const double> Equilibrium::strategy(int turn, tabular::StateId state,
                                              Player player) const {
  const Place place = place_of(player, view_of(turn, state, player));
  return place.layer.probabilities(place.row);
}

double Equilibrium::cost(Player seat, const View& view, Action action) const {
  constexpr double kRounding = 1e-9;
  const Mix replies = mix(other(seat), {view.turn, view.opponent_ammo, view.ammo});
  double payoff = 0;
  for (const Action reply : kActions) {
    const Verdict verdict = judge(view.ammo, action, view.opponent_ammo, reply);
    payoff += replies[index_of(reply)] *
              (verdict != Verdict::Undecided
                   ? rules_.payoff(verdict, seat)
                   : value(seat, {view.turn + 1, rules_.ammo_after(view.ammo, action),
                                  rules_.ammo_after(view.opponent_ammo, reply)}));
  }
  const double loss = value(seat, view) - payoff;
  return loss > kRounding ? loss : 0;
}

}  // namespace standoff::duel
