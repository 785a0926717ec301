#include "games/custom/lua/overtime.hpp"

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
double draw_rest(const tabular::Outlook& rest, bool is_level, statistics::Random& random) {
  if (!is_level || !rest.chances) return rest.mean();
  const double u = random.uniform();
  if (u < rest.chances->win) return rest.gains / rest.chances->win;
  return u < rest.chances->win + rest.chances->loss ? -rest.losses / rest.chances->loss : 0;
}

}  // namespace

void Overtime::note(StateId state, std::size_t row, std::size_t column) {
  Visits& visits = visits_[state];
  ++visits.count;
  visits.actions[0].insert(row);
  visits.actions[1].insert(column);
}

std::set<std::size_t> Overtime::likely_actions(Player seat, tabular::Moment at) const {
  const auto index = static_cast<std::size_t>(seat);
  std::set<std::size_t> actions = visits_.at(at.state).actions[index];
  std::vector<double> mix;
  if (const tabular::StatedPlay* const play = bots_[index]->stated(seat)) play->mix(at, mix);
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
                                       statistics::Random& random) {
  if (const std::optional<double> claim = bots_[0]->claim(turn, state)) return claim;
  if (const std::optional<double> claim = bots_[1]->claim(turn, state)) return -*claim;
  const tabular::StatedPlay* const first = bots_[0]->stated(Player::First);
  const tabular::StatedPlay* const second = bots_[1]->stated(Player::Second);
  if (first != nullptr && second != nullptr) {
    const auto rest = outlook_of(game_, *first, *second, {{state, 1}},
                                 kStepsPerTurn * static_cast<std::uint64_t>(turn));
    const bool tells_result =
        rest &&
        (so_far == 0 ? rest->chances.has_value() : (so_far > 0 ? rest->losses : rest->gains) == 0);
    if (tells_result || (rest && turn > kMostTurnsForResult))
      return draw_rest(*rest, so_far == 0, random);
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
