#include "games/jokenpo/referee.hpp"

namespace standoff::jokenpo {
namespace {

class Contest {
 public:
  Contest(std::span<const arena::Seat> seats, const statistics::StreamName& stream)
      : seats_(seats),
        bots_{static_cast<Bot*>(seats[0].agent), static_cast<Bot*>(seats[1].agent)},
        randoms_{random_for(stream, 0), random_for(stream, 1)} {}

  arena::GameResult play(int rounds, const Spectator& spectator) && {
    for_each_bot([&](std::size_t seat) {
      bots_[seat]->begin(
          {static_cast<Player>(seat), seats_[seat].id, seats_[1 - seat].id, bots_[1 - seat]},
          randoms_[seat]);
    });
    for (int round = 0; round < rounds && result_.forfeits.empty(); ++round) {
      play_round(round, spectator);
    }
    for_each_bot([&](std::size_t seat) { bots_[seat]->settle(); });
    if (!result_.forfeits.empty()) {
      lead_ = (has_forfeited_[1] ? rounds : 0) - (has_forfeited_[0] ? rounds : 0);
    }
    declare();
    return std::move(result_);
  }

 private:
  /// Skips a bot that has forfeited, and notes one that does.
  template <class Call>
  void call_bot(std::size_t seat, Call call) {
    try {
      if (!has_forfeited_[seat]) call(seat);
    } catch (const arena::Forfeit& forfeit) {
      has_forfeited_[seat] = true;
      result_.forfeits.emplace_back(seat, forfeit);
    }
  }

  template <class Call>
  void for_each_bot(Call call) {
    call_bot(0, call);
    call_bot(1, call);
  }

  void play_round(int round, const Spectator& spectator) {
    Choices choices;
    const auto ask = [&](std::size_t seat) {
      choices[seat] = bots_[seat]->act(round, choices[1 - seat].signals, randoms_[seat]);
    };
    const std::size_t first = bots_[1]->asked() < bots_[0]->asked() ? 1 : 0;
    call_bot(first, ask);
    call_bot(1 - first, ask);
    if (!result_.forfeits.empty()) return;

    if (spectator) spectator(round, choices);
    for_each_bot(
        [&](std::size_t seat) { bots_[seat]->observe(round, choices[seat], choices[1 - seat]); });
    lead_ += payoff_of(result_of(choices[0].move, choices[1].move));
    ++result_.turns;
  }

  void declare() {
    for (std::size_t seat = 0; seat < 2; ++seat) {
      const int payoff = seat == 0 ? lead_ : -lead_;
      result_.payoffs[seat] = payoff;
      result_.results[seat] = payoff > 0 ? Result::Win : payoff < 0 ? Result::Loss : Result::Draw;
      if (!has_forfeited_[seat]) bots_[seat]->end(result_.results[seat], payoff);
    }
  }

  std::span<const arena::Seat> seats_;
  std::array<Bot*, 2> bots_;
  std::array<Random, 2> randoms_;
  std::array<bool, 2> has_forfeited_{};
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
