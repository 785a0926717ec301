#include <algorithm>
#include <numeric>

#include "solvers/matrix/batch_solver.hpp"
#include "solvers/matrix/glpk.hpp"
#include "tests/support/property.hpp"
#include "tests/support/random_games.hpp"
#include "tests/support/reference.hpp"

namespace standoff::matrix {
namespace {

using test::check_property;
using test::pick;
using Probabilities = std::vector<double>;

constexpr Accuracy kAccuracy{.gap = 1e-12, .rounding = 1e-13};

/// The least that a strategy of the row player secures, in exact arithmetic.
template <class Number>
mpq_class secured(const Matrix& game, const std::vector<Number>& strategy) {
  std::vector<mpq_class> payoffs(game.columns());
  mpq_class total;
  for (std::size_t i = 0; i < game.rows(); ++i) {
    RC_ASSERT(bool{strategy[i] >= 0});
    total += strategy[i];
    for (std::size_t j = 0; j < game.columns(); ++j) {
      payoffs[j] += mpq_class(game(i, j)) * strategy[i];
    }
  }
  RC_ASSERT(std::abs(total.get_d() - 1) < 1e-14);
  return std::ranges::min(payoffs) / total;
}

Matrix swapped(const Matrix& game) {
  Matrix result;
  swap_seats(game, result);
  return result;
}

void assert_undominated(const Matrix& game, const Probabilities& strategy) {
  for (std::size_t used = 0; used < game.rows(); ++used) {
    for (std::size_t rival = 0; strategy[used] > 0 && rival < game.rows(); ++rival) {
      Probabilities gains;
      for (std::size_t j = 0; j < game.columns(); ++j) {
        gains.push_back(game(rival, j) - game(used, j));
      }
      RC_ASSERT(std::ranges::min(gains) < 0.0 || std::ranges::max(gains) < 1e-11);
    }
  }
}

void assert_solved(const Matrix& game, const Probabilities& row, const Probabilities& column) {
  const double value = solve_exact(test::to_exact(game)).value.get_d();
  RC_ASSERT(secured(game, row).get_d() >= value - 1.01 * kAccuracy.gap);
  RC_ASSERT(secured(swapped(game), column).get_d() >= -value - 1.01 * kAccuracy.gap);
  assert_undominated(game, row);
  assert_undominated(swapped(game), column);
}

/// Eight games and the memory that a Batch points into.
class OwnedBatch {
 public:
  explicit OwnedBatch(const std::vector<Matrix>& games)
      : payoffs_(games[0].entries().size()), rows_(games[0].rows()), columns_(games[0].columns()) {
    for (std::size_t cell = 0; cell < payoffs_.size(); ++cell) {
      for (std::size_t lane = 0; lane < kLanes; ++lane) {
        payoffs_[cell][lane] = games[lane].entries()[cell];
      }
      cells_.push_back(payoffs_[cell].data());
    }
  }

  Batch view() {
    return {rows_.size(), columns_.size(), cells_.data(), rows_.data(), columns_.data(), &value_};
  }
  [[nodiscard]] Probabilities strategy(Player player, std::size_t lane) const {
    Probabilities strategy;
    for (const Lanes& action : player == Player::First ? rows_ : columns_) {
      strategy.push_back(action[lane]);
    }
    return strategy;
  }

 private:
  std::vector<Lanes> payoffs_;
  std::vector<const double*> cells_;
  std::vector<Lanes> rows_;
  std::vector<Lanes> columns_;
  Lanes value_{};
};

void no_progress(std::size_t /*lane*/, Player /*player*/, std::span<double> scores) {
  std::ranges::fill(scores, 0);
}

ProgressScores row_progress(const Probabilities& scores) {
  return [scores](Player player, std::span<double> target) {
    std::ranges::fill(target, 0);
    if (player == Player::First) std::ranges::copy(scores, target.begin());
  };
}

TEST_CASE("the exact solver's strategies secure its value exactly", "[matrix]") {
  check_property(500, [] {
    const Matrix game = test::random_matrix(pick(1U, 7U), pick(1U, 7U));
    const ExactEquilibrium answer = solve_exact(test::to_exact(game));
    RC_ASSERT(bool{secured(game, answer.row) == answer.value});
    RC_ASSERT(bool{secured(swapped(game), answer.column) == -answer.value});
  });
}

TEST_CASE("the ladder agrees with the exact solver", "[matrix]") {
  Ladder ladder(GENERATE(Method::Fast, Method::Glpk));
  check_property(1500, [&] {
    const Matrix game = test::random_matrix(pick(1U, 7U), pick(1U, 7U));
    const Equilibrium& answer = ladder.solve(game, kAccuracy);
    assert_solved(game, answer.row, answer.column);
  });
}

TEST_CASE("a tight gap makes the ladder use its upper rungs", "[matrix]") {
  Ladder ladder;
  RungCounts counts;
  const Accuracy tight = Accuracy::aiming_at(0, 1);
  check_property(3000, [&] {
    const Equilibrium& answer = ladder.solve(test::random_matrix(6, 6), tight);
    RC_ASSERT(answer.guarantees.width() <= tight.gap);
    ++counts[answer.rung];
  });
  CHECK(counts[Rung::ExtendedPrecision] > 0);
  CHECK(counts[Rung::Glpk] + counts[Rung::Exact] > 0);
}

TEST_CASE("batches are right from any guess, and alike on every instruction set", "[matrix]") {
  check_property(300, [] {
    const std::size_t rows = pick(1U, 6U);
    const std::size_t columns = pick(1U, 6U);
    std::vector<Matrix> games;
    Supports guesses;
    for (Support& guess : guesses) {
      games.push_back(test::random_matrix(rows, columns));
      guess = {pick<std::uint16_t>(0, 63), pick<std::uint16_t>(0, 63)};
    }
    std::vector<OwnedBatch> batches;
    for (const InstructionSet set : available_instruction_sets()) {
      BatchSolver solver(Method::Fast, set);
      Supports supports = guesses;
      const Batch batch = batches.emplace_back(games).view();
      solver.solve(batch, 0xFF, supports, kAccuracy, no_progress);
      solver.solve(batch, 0xFF, supports, kAccuracy, no_progress);  // Now warm.
    }
    for (std::size_t lane = 0; lane < kLanes; ++lane) {
      const Probabilities row = batches[0].strategy(Player::First, lane);
      const Probabilities column = batches[0].strategy(Player::Second, lane);
      assert_solved(games[lane], row, column);
      RC_ASSERT(std::ranges::all_of(batches, [&](const OwnedBatch& batch) {
        return batch.strategy(Player::First, lane) == row &&
               batch.strategy(Player::Second, lane) == column;
      }));
    }
  });
}

TEST_CASE("the kernel solves every size of support that it claims", "[matrix]") {
  const auto size = static_cast<std::size_t>(GENERATE(range(1, kMaxKernelSupport + 1)));
  Matrix diagonal(size, size);  // Action i is played in proportion to 1 / entry (i, i).
  for (std::size_t i = 0; i < size; ++i) diagonal(i, i) = 1.0 / static_cast<double>(i + 1);
  OwnedBatch batch(std::vector(kLanes, diagonal));
  const auto all = static_cast<std::uint16_t>((1U << size) - 1);
  const Kernel kernel = kernel_for(GENERATE(from_range(available_instruction_sets())));
  REQUIRE(kernel(batch.view(), {all, all}, 0b1010'0001, kAccuracy) == 0b1010'0001);
  CHECK(batch.strategy(Player::Second, 5).back() == Approx(2 / static_cast<double>(size + 1)));
  CHECK(batch.strategy(Player::First, 1) == Probabilities(size));
}

TEST_CASE("ties are settled by dominance, then progress, then uniform play", "[matrix]") {
  Ladder ladder(GENERATE(Method::Fast, Method::Glpk));
  const auto row = [&](const Matrix& game, const Probabilities& progress) {
    return ladder.solve(game, kAccuracy, row_progress(progress)).row;
  };
  CHECK(row({{0, 1}, {0, 2}}, {1, 0}) == Probabilities{0, 1});
  CHECK(row({{1e-14, 1}, {0, 2}}, {1, 0}) == Probabilities{0, 1});
  CHECK(row({{0, 1, 4}, {0, 2, 1}}, {0, 1}) == Probabilities{0, 1});
  CHECK(row({{0, 1, 4}, {0, 2, 1}}, {1, 1}) == Probabilities{1, 0});
  CHECK(row({{0, 2, 1}, {0, 1, 4}}, {1, 1}) == Probabilities{0, 1});
  // Only an even mixture of the first two rows dominates the third.
  CHECK(row({{0, 4, 1}, {0, 1, 5}, {0, 2, 2}}, {0, 0, 1}) == Probabilities{0, 1, 0});
  CHECK(ladder.solve(swapped({{0, 2, 1}, {0, 1, 4}}), kAccuracy).column == Probabilities{0, 1});
}

TEST_CASE("a game on which GLPK can cycle is solved", "[matrix]") {
  const auto numbers = test::read_numbers("glpk_cycles.csv", test::Header::None);
  Matrix game(5, 5);
  for (std::size_t cell = 0; cell < 25; ++cell) {
    game(cell / 5, cell % 5) = numbers[cell / 5][cell % 5];
  }
  Ladder ladder(GENERATE(Method::Fast, Method::Glpk));
  const double value = solve_exact(test::to_exact(game)).value.get_d();
  CHECK(ladder.solve(game, kAccuracy).guarantees.lower == Approx(value).epsilon(0).margin(1e-12));
}

TEST_CASE("GLPK gives both strategies in either arithmetic", "[matrix]") {
  Probabilities row(2);
  Probabilities column(2);
  REQUIRE(solve_with_glpk({{3, -1}, {-2, 1}},
                          GENERATE(GlpkArithmetic::Floating, GlpkArithmetic::Rational), row,
                          column));
  CHECK(row[0] == Approx(3.0 / 7));
  CHECK(column[0] == Approx(2.0 / 7));
}

TEST_CASE("scaling or shifting the payoffs keeps the strategies", "[matrix]") {
  const auto [scale, shift] = GENERATE(table<double, double>({{1e-9, 0}, {1e9, 0}, {1, 1e6}}));
  const Matrix game{{3 * scale + shift, -scale + shift}, {-2 * scale + shift, scale + shift}};
  const double size = 3 * scale + shift;
  Ladder ladder;
  CHECK(ladder.solve(game, Accuracy::aiming_at(1e-12 * size, size)).row[0] == Approx(3.0 / 7));
}

TEST_CASE("empty and non-finite games are refused", "[matrix]") {
  Ladder ladder;
  CHECK_THROWS_AS(ladder.solve({}, kAccuracy), std::invalid_argument);
  CHECK_THROWS_AS(ladder.solve({{0, std::nan("")}}, kAccuracy), std::invalid_argument);
  CHECK_THROWS_AS(ladder.solve({{kInfinity}}, kAccuracy), std::invalid_argument);
}

}  // namespace
}  // namespace standoff::matrix
