#include <cstdio>
#include <standoff/matrix.hpp>

int main() {
  namespace matrix = standoff::matrix;

  // The chance of a goal. The kicker picks a row, left or right, and the keeper a column.
  const matrix::Payoffs goals{{0.6, 0.9},  //
                              {0.8, 0.7}};

  const matrix::Solution solution = matrix::solve(goals);
  std::printf("value %.4f, proven within [%.4f, %.4f]\n", solution.value, solution.bounds.lower,
              solution.bounds.upper);
  std::printf("kick left %.2f, dive left %.2f\n", solution.row[0], solution.column[0]);

  const matrix::Response keeper = matrix::best_response(goals, standoff::Seat::First, {0.5, 0.5});
  std::printf("against a coin, column %d saves %.2f more\n", keeper.action,
              keeper.exploitability.middle());
}
