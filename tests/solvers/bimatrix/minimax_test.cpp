#include "solvers/bimatrix/minimax.hpp"

#include <cmath>

#include "solvers/bimatrix/linear_system.hpp"
#include "solvers/matrix/dense/dense_simplex.hpp"
#include "tests/solvers/bimatrix/games.hpp"

namespace standoff::test {
namespace {

using bimatrix::ExactMatrix;

bimatrix::Minimax minimax_of(const ExactMatrix& entries, const bimatrix::Settings& settings = {}) {
  return solve_minimax({entries, Player::First}, settings);
}

TEST_CASE("a rational becomes the nearest double, and lies within its enclosure") {
  CHECK(bimatrix::nearest(mpq_class(1, 10)) == 0.1);
  CHECK(bimatrix::nearest(mpq_class("-1/100000000000000000000000")) == -1e-23);
  const mpq_class third(1, 3);
  const Bounds bounds = bimatrix::enclose(third, third);
  CHECK((bounds.lower < third && third < bounds.upper));
  CHECK(std::nextafter(bounds.lower, 1) == bounds.upper);
  CHECK(bimatrix::simplest_within({0.2999, 0.30004}) == 0.3);
}

TEST_CASE("lifting recovers the solution from which equations were made") {
  check_property(100, [] {
    const auto fraction = [] { return mpq_class(mpq_class(pick(-99999, 99999)) / pick(1, 999)); };
    std::vector<mpq_class> solution(pick<std::size_t>(1, 8));
    std::ranges::generate(solution, fraction);
    bimatrix::LinearSystem system(solution.size());
    while (!system.is_determined()) {
      std::vector<mpq_class> terms(solution.size() + 1);
      for (std::size_t k = 0; k < solution.size(); ++k) {
        terms[k] = pick(0, 2) == 0 ? 0 : fraction();
        terms.back() += terms[k] * solution[k];
      }
      system.add(terms);
    }
    RC_ASSERT(!!(system.solve({}) == solution));
  });
}

TEST_CASE("the dense solver finds the value that the rational simplex method finds") {
  check_property(300, [] {
    const ExactMatrix entries =
        seeded_matrix(pick<std::size_t>(1, 12), pick<std::size_t>(1, 12), pick<std::size_t>(1, 9),
                      pick<std::uint64_t>(0, 1'000'000));
    const bimatrix::Payoffs payoffs(entries, Player::First);
    const auto [row, column] = solve_dense(payoffs.normalised(), InstructionSet::Portable, {});
    const auto found = judge(payoffs, {bimatrix::strategy_of(row), bimatrix::strategy_of(column)});
    const mpq_class value = matrix::solve_exact(entries).value;
    RC_ASSERT(found.lower <= value && value <= found.upper && found.upper - found.lower < 1e-13);
    RC_ASSERT(!!(minimax_of(entries).lower == value));
  });
}

TEST_CASE("large games that are degenerate or ill-conditioned are solved, in doubles and exactly") {
  const std::size_t size = 70;
  const auto distance = [](std::size_t i, std::size_t j) { return double(i) - double(j); };
  const ExactMatrix coins = seeded_matrix(size, size, 1, 7);
  const std::vector<ExactMatrix> games{
      seeded_matrix(size, 2 * size, 200, 3),
      seeded_matrix(1, 2000, 200, 4),
      seeded_matrix(2000, 2, 200, 5),
      coins,
      exact_matrix(size, size, [](auto, auto) { return 7; }),
      exact_matrix(size, size, [](auto i, auto j) { return mpq_class(1, i + j + 1); }),
      exact_matrix(size, size,
                   [&](auto i, auto j) { return 1 / (99 + std::pow(distance(i, j), 2)); }),
      exact_matrix(size, size, [](auto i, auto j) { return i == j ? std::exp2(i) : 0; }),
      exact_matrix(size, size,
                   [&](auto i, auto j) -> mpq_class { return coins(i, j) - coins(j, i); })};
  for (const ExactMatrix& entries : games) {
    const bimatrix::Minimax exact = minimax_of(entries, {.exact = true});
    CHECK(nobody_gains(bimatrix::Game::zero_sum(entries), exact.strategies));
    for (const matrix::Method method : {matrix::Method::Fast, matrix::Method::Glpk}) {
      const bimatrix::Minimax found = minimax_of(entries, {.method = method});
      CHECK((found.lower <= exact.lower && exact.upper <= found.upper));
      CHECK(bimatrix::nearest(found.upper - found.lower) <= 1e-9);
    }
  }
}

TEST_CASE("a large game's strategies ignore the instruction set, the scale and the origin") {
  const ExactMatrix entries = seeded_matrix(105, 117, 200, 11);
  const bimatrix::Profile expected = minimax_of(entries).strategies;
  for (const InstructionSet set : available_instruction_sets()) {
    CHECK((minimax_of(entries, {.instruction_set = set}).strategies == expected));
  }
  const mpq_class billion(1'000'000'000);
  for (const auto& map :
       {std::pair<mpq_class, int>(billion, 0), {1 / billion, 0}, {1, 1'000'000}}) {
    const auto moved = [&](auto i, auto j) -> mpq_class {
      return entries(i, j) * map.first + map.second;
    };
    CHECK((minimax_of(exact_matrix(105, 117, moved)).strategies == expected));
  }
}

TEST_CASE("a rebuilt tableau has the same basis and solution") {
  const matrix::Matrix game =
      bimatrix::Payoffs(seeded_matrix(9, 11, 1000, 5), Player::First).normalised();
  matrix::DenseTableau tableau(game, InstructionSet::Portable);
  for (std::size_t k = 0; k < 9; ++k) tableau.pivot(tableau.leaving_row(k).value_or(0), k);
  const matrix::DenseTableau fresh = rebuilt(tableau, game, InstructionSet::Portable, {});
  CHECK(std::ranges::is_permutation(fresh.basic, tableau.basic));
  CHECK_THAT(fresh.weights(), Catch::Matchers::Approx(tableau.weights()).margin(1e-12));
}

}  // namespace
}  // namespace standoff::test
