#include "games/jokenpo/bot.hpp"

#include "games/arena/game.hpp"

namespace standoff::jokenpo {
namespace {

class Contest {
 public:
  Contest(std::span<const arena::Seat> seats, const statistics::StreamName& stream)
      : seats_(seats),
        bots_{static_cast<Bot*>(seats[0].agent), static_cast<Bot*>(seats[1].agent)},
        randoms_{random_for(stream, 0), random_for(stream, 1)} {}

  arena::GameResult play(int rounds, const Spectator& spectator) && {
    forfeits_.call_both([&](std::size_t seat) {
      bots_[seat]->begin({player_in(seat), seats_[seat].id, seats_[1 - seat].id, bots_[1 - seat]},
                         randoms_[seat]);
    });
    for (int round = 0; round < rounds && !forfeits_.any(); ++round) {
      play_round(round, spectator);
    }
    forfeits_.call_both([&](std::size_t seat) { bots_[seat]->settle(); });
    if (forfeits_.any()) {
      lead_ = (forfeits_.has(1) ? rounds : 0) - (forfeits_.has(0) ? rounds : 0);
    }
    declare();
    result_.forfeits = std::move(forfeits_).causes();
    return std::move(result_);
  }

 private:
  void play_round(int round, const Spectator& spectator) {
    Choices choices;
    const auto ask = [&](std::size_t seat) {
      choices[seat] = bots_[seat]->act(round, choices[1 - seat].signals, randoms_[seat]);
    };
    const std::size_t first = bots_[1]->asked() < bots_[0]->asked() ? 1 : 0;
    forfeits_.call(first, ask);
    forfeits_.call(1 - first, ask);
    if (forfeits_.any()) return;

    if (spectator) spectator(round, choices);
    forfeits_.call_both(
        [&](std::size_t seat) { bots_[seat]->observe(round, choices[seat], choices[1 - seat]); });
    lead_ += payoff_of(result_of(choices[0].move, choices[1].move));
    ++result_.turns;
  }

  void declare() {
    for (std::size_t seat = 0; seat < 2; ++seat) {
      const int payoff = seat == 0 ? lead_ : -lead_;
      result_.payoffs[seat] = payoff;
      result_.results[seat] = payoff > 0 ? Result::Win : payoff < 0 ? Result::Loss : Result::Draw;
      if (!forfeits_.has(seat)) bots_[seat]->end(result_.results[seat], payoff);
    }
  }

  std::span<const arena::Seat> seats_;
  std::array<Bot*, 2> bots_;
  std::array<Random, 2> randoms_;
  arena::Forfeits forfeits_;
  /// Of the first seat.
  int lead_ = 0;
  arena::GameResult result_;
};

}  // namespace

arena::GameResult referee(const Rules& rules, std::span<const arena::Seat> seats,
                          const statistics::StreamName& stream, const Spectator& spectator) {
  return Contest(seats, stream).play(rules.rounds, spectator);
}

}  // namespace standoff::jokenpo
