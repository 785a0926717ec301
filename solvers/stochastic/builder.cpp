#include "solvers/stochastic/builder.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace standoff::stochastic {
namespace {

constexpr double kChanceSlack = 1e-9;
constexpr std::size_t kMostIds = 0x7FFFFFFF;

/// A tiny payoff counts as 0, since the solver's margins for rounding would underflow.
double zero_if_tiny(double payoff) {
  constexpr double kLeastPayoff = 1e-200;
  return std::abs(payoff) < kLeastPayoff ? 0 : payoff;
}

void require(bool condition, const char* message) {
  if (!condition) throw std::invalid_argument(message);
}

/// See Game::payoff_magnitude. Zeros say nothing of a game's unit, and are left out.
double magnitude_of_payoffs(std::span<const Outcome> outcomes, double unfinished) {
  constexpr double kLeastLargePayoff = 1000;
  constexpr double kRoundingShare = 1e-12;
  Bounds range{kInfinity, -kInfinity};
  double smallest = kInfinity;
  const auto include = [&](double payoff) {
    if (payoff == 0) return;
    range = {std::min(range.lower, payoff), std::max(range.upper, payoff)};
    smallest = std::min(smallest, std::abs(payoff));
  };
  include(unfinished);
  for (const Outcome& outcome : outcomes) include(outcome.reward);
  if (std::isinf(smallest)) return 1;

  double size = std::max(-range.lower, range.upper);
  // Where all payoffs are nearly the same, their differences are what is at stake.
  if (range.width() > kRoundingShare * size) size = std::min(size, 100 * range.width());
  if (size > 1) size = smallest < kLeastLargePayoff ? 1 : std::min(size, 10 * smallest);
  return std::pow(10.0, std::floor(std::log10(size) + 1e-9));
}

class SymmetryCheck {
 public:
  explicit SymmetryCheck(const Game& game) : game_(game), twins_(game.lottery_count()) {}

  bool holds() {
    const Terms& terms = game_.terms();
    if (terms.unfinished != 0 || terms.beyond.lower != -terms.beyond.upper) return false;
    for (StateId state = 0; state < game_.state_count(); ++state) {
      const StateId mirror = game_.mirror(state);
      if (mirror >= game_.state_count() || game_.mirror(mirror) != state) return false;
      if (state <= mirror && !are_mirrors(game_.stage(state), game_.stage(mirror))) return false;
    }
    return game_.mirror(terms.start) == terms.start;
  }

 private:
  bool are_mirrors(const Stage& stage, const Stage& twin) {
    if (stage.rows != twin.columns || stage.columns != twin.rows) return false;
    for (std::size_t i = 0; i < stage.rows; ++i) {
      for (std::size_t j = 0; j < stage.columns; ++j) {
        if (!are_mirrors(stage.at(i, j), twin.at(j, i))) return false;
      }
    }
    return true;
  }

  bool are_mirrors(Transition transition, Transition twin) {
    if (!transition.is_lottery()) {
      return twin == Transition::to_state(game_.mirror(transition.state()));
    }
    if (!twin.is_lottery()) return false;
    if (twins_[transition.lottery()] == twin) return true;
    twins_[transition.lottery()] = twin;
    return have_mirrored_outcomes(transition.lottery(), twin.lottery());
  }

  [[nodiscard]] bool have_mirrored_outcomes(std::size_t lottery, std::size_t twin) const {
    std::vector<Outcome> mirrored;
    for (const Outcome& outcome : game_.lottery(lottery)) {
      mirrored.push_back({outcome.chance, -outcome.reward,
                          is_state(outcome.next) ? game_.mirror(outcome.next) : outcome.next});
    }
    return std::ranges::is_permutation(
        mirrored, game_.lottery(twin), [](const Outcome& a, const Outcome& b) {
          return a.chance == b.chance && a.reward == b.reward && a.next == b.next;
        });
  }

  const Game& game_;
  /// For each lottery, the last one found to mirror it.
  std::vector<Transition> twins_;
};

class MirrorSearch {
 public:
  MirrorSearch(const Game& game, const Counterpart& counterpart)
      : game_(game), counterpart_(counterpart), mirrors_(game.state_count(), kEnd) {}

  std::vector<StateId> run() && {
    pair(game_.terms().start, game_.terms().start);
    while (!open_.empty()) {
      const StateId state = open_.back();
      open_.pop_back();
      if (!match_stages(state, mirrors_[state])) return {};
    }
    return std::move(mirrors_);
  }

 private:
  [[nodiscard]] bool can_pair(StateId state, StateId twin) const {
    if (!is_state(state) || !is_state(twin)) return state == twin;
    return mirrors_[state] == twin || (mirrors_[state] == kEnd && mirrors_[twin] == kEnd);
  }

  void pair(StateId state, StateId twin) {
    if (!is_state(state) || mirrors_[state] == twin) return;
    mirrors_[state] = twin;
    mirrors_[twin] = state;
    open_.push_back(state);
  }

  bool match_stages(StateId state, StateId mirror) {
    const Stage stage = game_.stage(state);
    const Stage twin = game_.stage(mirror);
    if (stage.rows != twin.columns || stage.columns != twin.rows) return false;
    for (std::size_t i = 0; i < stage.rows; ++i) {
      const std::optional<std::size_t> column = counterpart_(state, i, mirror, Player::Second);
      for (std::size_t j = 0; j < stage.columns; ++j) {
        const std::optional<std::size_t> row = counterpart_(state, j, mirror, Player::First);
        if (!row || !column || !match(stage.at(i, j), twin.at(*row, *column))) return false;
      }
    }
    return true;
  }

  /// Pairs each outcome with the first that fits it.
  bool match(Transition transition, Transition twin) {
    unmatched_.clear();
    game_.for_each_outcome(twin, [&](const Outcome& outcome) { unmatched_.push_back(outcome); });
    bool fits = true;
    game_.for_each_outcome(transition, [&](const Outcome& outcome) {
      const auto found = std::ranges::find_if(unmatched_, [&](const Outcome& other) {
        return other.chance == outcome.chance && other.reward == -outcome.reward &&
               can_pair(outcome.next, other.next);
      });
      fits = fits && found != unmatched_.end();
      if (!fits) return;
      pair(outcome.next, found->next);
      unmatched_.erase(found);
    });
    return fits;
  }

  const Game& game_;
  const Counterpart& counterpart_;
  std::vector<StateId> mirrors_;
  std::vector<StateId> open_;
  std::vector<Outcome> unmatched_;
};

}  // namespace

GameBuilder::GameBuilder(const Terms& terms) {
  require(terms.turns.value_or(1) >= 1, "a game needs at least one turn");
  require(terms.discount > 0 && terms.discount <= 1, "the discount must be above 0 and at most 1");
  require(std::isfinite(terms.unfinished), "the payoff of an unfinished game must be finite");
  require(std::isfinite(terms.beyond.width()) && terms.beyond.width() >= 0,
          "the states left out need finite bounds");
  game_.terms_ = terms;
  game_.terms_.unfinished = zero_if_tiny(terms.unfinished);
}

void GameBuilder::reserve(std::size_t states, std::size_t transitions) {
  game_.states_.reserve(states);
  game_.cells_.reserve(transitions);
}

Transition GameBuilder::add_lottery(std::span<const Outcome> outcomes) {
  require(game_.lottery_count() < kMostIds, "a game has too many lotteries");
  long double total = 0;
  for (const Outcome& outcome : outcomes) {
    require(outcome.chance >= 0, "a chance must be a number from 0 to 1");
    require(std::isfinite(outcome.reward), "a reward must be finite");
    total += outcome.chance;
  }
  require(std::abs(total - 1) <= kChanceSlack, "the chances of a lottery must sum to 1");
  for (Outcome outcome : outcomes) {
    outcome.chance /= static_cast<double>(total);
    outcome.reward = zero_if_tiny(outcome.reward);
    if (outcome.chance > 0) game_.outcomes_.push_back(outcome);
  }
  if (game_.leading_endings_ == game_.lottery_count() &&
      std::ranges::none_of(outcomes, is_state, &Outcome::next)) {
    ++game_.leading_endings_;
  }
  game_.lottery_starts_.push_back(game_.outcomes_.size());
  return Transition::to_lottery(game_.lottery_count() - 1);
}

Transition GameBuilder::add_ending(double reward) {
  const Outcome ending{.reward = reward};
  return add_lottery({&ending, 1});
}

StateId GameBuilder::add_state(std::size_t rows, std::size_t columns,
                               std::span<const Transition> cells) {
  require(rows > 0 && columns > 0, "each player needs an action in every state");
  require(cells.size() == rows * columns, "a state needs a transition for each pair of actions");
  require(game_.states_.size() < kMostIds, "a game has too many states");
  game_.states_.push_back(
      {game_.cells_.size(), static_cast<std::uint32_t>(rows), static_cast<std::uint32_t>(columns)});
  game_.cells_.insert(game_.cells_.end(), cells.begin(), cells.end());
  return game_.state_count() - 1;
}

void GameBuilder::declare_symmetric(std::vector<StateId> mirrors) {
  game_.mirrors_ = std::move(mirrors);
}

Game GameBuilder::build() && {
  check_references();
  if (game_.is_symmetric()) {
    require(game_.mirrors_.size() == game_.state_count() && SymmetryCheck(game_).holds(),
            "the game is declared symmetric but is not");
  } else if (looks_for_symmetry_) {
    game_.mirrors_ = guess_mirrors(game_);
    if (game_.is_symmetric() && !SymmetryCheck(game_).holds()) game_.mirrors_.clear();
  }
  measure_payoffs();
  return std::move(game_);
}

void GameBuilder::check_references() const {
  const StateId states = game_.state_count();
  require(game_.terms_.start < states, "the start is not a state");
  const auto lotteries = static_cast<std::ptrdiff_t>(game_.lottery_count());
  require(std::ranges::all_of(game_.cells_,
                              [&](Transition cell) {
                                return -lotteries <= cell.offset() && cell.offset() < states;
                              }),
          "a transition leads to a state or lottery that was never added");
  for (const Outcome& outcome : game_.outcomes_) {
    require(!is_state(outcome.next) || outcome.next < states,
            "an outcome leads to a state that was never added");
  }
}

void GameBuilder::measure_payoffs() {
  const Terms& terms = game_.terms_;
  Bounds range{terms.unfinished, terms.unfinished};
  const auto include = [&](double payoff) {
    range = {std::min(range.lower, payoff), std::max(range.upper, payoff)};
  };
  if (terms.discount < 1) include(0);
  Bounds running{0, 0};
  for (const Outcome& outcome : game_.outcomes_) {
    if (outcome.next == kEnd) {
      include(outcome.reward);
      continue;
    }
    running = {std::min(running.lower, outcome.reward), std::max(running.upper, outcome.reward)};
    if (outcome.next == kBeyond) {
      include(terms.beyond.lower);
      include(terms.beyond.upper);
    }
  }
  const double scale = std::max({-range.lower, range.upper, -running.lower, running.upper});
  game_.payoff_scale_ = scale > 0 ? scale : 1;
  game_.payoff_magnitude_ = magnitude_of_payoffs(game_.outcomes_, terms.unfinished);
  game_.payoff_range_ = {running.lower < 0 ? -kInfinity : range.lower,
                         running.upper > 0 ? kInfinity : range.upper};
}

std::vector<StateId> guess_mirrors(const Game& game) {
  return guess_mirrors(game, [](StateId, std::size_t action, StateId, Player) { return action; });
}

std::vector<StateId> guess_mirrors(const Game& game, const Counterpart& counterpart) {
  return MirrorSearch(game, counterpart).run();
}

}  // namespace standoff::stochastic
