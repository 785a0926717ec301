#include "tests/support/random_games.hpp"

#include <cmath>

#include "solvers/stochastic/builder.hpp"
#include "tests/support/property.hpp"

namespace standoff::test {

using stochastic::StateId;

matrix::Matrix random_matrix(std::size_t rows, std::size_t columns) {
  const int kind = pick(0, 3);
  matrix::Matrix game(rows, columns);
  for (std::size_t i = 0; i < rows; ++i) {
    for (std::size_t j = 0; j < columns; ++j) {
      game(i, j) = kind == 0 ? pick(-1'000'000, 1'000'000) / 1e6 : pick(-1, 1);
      if (kind == 2) game(i, j) += pick(-9, 9) * 1e-8;
      if (kind == 3) game(i, j) += pick(-9, 9) * std::pow(10.0, -pick(3, 16));
    }
  }
  return game;
}

matrix::ExactMatrix to_exact(const matrix::Matrix& game) {
  matrix::ExactMatrix exact(game.rows(), game.columns());
  for (std::size_t i = 0; i < game.rows(); ++i) {
    for (std::size_t j = 0; j < game.columns(); ++j) exact(i, j) = game(i, j);
  }
  return exact;
}

stochastic::Game random_game(const stochastic::Terms& terms, Rewards rewards) {
  const StateId states = pick(1U, 12U);
  const bool one_shape = pick(0, 1) == 0;
  stochastic::GameBuilder builder(terms);
  const auto random_outcome = [&](double chance) {
    const bool ends = pick(0, 2) == 0;
    const bool pays = ends || rewards == Rewards::Anywhere;
    return stochastic::Outcome{chance, pays ? pick(-2, 2) / 2.0 : 0,
                               ends ? stochastic::kEnd : pick(0U, states - 1)};
  };
  for (StateId state = 0; state < states; ++state) {
    const std::size_t rows = one_shape ? 3 : pick(1U, 3U);
    const std::size_t columns = one_shape ? 2 : pick(1U, 3U);
    std::vector<stochastic::Transition> cells;
    while (cells.size() < rows * columns) {
      const int quarters = pick(0, 6);
      if (quarters > 3) {
        cells.push_back(stochastic::Transition::to_state(pick(0U, states - 1)));
      } else {
        cells.push_back(builder.add_lottery(
            std::vector{random_outcome(quarters / 4.0), random_outcome(1 - quarters / 4.0)}));
      }
    }
    builder.add_state(rows, columns, cells);
  }
  return std::move(builder).build();
}

matrix::ExactMatrix exact_stage(const stochastic::Game& game, StateId state,
                                const std::vector<mpq_class>& next) {
  const stochastic::Stage stage = game.stage(state);
  matrix::ExactMatrix payoffs(stage.rows, stage.columns);
  for (std::size_t i = 0; i < stage.rows; ++i) {
    for (std::size_t j = 0; j < stage.columns; ++j) {
      game.for_each_outcome(stage.at(i, j), [&](const stochastic::Outcome& outcome) {
        mpq_class payoff = outcome.reward;
        if (outcome.next != stochastic::kEnd) payoff += next[outcome.next] * game.terms().discount;
        payoffs(i, j) += payoff * outcome.chance;
      });
    }
  }
  return payoffs;
}

std::vector<mpq_class> exact_turn(const stochastic::Game& game,
                                  const std::vector<mpq_class>& next) {
  std::vector<mpq_class> values;
  for (StateId state = 0; state < game.state_count(); ++state) {
    values.push_back(matrix::solve_exact(exact_stage(game, state, next)).value);
  }
  return values;
}

}  // namespace standoff::test
