// Agents in terms of the model alone, so that one piece of code serves every tabular game. Actions
// are numbered within their state.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "games/tabular/tabular_game.hpp"
#include "solvers/statistics/random.hpp"

namespace standoff::tabular {

/// What an agent keeps of the public history of a game; zero at the start.
using Memory = std::uint64_t;

struct Moment {
  int turn = 0;
  StateId state = 0;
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
struct StatedPlay {
  /// Writes a probability for each action. Need only answer where its own play can lead.
  std::function<void(const Moment&, std::vector<double>&)> mix;
  Basis basis = Basis::Turn;
  /// Needed only for Basis::History.
  std::function<Memory(const Moment&, std::size_t own, std::size_t theirs)> remember{};
  /// In place of `remember`, for a memory that the agent draws in secret. A response that is given
  /// such a play sees that memory, so what it gains is only an upper bound.
  std::function<std::vector<Fork>(const Moment&)> forks{};

  [[nodiscard]] Memory after(const Moment& moment, std::size_t own, std::size_t theirs) const {
    return basis == Basis::History ? remember(moment, own, theirs) : 0;
  }
};

/// An agent that plays, and perhaps learns, on the model.
class ModelAgent {
 public:
  ModelAgent() = default;
  ModelAgent(const ModelAgent&) = delete;
  ModelAgent& operator=(const ModelAgent&) = delete;
  virtual ~ModelAgent() = default;

  virtual void begin(Player /*seat*/) {}
  virtual std::size_t act(int turn, StateId state, statistics::Random& random) = 0;
  /// After each turn on which both players acted, with the turn and state before it.
  virtual void observe(int /*turn*/, StateId /*state*/, std::size_t /*own*/,
                       std::size_t /*theirs*/) {}
  virtual void end(double /*payoff*/) {}

  /// A total for the rest of a long game that this agent could make sure of, and will settle for.
  [[nodiscard]] virtual std::optional<double> claim(int /*turn*/, StateId /*state*/) const {
    return std::nullopt;
  }
};

/// Never an action of probability zero.
inline std::size_t draw(std::span<const double> mix, statistics::Random& random) {
  double rest = random.uniform();
  std::size_t drawn = 0;
  for (std::size_t action = 0; action < mix.size() && rest >= 0; ++action) {
    if (mix[action] > 0) drawn = action;
    rest -= mix[action];
  }
  return drawn;
}

}  // namespace standoff::tabular
