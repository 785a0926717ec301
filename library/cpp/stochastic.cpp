// Solutions of users' stochastic games, and responses to their strategies.
#include <algorithm>
#include <cmath>

#include "games/common/resources.hpp"
#include "games/tabular/equilibrium.hpp"
#include "games/tabular/exploit/exact.hpp"
#include "library/cpp/explored_game.hpp"

namespace standoff::v1::stochastic::detail {

struct Solution {
  Solution(std::shared_ptr<const Game> solved, const core::stochastic::Settings& settings)
      : game(std::move(solved)), equilibrium(*game, settings) {}

  std::shared_ptr<const Game> game;
  tabular::StoredEquilibrium equilibrium;
};

struct Response {
  /// The table refers to it.
  std::shared_ptr<const Solution> solution;
  tabular::ResponseTable table;
  Bounds payoff;
  Bounds exploitability;
};

namespace {

arena::Moment moment_of(const Solution& solution, std::size_t state, std::optional<int> turn) {
  const int when = turn.value_or(solution.game->earliest_turn(state));
  if (!can_occur(solution, state, when)) {
    refuse("{} cannot occur on turn {}", solution.game->describe(state), when);
  }
  return {when, static_cast<tabular::StateId>(state)};
}

}  // namespace

std::shared_ptr<const Solution> solve(std::shared_ptr<const Game> game,
                                      const SolveOptions& options) {
  return guarded([&] {
    // The least that is needed. The full estimate traces every turn, which may itself not fit.
    const double turns = game->model().terms().turns.value_or(1);
    require_memory("solving this game", turns * game->model().state_count() * sizeof(std::size_t),
                   "lower the turns or the number of states");
    return std::make_shared<const Solution>(std::move(game), settings_of(options));
  });
}

Bounds bounds(const Solution& solution) {
  return published(solution.equilibrium.start());
}

double gap(const Solution& solution) {
  return solution.equilibrium.gap();
}

bool can_occur(const Solution& solution, std::size_t state, std::optional<int> turn) {
  const int when = turn.value_or(solution.game->earliest_turn(state));
  const std::optional<int> turns = solution.game->model().terms().turns;
  if (when < 0 || (turns && when >= *turns)) return false;
  return solution.equilibrium.can_occur(when, static_cast<tabular::StateId>(state));
}

double value(const Solution& solution, std::size_t state, std::optional<int> turn) {
  const arena::Moment at = moment_of(solution, state, turn);
  return solution.equilibrium.value(at.turn, at.state);
}

Probabilities strategy(const Solution& solution, Seat seat, std::size_t state,
                       std::optional<int> turn) {
  const arena::Moment at = moment_of(solution, state, turn);
  const std::span<const double> mix =
      solution.equilibrium.strategy(at.turn, at.state, player_in(seat));
  return {mix.begin(), mix.end()};
}

std::shared_ptr<const Response> respond(
    std::shared_ptr<const Game> game, Seat seat,
    const std::function<Probabilities(std::size_t state, int turn)>& play,
    const SolveOptions& options) {
  const Player player = player_in(seat);
  const std::shared_ptr<const Solution> solution = solve(std::move(game), options);
  const core::stochastic::Game& model = solution->game->model();
  const bool has_turns = model.terms().turns.has_value();

  const auto checked_mix = [&](const arena::Moment& at, std::vector<double>& mix) {
    const int turn = has_turns ? at.turn : 0;
    mix = play(at.state, turn);
    if (const auto fault = fault_in(mix, model.stage(at.state).actions(player))) {
      refuse("the strategy is wrong in {} on turn {}: {}", solution->game->describe(at.state), turn,
             *fault);
    }
    normalise(mix);
  };
  const arena::Policy stated{checked_mix, has_turns ? arena::Basis::Turn : arena::Basis::State};
  return guarded([&] {
    tabular::ExactExploit exact(model, solution->equilibrium, stated, player,
                                tabular::kMostExactCells, Monitor(options.progress).part(0, 0));
    auto [table, gets] = exact.responder().as_table();
    // Beyond its horizon the table knows no upper bound, but it gets no more than a best response.
    const double best =
        exact.exploitability().bounds.upper - solution->equilibrium.start().seen_by(player).lower;
    gets.upper = std::min(gets.upper, std::nextafter(best, kInfinity));
    return std::make_shared<const Response>(Response{solution, std::move(table), published(gets),
                                                     published(exact.exploitability().bounds)});
  });
}

Bounds exploitability(const Response& response) {
  return response.exploitability;
}

Bounds payoff(const Response& response) {
  return response.payoff;
}

Probabilities strategy(const Response& response, std::size_t state, int turn) {
  const arena::Moment at = moment_of(*response.solution, state, turn);
  Probabilities mix;
  response.table.mix(at.turn, at.state, mix);
  return mix;
}

}  // namespace standoff::v1::stochastic::detail
