// Not part of the public interface: what the templates of stochastic.hpp call. States are numbered
// in the order in which `step` first names them, and the start is 0.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <standoff/common.hpp>
#include <string>
#include <vector>

namespace standoff::v1::stochastic::detail {

struct Outcome {
  double chance;
  double reward;
  std::optional<std::size_t> next;
};

struct Rules {
  std::function<int(std::size_t state, Seat)> actions;
  /// Appends the outcomes.
  std::function<void(std::size_t state, int first, int second, std::vector<Outcome>&)> step;
  /// For messages. Only this function is kept after exploring.
  std::function<std::string(std::size_t state)> describe;
  std::optional<int> turns;
  double discount;
  double unfinished;
  std::size_t max_states;
};

struct Access;
class Game;
struct Solution;
struct Response;

STANDOFF_API std::shared_ptr<const Game> explore(const Rules& rules);
STANDOFF_API std::size_t count_states(const Game& game);

STANDOFF_API std::shared_ptr<const Solution> solve(std::shared_ptr<const Game> game,
                                                   const SolveOptions& options);
STANDOFF_API Bounds bounds(const Solution& solution);
STANDOFF_API double gap(const Solution& solution);
STANDOFF_API bool can_occur(const Solution& solution, std::size_t state, std::optional<int> turn);
STANDOFF_API double value(const Solution& solution, std::size_t state, std::optional<int> turn);
STANDOFF_API Probabilities strategy(const Solution& solution, Seat seat, std::size_t state,
                                    std::optional<int> turn);

STANDOFF_API std::shared_ptr<const Response> respond(
    std::shared_ptr<const Game> game, Seat seat,
    const std::function<Probabilities(std::size_t state, int turn)>& play,
    const SolveOptions& options);
STANDOFF_API Bounds exploitability(const Response& response);
STANDOFF_API Bounds payoff(const Response& response);
STANDOFF_API Probabilities strategy(const Response& response, std::size_t state, int turn);

}  // namespace standoff::v1::stochastic::detail
