#include "games/jokenpo/solve.hpp"

#include "solvers/matrix/exact.hpp"

namespace standoff::jokenpo {

Solution solve(const Rules& rules, std::string_view state) {
  const Options position("--state", state, std::array{OptionHelp{"round"}});
  matrix::ExactMatrix payoffs(3, 3);
  for (const Move own : kMoves) {
    for (const Move theirs : kMoves) {
      payoffs(index_of(own), index_of(theirs)) = payoff_of(result_of(own, theirs));
    }
  }
  const matrix::ExactEquilibrium equilibrium = solve_exact(payoffs);
  Solution solution{rules, position.integer("round", {1, rules.rounds}).value_or(1),
                    equilibrium.value.get_d()};
  for (std::size_t move = 0; move < 3; ++move) {
    solution.strategy[move] = equilibrium.row[move].get_d();
    solution.opponent_strategy[move] = equilibrium.column[move].get_d();
  }
  return solution;
}

}  // namespace standoff::jokenpo
