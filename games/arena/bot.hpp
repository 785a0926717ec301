// The one interface of the agents of users' games, and of the learners that any game can seat.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "games/arena/game.hpp"
#include "games/common/input_error.hpp"
#include "solvers/statistics/random.hpp"

namespace standoff::arena {

/// All that a seat may know when it chooses. Its actions there are numbered from 0.
struct View {
  std::size_t seat = 0;
  int turn = 0;
  /// The game's number for the state or, under hidden information, for the information set.
  std::uint32_t state = 0;
  std::size_t actions = 0;
};

/// One action for each seat.
using Actions = std::span<const std::size_t>;
/// Stands for the action of a seat that did not move, or forfeited.
inline constexpr std::size_t kNoAction = std::numeric_limits<std::size_t>::max();

/// What an agent keeps of the public history of a game. It is zero at the start.
using Memory = std::uint64_t;

struct Moment {
  int turn = 0;
  std::uint32_t state = 0;
  Memory memory = 0;
};

/// The most that an agent's choice depends on.
enum class Basis : std::uint8_t { State, Turn, History };

/// One way in which an agent with a secret may go on from a moment.
struct Fork {
  double chance = 0;
  std::size_t action = 0;
  Memory memory = 0;
};

/// The play of an agent that can state its probabilities, in one seat.
struct Policy {
  /// Writes a probability for each action. It need only answer where its own play can lead.
  std::function<void(const Moment&, std::vector<double>&)> mix;
  Basis basis = Basis::Turn;
  /// Needed only for Basis::History.
  std::function<Memory(const Moment&, std::size_t own, std::size_t theirs)> remember{};
  /// In place of `remember`, for a memory that the agent draws in secret. A response to such a
  /// policy sees that memory, so what it gains is only an upper bound.
  std::function<std::vector<Fork>(const Moment&)> forks{};
  /// If set, it hears of moments that `mix` is about to be asked for, since asking a program for
  /// many at once is quicker.
  std::function<void(std::span<const Moment>)> prepare{};

  void prepare_for(const auto& items, const auto& moment_of) const {
    if (!prepare) return;
    std::vector<Moment> moments;
    for (const auto& item : items) moments.push_back(moment_of(item));
    prepare(moments);
  }
  [[nodiscard]] Memory after(const Moment& moment, std::size_t own, std::size_t theirs) const {
    return basis == Basis::History ? remember(moment, own, theirs) : 0;
  }
};

/// A bot gets views and never the episode, so it cannot peek. Any method may throw Forfeit.
class Bot : public Agent {
 public:
  /// `ids` are by seat.
  virtual void begin(std::size_t /*seat*/, std::span<const int> /*ids*/,
                     statistics::Random& /*random*/) {}
  virtual std::size_t act(const View& view, statistics::Random& random) = 0;
  /// Follows each turn on which nobody forfeited.
  virtual void observe(const View& /*before*/, Actions /*actions*/) {}
  /// Follows the last turn, while the result can still change.
  virtual void settle() {}
  virtual void end(Result /*result*/, double /*payoff*/) {}

  /// Null unless it can state its probabilities.
  [[nodiscard]] virtual const Policy* policy(std::size_t /*seat*/) const { return nullptr; }
  /// A total for the rest of a long game that this bot could make sure of, and will settle for.
  [[nodiscard]] virtual std::optional<double> claim(int /*turn*/, std::uint32_t /*state*/) const {
    return std::nullopt;
  }
};

/// Never draws an action of probability zero.
inline std::size_t draw(std::span<const double> mix, statistics::Random& random) {
  double rest = random.uniform();
  std::size_t drawn = 0;
  for (std::size_t action = 0; action < mix.size() && rest >= 0; ++action) {
    if (mix[action] > 0) drawn = action;
    rest -= mix[action];
  }
  return drawn;
}

/// Plays one policy in each seat. Only in a game of two seats may they have memories, and none in
/// secret.
Entrant enter_policies(std::vector<Policy> by_seat);
/// For a seat that an agent cannot take. It throws the error when it is asked.
Policy refusing_policy(const InputError& error);
/// For an agent that may suit only some seats. If `make` throws an InputError for a seat, the agent
/// is refused when it has to play there; if it does so for all, at once.
Entrant enter_by_seat(std::size_t seats, const std::function<Policy(std::size_t seat)>& make);
/// Empty unless the entrant's agents are Bots that state their probabilities.
std::optional<Policy> policy_of(const Entrant& entrant, std::size_t seat);
/// For an opponent of `export --against` that has no such policy.
[[noreturn]] void refuse_secret_opponent(const Entrant& entrant);
/// Always plays the action with this number.
Entrant enter_fixed_action(std::size_t action);
/// Plays each of its actions equally often.
Entrant enter_random_action();

}  // namespace standoff::arena
