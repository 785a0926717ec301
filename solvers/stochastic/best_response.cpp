#include "solvers/stochastic/best_response.hpp"

#include <algorithm>
#include <numeric>
#include <stdexcept>
#include <vector>

#include "solvers/parallel.hpp"
#include "solvers/stochastic/builder.hpp"
#include "solvers/stochastic/proof.hpp"
#include "solvers/stochastic/settings.hpp"
#include "solvers/stochastic/unlimited.hpp"

namespace standoff::stochastic {
namespace {

constexpr std::size_t kBlocksPerTask = 64;

void place_policy(std::span<const double> weights, std::span<Lanes> target, std::size_t lane) {
  if (weights.size() != target.size() || !(std::ranges::max(weights) > 0)) {
    throw std::invalid_argument("a policy needs a weight for each action, and a positive one");
  }
  for (std::size_t action = 0; action < weights.size(); ++action) {
    target[action][lane] = weights[action];
  }
}

Bounds respond_by_induction(const Game& game, int turns, Player player, const Policy& policy,
                            const Settings& settings) {
  struct Scratch {
    BlockPayoffs payoffs;
    std::vector<Lanes> weights;
  };
  const Layout layout(game, Mirrors::Ignore);
  Proof proof(layout, settings.instruction_set);
  ThreadPool pool(settings.threads);
  std::vector<Scratch> scratches(pool.size());
  for (int turn = turns - 1; turn >= 0; --turn) {
    settings.monitor.report(layout.reachability().share_after(turn));
    proof.begin_turn();
    pool.for_each_chunk(
        layout.blocks_by(turn), kBlocksPerTask, [&](auto blocks, std::size_t thread) {
          Scratch& scratch = scratches[thread];
          for (const Block& block : blocks) {
            const LaneSet lanes = layout.lanes_on(turn, block);
            if (lanes == 0) continue;
            scratch.weights.resize(player == Player::First ? block.rows : block.columns);
            for_each_lane(lanes, [&](std::size_t lane) {
              place_policy(policy(turn, block.states[lane]), scratch.weights, lane);
            });
            const Proof::Commitment commitment{player, scratch.weights.data()};
            proof.record(block, lanes, commitment, commitment, scratch.payoffs);
          }
        });
  }
  return proof.bounds(game.terms().start);
}

/// The game in which the choices of `player` have become chance moves.
Game fix_policy(const Game& game, Player player, const Policy& policy) {
  GameBuilder builder(game.terms());
  std::vector<Transition> cells;
  std::vector<Outcome> outcomes;
  for (StateId state = 0; state < game.state_count(); ++state) {
    const Stage stage = game.stage(state);
    const std::span<const double> weights = policy(0, state);
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    cells.clear();
    for (std::size_t reply = 0; reply < stage.actions(other(player)); ++reply) {
      outcomes.clear();
      for (std::size_t action = 0; action < weights.size(); ++action) {
        if (weights[action] == 0) continue;
        game.for_each_outcome(stage.at(player, action, reply), [&](Outcome outcome) {
          outcome.chance *= weights[action] / total;
          outcomes.push_back(outcome);
        });
      }
      cells.push_back(builder.add_lottery(outcomes));
    }
    const bool in_rows = player == Player::First;
    builder.add_state(in_rows ? 1 : cells.size(), in_rows ? cells.size() : 1, cells);
  }
  return std::move(builder).build();
}

}  // namespace

Bounds payoff_against_best_response(const Game& game, Player player, const Policy& policy,
                                    const Settings& settings) {
  if (const std::optional<int> turns = game.terms().turns) {
    return respond_by_induction(game, *turns, player, policy, settings).seen_by(player);
  }
  return stationary_response(game, player, policy, settings).payoff;
}

StationaryResponse stationary_response(const Game& game, Player player, const Policy& policy,
                                       const Settings& settings) {
  const StateId start = game.terms().start;
  const Game fixed = fix_policy(game, player, policy);
  // The policy may avoid some rewards, but the tolerance is that of the whole game.
  Settings whole = settings;
  whole.tolerance = gap_to_aim_for(game, settings);
  const UnlimitedResult solved = solve_unlimited(fixed, whole, {&start, 1});
  StationaryResponse response{solved.bounds[start].seen_by(player), {}};
  for (StateId state = 0; state < game.state_count(); ++state) {
    const std::span<const double> reply = solved.profile.strategy(state, other(player));
    response.replies.emplace_back(reply.begin(), reply.end());
  }
  return response;
}

}  // namespace standoff::stochastic
