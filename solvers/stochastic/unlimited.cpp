#include "solvers/stochastic/unlimited.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <stdexcept>

#include "solvers/stochastic/certificate.hpp"
#include "solvers/stochastic/components.hpp"
#include "solvers/stochastic/floor_search.hpp"
#include "solvers/stochastic/settings.hpp"

namespace standoff::stochastic {
namespace {

/// Sweeps converge fast where they converge at all, so three spare digits are cheap. They leave
/// room for the components that depend on this one.
constexpr double kAim = 1e-3;

/// A small component may take more sweeps than a large one.
std::uint64_t default_max_sweeps(std::size_t states) {
  constexpr std::uint64_t kLeastSweeps = 5'000;
  constexpr std::uint64_t kStageGames = 1'000'000;
  return std::max(kLeastSweeps, kStageGames / states);
}

class ComponentSolver {
 public:
  ComponentSolver(const Game& game, const Settings& settings, std::span<const StateId> watched,
                  Profile& profile)
      : game_(game),
        settings_(settings),
        tolerance_(gap_to_aim_for(game, settings)),
        progress_(game),
        is_watched_(game.state_count(), watched.empty()) {
    for (const StateId state : watched) is_watched_[state] = true;
    searches_.emplace_back(game, Player::First, settings, progress_, profile);
    if (!game.is_symmetric()) {
      searches_.emplace_back(game, Player::Second, settings, progress_, profile);
    }
  }

  void solve_all() {
    const Components components(game_);
    double done = 0;
    for (std::size_t index = 0; index < components.count(); ++index) {
      const std::span<const StateId> states = components.states(index);
      const double share = static_cast<double>(states.size()) / game_.state_count();
      if (components.is_cyclic(index)) {
        iterate(states, settings_.monitor.part(done, done + share));
      } else {
        settings_.monitor.report(done);
        for (FloorSearch& search : searches_) search.ascend(states);
      }
      for (FloorSearch& search : searches_) search.polish(states);
      done += share;
    }
  }

  [[nodiscard]] Bounds bounds(StateId state) const {
    return {floor(Player::First, state), -floor(Player::Second, state)};
  }

  void summarise(UnlimitedResult& result) const {
    for (StateId state = 0; state < game_.state_count(); ++state) {
      result.bounds.push_back(bounds(state));
      if (is_watched_[state]) result.gap = std::max(result.gap, bounds(state).width());
    }
    result.sweeps = sweeps_;
    for (const FloorSearch& search : searches_) result.rungs += search.rungs();
  }

 private:
  [[nodiscard]] double floor(Player player, StateId state) const {
    if (player == Player::First) return searches_.front().floor(state);
    return game_.is_symmetric() ? searches_.front().floor(game_.mirror(state))
                                : searches_.back().floor(state);
  }

  /// Over the watched states of a component, or over all of them if it has none.
  [[nodiscard]] double gap_of(std::span<const StateId> states) const {
    const bool any_watched =
        std::ranges::any_of(states, [&](StateId state) { return is_watched_[state]; });
    double gap = 0;
    for (const StateId state : states) {
      if (!any_watched || is_watched_[state]) gap = std::max(gap, bounds(state).width());
    }
    return gap;
  }

  void iterate(std::span<const StateId> states, const Monitor& monitor) {
    constexpr std::uint64_t kFirstLift = 256;
    const double aim = kAim * tolerance_;
    const std::uint64_t limit = settings_.max_sweeps.value_or(default_max_sweeps(states.size()));
    for (std::uint64_t sweep = 1; sweep <= limit; ++sweep) {
      const double gap = gap_of(states);
      if (gap <= aim) return;
      const double scale = game_.payoff_scale();
      monitor.report(gap < scale ? std::log(gap / scale) / std::log(aim / scale) : 0);

      ++sweeps_;
      bool rose = false;
      for (FloorSearch& search : searches_) rose = search.ascend(states) || rose;
      if (!rose) {
        if (gap <= tolerance_ || !lift(states, limit)) return;
      } else if (sweep >= kFirstLift && std::has_single_bit(sweep)) {
        lift(states, sweep);  // An ascent that creeps on must not keep a lift from its turn.
      }
    }
  }

  bool lift(std::span<const StateId> states, std::uint64_t max_sweeps) {
    bool rose = false;
    Player player = Player::First;
    for (FloorSearch& search : searches_) {
      const auto ceiling = [&](StateId state) { return -floor(other(player), state); };
      rose = search.lift(states, ceiling, max_sweeps) || rose;
      player = other(player);
    }
    return rose;
  }

  const Game& game_;
  const Settings& settings_;
  double tolerance_;
  Progress progress_;
  std::vector<bool> is_watched_;
  /// The first player's, then the second's unless symmetry gives it.
  std::vector<FloorSearch> searches_;
  std::uint64_t sweeps_ = 0;
};

}  // namespace

UnlimitedResult solve_unlimited(const Game& game, const Settings& settings,
                                std::span<const StateId> watched) {
  if (game.terms().turns)
    throw std::invalid_argument("this method needs a game without turn limit");
  UnlimitedResult result{{}, Profile(game), 0, 0, {}};
  ComponentSolver solver(game, settings, watched, result.profile);
  solver.solve_all();
  solver.summarise(result);
  if (!certifies(game, result.profile, result.bounds, Player::First) ||
      !certifies(game, result.profile, result.bounds, Player::Second)) {
    throw std::logic_error("the solver's certificate failed its check");
  }
  return result;
}

matrix::Matrix stage_payoffs(const Game& game, std::span<const Bounds> bounds, StateId state) {
  const Stage stage = game.stage(state);
  const Terms& terms = game.terms();
  matrix::Matrix payoffs(stage.rows, stage.columns);
  for (std::size_t i = 0; i < stage.rows; ++i) {
    for (std::size_t j = 0; j < stage.columns; ++j) {
      game.for_each_outcome(stage.at(i, j), [&](const Outcome& outcome) {
        const Bounds outside = outcome.next == kBeyond ? terms.beyond : Bounds{0, 0};
        const Bounds later = is_state(outcome.next) ? bounds[outcome.next] : outside;
        payoffs(i, j) += outcome.chance * (outcome.reward + terms.discount * later.middle());
      });
    }
  }
  return payoffs;
}

}  // namespace standoff::stochastic
