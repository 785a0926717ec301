#include "tests/library/support.hpp"

namespace standoff::test {

TEST_CASE("library: a matrix has its textbook solution") {
  // For [[a, b], [c, d]] without a saddle point the value is (ad - bc) / (a - b - c + d).
  const matrix::Solution solution = matrix::solve({{3, -1}, {-2, 1}});
  CHECK(solution.value == 1.0 / 7);
  CHECK(solution.bounds.lower < solution.bounds.upper);  // No double equals 1/7.
  CHECK(pins(solution.bounds, 1.0 / 7, 0));
  CHECK(solution.row == Probabilities{3.0 / 7, 4.0 / 7});
  CHECK(solution.column == Probabilities{2.0 / 7, 5.0 / 7});

  CHECK(matrix::solve({{4, 2, 9}}).column == Probabilities{0, 1, 0});
  CHECK(matrix::solve({{1e100, -1e100}, {-1e100, 1e100}}).value == 0);
}

TEST_CASE("library: a large diagonal game is worth the inverse of the sum of inverses") {
  matrix::Payoffs payoffs(60, std::vector<double>(60));
  for (std::size_t i = 0; i < 60; ++i) payoffs[i][i] = static_cast<double>((i + 1) * (i + 2));
  CHECK(pins(matrix::solve(payoffs).bounds, 61.0 / 60));
}

TEST_CASE("library: either seat of a matrix gets its best response") {
  const matrix::Payoffs payoffs{{3, -1, 5}, {-2, 1, 5}};
  const matrix::Response column = matrix::best_response(payoffs, Seat::First, {0.25, 0.75});
  CHECK(column.action == 0);
  CHECK(pins(column.payoff, 0.75));
  CHECK(pins(column.exploitability, 0.75 + 1.0 / 7));

  const matrix::Response row = matrix::best_response(payoffs, Seat::Second, {0, 1, 0});
  CHECK(row.action == 1);
  CHECK(pins(row.payoff, 1));
  CHECK(pins(row.exploitability, 6.0 / 7));
}

TEST_CASE("library: bad matrices and strategies are refused") {
  const matrix::Payoffs pennies{{1, -1}, {-1, 1}};
  CHECK_REFUSED(matrix::solve({}), "a row and a column");
  CHECK_REFUSED(matrix::solve(matrix::Payoffs(2)), "a row and a column");
  CHECK_REFUSED(matrix::solve({{1, 2}, {3}}), "row 1 has 1 payoffs, but row 0 has 2");
  CHECK_REFUSED(matrix::solve({{1, kNan}}), "payoffs[0][1]");
  CHECK_REFUSED(matrix::solve({{1, 1e101}}), "within ±1e100");
  CHECK_REFUSED(matrix::solve(pennies, {.tolerance = kNan}), "tolerance");
  CHECK_REFUSED(matrix::solve(pennies, {.threads = -1}), "threads");
  CHECK_REFUSED(matrix::best_response(pennies, Seat::First, {0.5, 0.4}), "sum to 0.9");
  CHECK_REFUSED(matrix::best_response(pennies, Seat::First, {1.5, -0.5}), "-0.5 is no probability");
  CHECK_REFUSED(matrix::best_response(pennies, Seat::First, {kNan, 1}), "nan is no probability");
  CHECK_REFUSED(matrix::best_response(pennies, Seat::First, {1}), "1 probabilities for 2 actions");
  CHECK_REFUSED(matrix::best_response(pennies, Seat{2}, {1, 0}), "no seat");
}

}  // namespace standoff::test
