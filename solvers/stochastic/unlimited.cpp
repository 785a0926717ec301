#include "solvers/stochastic/unlimited.hpp"

#include <algorithm>
#include <stdexcept>

#include "solvers/stochastic/certificate.hpp"
#include "solvers/stochastic/components.hpp"
#include "solvers/stochastic/cycle_solver.hpp"

namespace standoff::stochastic {
namespace {

/// The share of the tolerance that a stage game outside all cycles gets.
constexpr double kSingleStageShare = 1e-4;
/// The components of one height. None leads to another, so they are solved together.
struct Level {
  std::vector<StateId> acyclic;
  std::vector<StateId> cyclic;
};

std::vector<Level> levels_of(const Game& game) {
  const Components components(game);
  std::vector<Level> levels;
  for (std::size_t index = 0; index < components.count(); ++index) {
    if (components.height(index) == levels.size()) levels.emplace_back();
    Level& level = levels[components.height(index)];
    std::vector<StateId>& states = components.is_cyclic(index) ? level.cyclic : level.acyclic;
    states.insert(states.end(), components.states(index).begin(), components.states(index).end());
  }
  return levels;
}

std::size_t count_cyclic(std::span<const Level> levels) {
  return static_cast<std::size_t>(
      std::ranges::count_if(levels, [](const Level& level) { return !level.cyclic.empty(); }));
}

class LevelSolver {
 public:
  LevelSolver(const Game& game, const Settings& settings, std::span<const StateId> watched,
              Profile& profile)
      : game_(game),
        settings_(settings),
        levels_(levels_of(game)),
        tolerance_(gap_to_aim_for(game, settings)),
        is_watched_(game.state_count(), watched.empty()),
        pool_(settings.threads),
        stages_(game, settings, pool_),
        ledger_(game, tolerance_, profile, pool_),
        cycles_(game, settings, count_cyclic(levels_), is_watched_, stages_, ledger_) {
    for (const StateId state : watched) is_watched_[state] = true;
  }

  void solve_all() {
    double done = 0;
    for (Level& level : levels_) {
      settings_.monitor.report(done / game_.state_count());
      done += static_cast<double>(level.acyclic.size() + level.cyclic.size());
      stages_.sort_by_shape(level.acyclic);
      stages_.sort_by_shape(level.cyclic);
      if (!level.acyclic.empty()) solve_acyclic(level.acyclic);
      if (!level.cyclic.empty()) cycles_.solve(level.cyclic);
      ledger_.conclude(level.acyclic);
      ledger_.conclude(level.cyclic);
    }
  }

  void summarise(UnlimitedResult& result) {
    pool_.for_each(ledger_.floors().size(), [&](std::size_t seat, std::size_t /*thread*/) {
      if (!certifies(game_, result.profile, ledger_.floors()[seat].values().states, player_in(seat),
                     settings_.monitor)) {
        throw std::logic_error("the solver's certificate failed its check");
      }
    });
    for (StateId state = 0; state < game_.state_count(); ++state) {
      const Bounds proven = ledger_.bounds(state);
      result.bounds.push_back(proven);
      result.values.push_back(ledger_.are_apart() ? proven.middle()
                                                  : ledger_.estimates().front().states[state].high);
      if (is_watched_[state]) result.gap = std::max(result.gap, proven.width());
    }
    result.steps = cycles_.steps();
    result.rungs = stages_.rungs();
  }

 private:
  void solve_acyclic(std::vector<StateId> states) {
    const bool uses_mirrors = game_.is_symmetric() && !ledger_.are_apart();
    if (uses_mirrors)
      std::erase_if(states, [&](StateId state) { return game_.mirror(state) < state; });
    const Profile& found = stages_.strategies();
    for (std::size_t index = 0; index < ledger_.estimates().size(); ++index) {
      std::vector<Precise>& values = ledger_.estimates()[index].states;
      stages_.solve(states, ledger_.estimates()[index], kSingleStageShare * tolerance_,
                    Revision::Afresh);
      for (const StateId state : states) values[state] = {stages_.gain(state).mean};
      ledger_.for_players_of(index, states.size(), [&](Floors& floors) {
        const Player player = floors.values().player;
        for (const StateId state : states)
          floors.offer(state, found.strategy(state, player), sign_of(player) * values[state].high);
      });
      for (const StateId state : uses_mirrors ? states : std::span<StateId>()) {
        const StateId mirror = game_.mirror(state);
        values[mirror] = (mirror == state ? 0 : -1) * values[state];
        if (mirror != state)
          ledger_.floors().front().offer(mirror, found.strategy(state, Player::Second),
                                         values[mirror].high);
      }
    }
  }

  const Game& game_;
  const Settings& settings_;
  std::vector<Level> levels_;
  double tolerance_;
  std::vector<bool> is_watched_;
  ThreadPool pool_;
  StageSolver stages_;
  Ledger ledger_;
  CycleSolver cycles_;
};

}  // namespace

UnlimitedResult solve_unlimited(const Game& game, const Settings& settings,
                                std::span<const StateId> watched) {
  if (game.terms().turns)
    throw std::invalid_argument("this method needs a game without turn limit");
  UnlimitedResult result{.profile = Profile(game)};
  LevelSolver solver(game, settings, watched, result.profile);
  solver.solve_all();
  solver.summarise(result);
  return result;
}

matrix::Matrix stage_payoffs(const Game& game, std::span<const double> values, StateId state) {
  const Stage stage = game.stage(state);
  const Terms& terms = game.terms();
  matrix::Matrix payoffs(stage.rows, stage.columns);
  for (std::size_t i = 0; i < stage.rows; ++i) {
    for (std::size_t j = 0; j < stage.columns; ++j) {
      game.for_each_outcome(stage.at(i, j), [&](const Outcome& outcome) {
        const double outside = outcome.next == kBeyond ? terms.beyond.middle() : 0;
        const double later = is_state(outcome.next) ? values[outcome.next] : outside;
        payoffs(i, j) += outcome.chance * (outcome.reward + terms.discount * later);
      });
    }
  }
  return payoffs;
}

}  // namespace standoff::stochastic
