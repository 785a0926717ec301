// The interface of the duel's agents.
#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <utility>

#include "games/arena/game.hpp"
#include "games/duel/rules.hpp"
#include "games/tabular/tabular_game.hpp"

namespace standoff::duel {

using statistics::Random;

/// What a player knows when it chooses, histories aside.
struct View {
  int turn = 0;
  int ammo = 0;
  int opponent_ammo = 0;
};

struct Opening {
  Player seat = Player::First;
  int id = 0;
  int opponent_id = 0;
};

/// Any method but `end` may throw arena::Forfeit.
class Bot : public arena::Agent {
 public:
  virtual void begin(const Opening& /*opening*/, Random& /*random*/) {}
  virtual Action act(const View& view, Random& random) = 0;
  /// After every turn on which both players acted, the last included.
  virtual void observe(const View& /*before*/, Action /*own*/, Action /*theirs*/) {}
  /// After the last turn, while the result can still change.
  virtual void settle() {}
  virtual void end(const View& /*after*/, arena::Result /*result*/, double /*payoff*/) {}
};

/// A probability for each action.
using Mix = std::array<double, kActionCount>;

/// Adds up weights, which may name an action more than once, and scales them to sum to 1.
constexpr Mix mix_of(std::initializer_list<std::pair<Action, double>> weights) {
  Mix mix{};
  double total = 0;
  for (const auto& [action, weight] : weights) total += weight;
  for (const auto& [action, weight] : weights) mix[index_of(action)] += weight / total;
  return mix;
}

constexpr Mix always(Action action) {
  Mix mix{};
  mix[index_of(action)] = 1;
  return mix;
}

inline Action draw(const Mix& mix, Random& random) {
  const double u = random.uniform();
  double sum = 0;
  int action = 0;
  for (std::size_t index = 0; index + 1 < kActionCount; ++index) {
    sum += mix[index];
    action += u >= sum ? 1 : 0;
  }
  return static_cast<Action>(action);
}

/// A bot that can state its probabilities, given the view and a memory that follows from the
/// public history of the game.
class OpenBot : public Bot {
 public:
  /// Zero at the start of each game.
  using Memory = arena::Memory;

  [[nodiscard]] virtual Mix mix(Player seat, const View& view, Memory memory) const = 0;
  [[nodiscard]] virtual Memory remember(const View& /*before*/, Memory memory, Action /*own*/,
                                        Action /*theirs*/) const {
    return memory;
  }

  /// See arena::Policy. The moments have the states of the duel's model.
  [[nodiscard]] virtual std::function<void(std::span<const arena::Moment>)> preparer(
      Player /*seat*/) const {
    return {};
  }

  /// Claiming less than the truth makes exploitability wrong; claiming more, only slower or wider.
  [[nodiscard]] virtual arena::Basis basis() const { return arena::Basis::History; }
};

/// A bot whose memory is drawn in secret, but which can list all that may come of it.
class SecretiveBot : public Bot {
 public:
  /// The memory is zero at the start of each game, and is exact for this many turns.
  static constexpr int kFaithfulTurns = 20;

  [[nodiscard]] virtual std::vector<arena::Fork> forks(const View& view,
                                                       arena::Memory memory) const = 0;
};

/// Plays as `Derived` states. Naming the class lets the compiler inline its rules.
template <class Derived>
class PlaysAsStated : public OpenBot {
 public:
  void begin(const Opening& opening, Random& /*random*/) final {
    seat_ = opening.seat;
    memory_ = 0;
  }
  Action act(const View& view, Random& random) final {
    return draw(static_cast<const Derived&>(*this).mix(seat_, view, memory_), random);
  }
  void observe(const View& before, Action own, Action theirs) final {
    memory_ = static_cast<const Derived&>(*this).remember(before, memory_, own, theirs);
  }

 private:
  friend Derived;
  PlaysAsStated() = default;

  Player seat_ = Player::First;
  Memory memory_ = 0;
};

}  // namespace standoff::duel
