#include "games/custom/lua/referee.hpp"

#include <sstream>

#include "games/arena/forfeits.hpp"
#include "games/custom/lua/agents.hpp"
#include "games/tabular/tabular_arena.hpp"

namespace standoff::lua {
namespace {

using stochastic::Outcome;

/// A discounted game is called off once rewards count for less than this.
constexpr double kLeastWeight = 1e-15;

Outcome outcome_of(const stochastic::Game& game, stochastic::Transition cell, std::size_t index) {
  return cell.is_lottery() ? game.lottery(cell.lottery())[index] : Outcome{.next = cell.state()};
}

class Bout {
 public:
  Bout(const stochastic::Game& game, std::span<const arena::Seat> seats,
       const statistics::StreamName& stream)
      : game_(game),
        seats_(seats),
        randoms_{random_for(stream, 0), random_for(stream, 1),
                 random_for(stream, arena::kChanceStream)} {}

  arena::GameResult play(Bounds range, arena::Histories* histories) && {
    if (histories != nullptr) histories->assign(3, "");
    const std::array ids{seats_[0].id, seats_[1].id};
    for_each_bot([&](Bot& bot, std::size_t seat) {
      bot.begin(static_cast<Player>(seat), ids, randoms_[seat]);
    });
    const stochastic::Terms& terms = game_.terms();
    for (StateId state = terms.start; state != stochastic::kEnd && !forfeits_.any() &&
                                      turn_ < terms.turns.value_or(tabular::kLongestGame) &&
                                      weight_ > kLeastWeight;) {
      state = play_turn(state, histories);
    }
    for_each_bot([](Bot& bot, std::size_t) { bot.settle(); });

    if (forfeits_.any()) {
      total_ = (forfeits_.has(0) ? range.lower : 0) + (forfeits_.has(1) ? range.upper : 0);
    }
    result_.turns = static_cast<std::uint64_t>(turn_);
    result_.payoffs = {total_, -total_};
    result_.results = {tabular::result_of(total_), tabular::result_of(-total_)};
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
                          arena::Histories* histories) {
  return Bout(game, seats, stream).play(range, histories);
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
    turns.push_back(turn);
    turn.state = outcome.next;
  }
  return turns;
}

}  // namespace standoff::lua
