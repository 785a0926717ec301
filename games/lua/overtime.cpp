#include "games/lua/overtime.hpp"

#include "games/common/input_error.hpp"
#include "games/common/text.hpp"
#include "games/tabular/outlook.hpp"

namespace standoff::lua {
namespace {

constexpr int kMostTurnsPlayed = 100'000'000;
/// Where only the mean of the rest is known, a game goes on so long to find who wins it.
constexpr int kMostTurnsForResult = 1'000'000;
/// Solving may cost about as much as the play so far has.
constexpr std::uint64_t kStepsPerTurn = 4;
/// A walk that is still spreading has seldom been this often at both of its ends.
constexpr int kLeastVisits = 32;

/// A result that is still open is drawn, and pays the mean of the games with that result.
double draw_rest(const tabular::Outlook& rest, bool is_level, arena::Chance& chance) {
  if (!is_level || !rest.chances) return rest.mean();
  const double win = rest.chances->win;
  const double loss = rest.chances->loss;
  const std::size_t drawn = chance.draw(std::array{win, loss, 1 - win - loss});
  return drawn == 0 ? rest.gains / win : drawn == 1 ? -rest.losses / loss : 0;
}

}  // namespace

void Overtime::note(StateId state, std::size_t row, std::size_t column) {
  Visits& visits = visits_[state];
  ++visits.count;
  visits.actions[0].insert(row);
  visits.actions[1].insert(column);
}

std::set<std::size_t> Overtime::likely_actions(Player seat, arena::Moment at) const {
  const auto index = seat_of(seat);
  std::set<std::size_t> actions = visits_.at(at.state).actions[index];
  std::vector<double> mix;
  if (const arena::Policy* const play = bots_[index]->policy(index)) play->mix(at, mix);
  for (std::size_t action = 0; action < mix.size(); ++action) {
    if (mix[action] > tabular::kLeastChance) actions.insert(action);
  }
  return actions;
}

/// Whether the players keep to states and actions that can neither pay nor end the game.
bool Overtime::has_stalled(int turn) const {
  bool is_closed = true;
  for (const auto& [state, visits] : visits_) {
    if (!is_closed || visits.count < kLeastVisits) return false;
    const std::set<std::size_t> columns = likely_actions(Player::Second, {turn, state});
    for (const std::size_t row : likely_actions(Player::First, {turn, state})) {
      for (const std::size_t column : columns) {
        game_.for_each_outcome(game_.stage(state).at(row, column), [&](const auto& outcome) {
          is_closed &= outcome.reward == 0 && visits_.contains(outcome.next);
        });
      }
    }
  }
  return is_closed;
}

std::optional<double> Overtime::settle(int turn, StateId state, double so_far,
                                       arena::Chance& chance) {
  if (const std::optional<double> claim = bots_[0]->claim(turn, state)) return claim;
  if (const std::optional<double> claim = bots_[1]->claim(turn, state)) return -*claim;
  const arena::Policy* const first = bots_[0]->policy(0);
  const arena::Policy* const second = bots_[1]->policy(1);
  if (first != nullptr && second != nullptr) {
    const auto rest = tabular::outlook_of(game_, *first, *second, {{state, 1}},
                                          kStepsPerTurn * static_cast<std::uint64_t>(turn));
    if (rest && !rest->is_finite()) {
      throw InputError(
          "two of these agents can go on paying for ever, so their game has no finite total; give "
          "the rules a turn limit or a discount");
    }
    const bool tells_result =
        rest &&
        (so_far == 0 ? rest->chances.has_value() : (so_far > 0 ? rest->losses : rest->gains) == 0);
    if (tells_result || (rest && turn > kMostTurnsForResult))
      return draw_rest(*rest, so_far == 0, chance);
  }
  if (has_stalled(turn)) return 0;
  if (turn > kMostTurnsPlayed) {
    throw InputError(
        "a game is still going on after {} turns; give the rules a turn limit or a discount",
        with_commas(static_cast<std::uint64_t>(turn)));
  }
  next_look_ *= 2;
  visits_.clear();
  return std::nullopt;
}

}  // namespace standoff::lua
