#include "solvers/stochastic/unlimited.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <stdexcept>
#include <utility>

#include "solvers/matrix/dense/dense_simplex.hpp"
#include "solvers/stochastic/certificate.hpp"
#include "solvers/stochastic/components.hpp"
#include "solvers/stochastic/floors.hpp"
#include "solvers/stochastic/newton.hpp"

namespace standoff::stochastic {
namespace {

/// Newton's method ends with a leap, so three spare digits are cheap.
constexpr double kAimShare = 1e-3;
/// The share of the tolerance that a stage game outside all cycles gets.
constexpr double kSingleStageShare = 1e-4;
/// It stands in a matrix for a floor of minus infinity, in units of the largest payoff.
constexpr double kRuin = 1e9;

/// The first try allows for games of about this length, and the second for so many times more.
constexpr double kUsualTurns = 1e2;
constexpr double kLongerStill = 1e6;
/// Without a discount Shapley's equation has many solutions. A slight hazard leads to the right
/// one.
constexpr double kSlightHazard = 1e-6;
/// The hazards of hasty play. The last ones are for games in which doubles cannot see the others.
constexpr std::array kHazards{1e-10, 1e-13, 1e-16, 1e-19, 1e-22, 1e-25, 1e-7, 1e-4};

/// A small component may take more steps than a large one.
std::uint64_t most_steps_for(std::size_t states) {
  constexpr std::uint64_t kStageGames = 20'000'000;
  return std::clamp<std::uint64_t>(kStageGames / states, 1000, 5000);
}

/// A guess at the limit of a strategy as the hazard vanishes.
struct Rounding {
  /// Smaller probabilities are dropped, unless the player leads by more than this.
  double negligible = 0;
  /// At a double root only half of the digits can be found, but the limit is often simple.
  bool to_simple_fractions = false;

  void apply(std::span<const double> strategy, double lead, std::vector<double>& weights) const {
    constexpr double kCommonDenominator = 27'720;  // Every number up to 12 divides it.
    const double least = lead > negligible ? 0 : negligible * std::ranges::max(strategy);
    weights.assign(strategy.begin(), strategy.end());
    for (double& weight : weights) {
      if (to_simple_fractions) weight = std::round(weight * kCommonDenominator);
      if (weight < least) weight = 0;
    }
    matrix::make_probabilities(weights);
  }
};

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

class LevelSolver {
 public:
  LevelSolver(const Game& game, const Settings& settings, std::span<const StateId> watched,
              Profile& profile)
      : game_(game),
        settings_(settings),
        profile_(profile),
        levels_(levels_of(game)),
        tolerance_(gap_to_aim_for(game, settings)),
        is_watched_(game.state_count(), watched.empty()),
        pool_(settings.threads),
        stages_(game, settings, pool_),
        newton_(game, settings.monitor, stages_) {
    for (const StateId state : watched) is_watched_[state] = true;
    const auto cyclic_levels =
        std::ranges::count_if(levels_, [](const Level& level) { return !level.cyclic.empty(); });
    slack_ = tolerance_ / static_cast<double>(2 * cyclic_levels + 2);
    aim_ = std::min(kAimShare * tolerance_, slack_ / 16);

    floors_.emplace_back(game, Player::First, profile);
    if (!game.is_symmetric()) floors_.emplace_back(game, Player::Second, profile);
    estimates_.push_back(
        {.states = std::vector<Precise>(game.state_count()), .beyond = game.terms().beyond.lower});
    if (game.terms().beyond.width() > 0) part_estimates();
  }

  void solve_all() {
    double done = 0;
    for (Level& level : levels_) {
      settings_.monitor.report(done / game_.state_count());
      done += static_cast<double>(level.acyclic.size() + level.cyclic.size());
      stages_.sort_by_shape(level.acyclic);
      stages_.sort_by_shape(level.cyclic);
      if (!level.acyclic.empty()) solve_acyclic(level.acyclic);
      if (!level.cyclic.empty()) solve_cyclic(level.cyclic);
      conclude(level.acyclic);
      conclude(level.cyclic);
    }
  }

  void summarise(UnlimitedResult& result) {
    pool_.for_each(floors_.size(), [&](std::size_t seat, std::size_t /*thread*/) {
      if (!certifies(game_, result.profile, floors_[seat].values().states, player_in(seat),
                     settings_.monitor)) {
        throw std::logic_error("the solver's certificate failed its check");
      }
    });
    for (StateId state = 0; state < game_.state_count(); ++state) {
      const Bounds proven = bounds(state);
      result.bounds.push_back(proven);
      result.values.push_back(are_apart_ ? proven.middle() : estimates_.front().states[state].high);
      if (is_watched_[state]) result.gap = std::max(result.gap, bounds(state).width());
    }
    result.steps = newton_.steps();
    result.rungs = stages_.rungs();
  }

 private:
  [[nodiscard]] Precise floor(Player player, StateId state) const {
    const bool by_mirror = player == Player::Second && game_.is_symmetric();
    return floors_[by_mirror ? 0 : seat_of(player)].values().states[by_mirror ? game_.mirror(state)
                                                                              : state];
  }
  [[nodiscard]] Bounds bounds(StateId state) const {
    return {floor(Player::First, state).rounded_down(),
            -floor(Player::Second, state).rounded_down()};
  }
  [[nodiscard]] double width(StateId state) const {
    return -1 * floor(Player::Second, state) - floor(Player::First, state);
  }

  /// While the bounds so far are tight, one solution serves both players. From now on each solves
  /// the game in which later states are worth that player's floors.
  void part_estimates() {
    are_apart_ = true;
    if (!game_.is_symmetric()) {
      estimates_.push_back(estimates_.front());
      estimates_.back().beyond = game_.terms().beyond.upper;
    }
    for (const StateId state : concluded_) estimate_by_floors(state);
  }

  void estimate_by_floors(StateId state) {
    for (std::size_t seat = 0; seat < estimates_.size(); ++seat) {
      const Player player = player_in(seat);
      estimates_[seat].states[state] =
          sign_of(player) * std::max(floor(player, state), {-kRuin * game_.payoff_scale()});
    }
  }

  /// Sets the estimates on which earlier states will build.
  void conclude(std::span<const StateId> states) {
    for (const StateId state : states) {
      if (!are_apart_ && width(state) > tolerance_) part_estimates();
      concluded_.push_back(state);
      if (are_apart_) {
        estimate_by_floors(state);
        continue;
      }
      inherited_gap_ = std::max(inherited_gap_, width(state));
      Precise& estimate = estimates_.front().states[state];
      estimate = std::max(floor(Player::First, state),
                          std::min(estimate, -1 * floor(Player::Second, state)));
    }
  }

  /// Calls `use(floors)` for each player whom the estimates at `index` serve.
  template <class Use>
  void for_players_of(std::size_t index, std::size_t states, Use use) {
    constexpr std::size_t kWorthAThread = 256;
    if (are_apart_ || floors_.size() == 1) return use(floors_[index]);
    if (states < kWorthAThread) {
      std::ranges::for_each(floors_, use);
    } else {
      pool_.for_each(2, [&](std::size_t seat, std::size_t /*thread*/) { use(floors_[seat]); });
    }
  }

  void solve_acyclic(std::vector<StateId> states) {
    const bool uses_mirrors = game_.is_symmetric() && !are_apart_;
    if (uses_mirrors)
      std::erase_if(states, [&](StateId state) { return game_.mirror(state) < state; });
    const Profile& found = stages_.strategies();
    for (std::size_t index = 0; index < estimates_.size(); ++index) {
      std::vector<Precise>& values = estimates_[index].states;
      stages_.solve(states, estimates_[index], kSingleStageShare * tolerance_, Revision::Afresh);
      for (const StateId state : states) values[state] = {stages_.gain(state).mean};
      for_players_of(index, states.size(), [&](Floors& floors) {
        const Player player = floors.values().player;
        for (const StateId state : states)
          floors.offer(state, found.strategy(state, player), sign_of(player) * values[state].high);
      });
      for (const StateId state : uses_mirrors ? states : std::span<StateId>()) {
        const StateId mirror = game_.mirror(state);
        values[mirror] = (mirror == state ? 0 : -1) * values[state];
        if (mirror != state)
          floors_.front().offer(mirror, found.strategy(state, Player::Second), values[mirror].high);
      }
    }
  }

  /// Whether the watched states are within their share of the tolerance, or all if none is watched.
  [[nodiscard]] bool is_solved(std::span<const StateId> states) const {
    const bool any_watched =
        std::ranges::any_of(states, [&](StateId state) { return is_watched_[state]; });
    return std::ranges::all_of(states, [&](StateId state) {
      return (any_watched && !is_watched_[state]) || width(state) <= inherited_gap_ + slack_;
    });
  }

  void solve_cyclic(std::span<const StateId> states) {
    const double discount = game_.terms().discount;
    // An error in a stage counts again on each turn, and without a discount their number is
    // unknown.
    const double turns = discount < 1 ? 1 / (1 - discount) : kUsualTurns;
    const double hazard = discount < 1 ? 0 : kSlightHazard;
    for (Valuation& values : estimates_) {
      for (const StateId state : states) values.states[state] = {game_.terms().unfinished};
      newton_.solve(states, values,
                    {.hazard = hazard,
                     .gap = std::max(aim_ / turns / 32, hazard * game_.payoff_scale() / 1000),
                     .most_steps = most_steps_for(states.size())});
    }
    try_best_play(states, aim_ / turns);
    if (is_solved(states)) return;
    try_best_play(states, aim_ / turns / kLongerStill);
    for (const double haste : kHazards) {
      if (discount < 1 || is_solved(states)) return;
      try_hasty_play(states, haste);
      if (haste == kHazards.front() || haste == kHazards.back()) climb_from_floors(states);
    }
  }

  /// Where values are nearly flat, a strategy that fits the values may not fit the floors that can
  /// be proven. This improves each on its own floors (Hoffman and Karp, 1966), while that pays.
  void climb_from_floors(std::span<const StateId> states) {
    constexpr int kMostRounds = 40;
    const auto log_gap = [&] {
      double total = 0;
      for (const StateId state : states) total += std::log(width(state) + aim_);
      return total;
    };
    if (!std::isfinite(log_gap())) return;
    double before = kInfinity;
    for (int round = 0; round < kMostRounds && !is_solved(states); ++round) {
      if (log_gap() > before - 1) return;
      before = log_gap();
      for (Floors& floors : floors_) improve_on(floors, states);
    }
  }

  void improve_on(Floors& floors, std::span<const StateId> states) {
    const Player player = floors.values().player;
    const double toll = aim_ / kUsualTurns / kLongerStill;
    Valuation& values = estimates_[are_apart_ ? seat_of(player) : 0];
    std::vector<Precise> kept;
    for (const StateId state : states)
      kept.push_back(std::exchange(values.states[state], sign_of(player) * floor(player, state)));
    stages_.solve(states, values, toll, Revision::Afresh);
    for (const StateId state : states)
      values.states[state] = -sign_of(player) * floor(other(player), state);
    std::vector<double> weights;
    const auto strategy = [&](StateId state) -> std::span<const double> {
      const Gain gain = stages_.gain(state);
      const bool is_better = sign_of(player) * gain.mean > 4 * toll + 256 * kRoundoff * gain.size;
      const std::span<const double> chosen =
          (is_better ? stages_.strategies() : profile_).strategy(state, player);
      weights.assign(chosen.begin(), chosen.end());
      return weights;
    };
    floors.offer(states, {strategy, values, aim_, toll, kInfinity}, settings_.monitor);
    for (std::size_t place = 0; place < states.size(); ++place)
      values.states[states[place]] = kept[place];
  }

  /// Offers the strategies that are optimal in each stage game, with ties broken as everywhere.
  void try_best_play(std::span<const StateId> states, double toll) {
    constexpr std::uint64_t kMostSteps = 40;
    // Where this does not do, hasty play will.
    const double most_loss = game_.terms().discount < 1 ? kInfinity : 1000 * tolerance_;
    for (std::size_t index = 0; index < estimates_.size(); ++index) {
      Valuation& values = estimates_[index];
      newton_.solve(states, values, {.gap = toll / 32, .most_steps = kMostSteps, .is_near = true});
      stages_.solve(states, values, toll / 2, Revision::Afresh);
      for_players_of(index, states.size(), [&](Floors& floors) {
        const auto strategy = [&](StateId state) {
          return stages_.strategies().strategy(state, floors.values().player);
        };
        floors.offer(states, {strategy, values, aim_, toll, most_loss}, settings_.monitor);
      });
    }
  }

  /// Best play in each stage may let the opponent stall, and some games have no optimal strategy.
  /// Nearly optimal ones follow a slightly discounted game where the player is ahead, and its limit
  /// elsewhere (Thuijsman and Vrieze, 1992).
  void try_hasty_play(std::span<const StateId> states, double hazard) {
    const double toll = std::min(aim_, hazard * game_.payoff_scale()) / 16;
    for (std::size_t index = 0; index < estimates_.size(); ++index) {
      Valuation& values = estimates_[index];
      newton_.solve(states, values,
                    {.hazard = hazard,
                     .gap = toll / 16,
                     .most_steps = most_steps_for(states.size()) / 10,
                     .is_near = true});
      for (const Rounding rounding :
           {Rounding{}, Rounding{.negligible = std::pow(hazard, 0.4)},
            Rounding{.negligible = std::pow(hazard, 0.2)}, Rounding{.to_simple_fractions = true}}) {
        if (is_solved(states)) return;
        for_players_of(index, states.size(), [&](Floors& floors) {
          const Player player = floors.values().player;
          std::vector<double> weights;
          const auto strategy = [&](StateId state) -> std::span<const double> {
            const double lead = values.states[state] - Precise{game_.terms().unfinished};
            rounding.apply(stages_.strategies().strategy(state, player),
                           sign_of(player) * lead / game_.payoff_scale(), weights);
            return weights;
          };
          floors.offer(states, {strategy, values, aim_, toll, kInfinity}, settings_.monitor);
        });
      }
    }
  }

  const Game& game_;
  const Settings& settings_;
  const Profile& profile_;
  std::vector<Level> levels_;
  double tolerance_;
  /// What a level with cycles may add to the gap, and what it aims to add.
  double slack_ = 0;
  double aim_ = 0;
  std::vector<bool> is_watched_;
  ThreadPool pool_;
  StageSolver stages_;
  Newton newton_;
  /// The first player's, then the second's unless symmetry gives them.
  std::vector<Floors> floors_;
  /// The first player's values: one list for both players or, once they are apart, one for each.
  std::vector<Valuation> estimates_;
  bool are_apart_ = false;
  std::vector<StateId> concluded_;
  /// The widest tight bounds so far.
  double inherited_gap_ = 0;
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
