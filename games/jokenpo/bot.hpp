// What the referee asks of a player.
#pragma once

#include <functional>
#include <optional>

#include "games/arena/agent.hpp"
#include "games/jokenpo/rules.hpp"

namespace standoff::jokenpo {

class Bot;

struct Opening {
  Player seat = Player::First;
  int id = 0;
  int opponent_id = 1;
  /// For exploiters that are meant to know their opponent's model. Valid during this game.
  const Bot* opponent = nullptr;
};

struct Choice {
  Move move = Move::Rock;
  Signals signals{};
};

/// Who is asked first in a round. The one asked second sees the other's signals, never its move.
enum class Asked : std::uint8_t { First, BySeat, Last };

/// Any method may throw arena::Forfeit. Rounds count from 0.
class Bot : public arena::Agent {
 public:
  [[nodiscard]] virtual Asked asked() const { return Asked::BySeat; }

  virtual void begin(const Opening& /*opening*/, Random& /*random*/) {}
  virtual Choice act(int round, const Signals& theirs, Random& random) = 0;
  virtual void observe(int /*round*/, const Choice& /*own*/, const Choice& /*theirs*/) {}
  /// After the last round, while the result can still change.
  virtual void settle() {}
  virtual void end(Result /*result*/, double /*payoff*/) {}
};

/// A bot that can state its chances before it moves, and reads no signals.
class OpenBot : public Bot {
 public:
  enum class Habit : std::uint8_t {
    /// Its chances depend on the round alone.
    Oblivious,
    /// It reacts, but never draws lots.
    Deterministic,
    Other,
  };

  [[nodiscard]] virtual Habit habit() const = 0;
  [[nodiscard]] virtual Mix mix(int round) const = 0;
  /// The chances of an oblivious bot in each round.
  [[nodiscard]] std::vector<Mix> script(int rounds) const {
    std::vector<Mix> mixes;
    for (int round = 0; round < rounds; ++round) mixes.push_back(mix(round));
    return mixes;
  }

  Choice act(int round, const Signals& /*theirs*/, Random& random) final {
    return {draw(mix(round), random.uniform())};
  }
};

/// By seat.
using Choices = std::array<Choice, 2>;

/// Sees each round after both have chosen, and before either learns from it.
using Spectator = std::function<void(int round, const Choices&)>;

/// Plays one game between two Bots. A forfeit ends it, and counts as losing every round.
arena::GameResult referee(const Rules& rules, std::span<const arena::Seat> seats,
                          const statistics::StreamName& stream, const Spectator& spectator = {});

}  // namespace standoff::jokenpo
