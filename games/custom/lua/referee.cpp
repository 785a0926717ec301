#include "games/custom/lua/referee.hpp"

#include <sstream>

#include "games/arena/forfeits.hpp"
#include "games/custom/lua/agents.hpp"
#include "games/custom/lua/overtime.hpp"

namespace standoff::lua {
namespace {

using stochastic::Outcome;

Outcome outcome_of(const stochastic::Game& game, stochastic::Transition cell, std::size_t index) {
  return cell.is_lottery() ? game.lottery(cell.lottery())[index] : Outcome{.next = cell.state()};
}

class Bout {
 public:
  Bout(const stochastic::Game& game, std::span<const arena::Seat> seats,
       const statistics::StreamName& stream)
      : game_(game),
        seats_(seats),
        overtime_(game, {static_cast<const Bot*>(seats[0].agent),
                         static_cast<const Bot*>(seats[1].agent)}),
        randoms_{random_for(stream, 0), random_for(stream, 1),
                 random_for(stream, arena::kChanceStream)} {}

  arena::GameResult play(Bounds range, arena::Histories* histories, const Monitor& monitor) && {
    if (histories != nullptr) histories->assign(3, "");
    const std::array ids{seats_[0].id, seats_[1].id};
    for_each_bot([&](Bot& bot, std::size_t seat) {
      bot.begin(static_cast<Player>(seat), ids, randoms_[seat]);
    });
    const stochastic::Terms& terms = game_.terms();
    for (StateId state = terms.start; state != stochastic::kEnd && !forfeits_.any() &&
                                      turn_ != terms.turns && weight_ > tabular::kLeastWeight;) {
      if (turn_ % tabular::kLongestGame == tabular::kLongestGame - 1) monitor.check_in();
      if (!terms.turns && overtime_.is_due(turn_)) {
        if (const auto rest = overtime_.settle(turn_, state, total_, randoms_[2])) {
          total_ += weight_ * *rest;
          break;
        }
      }
      state = play_turn(state, histories);
    }
    for_each_bot([](Bot& bot, std::size_t) { bot.settle(); });

    // A forfeit loses even in a game in which that seat's worst total is above 0.
    double lead = total_;
    if (forfeits_.any()) {
      lead = static_cast<int>(forfeits_.has(1)) - static_cast<int>(forfeits_.has(0));
      total_ = lead == 0 ? range.middle() : lead > 0 ? range.upper : range.lower;
    }
    result_.turns = static_cast<std::uint64_t>(turn_);
    result_.payoffs = {total_, -total_};
    result_.results = {tabular::result_of(lead), tabular::result_of(-lead)};
    for_each_bot(
        [&](Bot& bot, std::size_t seat) { bot.end(result_.results[seat], result_.payoffs[seat]); });
    result_.forfeits = std::move(forfeits_).causes();
    return std::move(result_);
  }

 private:
  void for_each_bot(const auto& call) {
    forfeits_.call_both(
        [&](std::size_t seat) { call(static_cast<Bot&>(*seats_[seat].agent), seat); });
  }

  StateId play_turn(StateId state, arena::Histories* histories) {
    std::array<std::size_t, 3> moves{};
    for_each_bot(
        [&](Bot& bot, std::size_t seat) { moves[seat] = bot.act(turn_, state, randoms_[seat]); });
    if (forfeits_.any()) return stochastic::kEnd;
    for_each_bot([&](Bot& bot, std::size_t seat) {
      bot.observe(turn_, state, moves[seat], moves[1 - seat]);
    });

    const stochastic::Transition cell = game_.stage(state).at(moves[0], moves[1]);
    if (!game_.terms().turns) overtime_.watch(turn_, state, moves[0], moves[1]);
    chances_.clear();
    game_.for_each_outcome(cell,
                           [&](const Outcome& outcome) { chances_.push_back(outcome.chance); });
    moves[2] = tabular::draw(chances_, randoms_[2]);
    for (std::size_t mover = 0; histories != nullptr && mover < moves.size(); ++mover) {
      (*histories)[mover] += std::to_string(moves[mover]) + ' ';
    }

    const Outcome outcome = outcome_of(game_, cell, moves[2]);
    total_ += weight_ * outcome.reward;
    weight_ *= game_.terms().discount;
    ++turn_;
    return outcome.next;
  }

  const stochastic::Game& game_;
  std::span<const arena::Seat> seats_;
  Overtime overtime_;
  std::array<statistics::Random, 3> randoms_;
  arena::Forfeits forfeits_;
  std::vector<double> chances_;
  int turn_ = 0;
  double weight_ = 1;
  double total_ = 0;
  arena::GameResult result_;
};

}  // namespace

arena::GameResult referee(const stochastic::Game& game, Bounds range,
                          std::span<const arena::Seat> seats, const statistics::StreamName& stream,
                          arena::Histories* histories, const Monitor& monitor) {
  return Bout(game, seats, stream).play(range, histories, monitor);
}

std::vector<PlayedTurn> retrace(const stochastic::Game& game, const arena::Histories& histories) {
  std::array streams{std::istringstream(histories[0]), std::istringstream(histories[1]),
                     std::istringstream(histories[2])};
  std::vector<PlayedTurn> turns;
  PlayedTurn turn{game.terms().start};
  for (std::size_t index = 0;
       streams[0] >> turn.actions[0] && streams[1] >> turn.actions[1] && streams[2] >> index;) {
    const Outcome outcome =
        outcome_of(game, game.stage(turn.state).at(turn.actions[0], turn.actions[1]), index);
    turn.reward = outcome.reward;
    turn.ends_game = outcome.next == stochastic::kEnd;
    turns.push_back(turn);
    turn.state = outcome.next;
  }
  return turns;
}

}  // namespace standoff::lua
