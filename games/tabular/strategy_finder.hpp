// Answers questions about any state of a game that was solved without keeping its table.
#pragma once

#include <functional>

#include "games/tabular/solve.hpp"

namespace standoff::tabular {

using Solver = std::function<Solution(const SolveRequest&)>;

class StrategyFinder {
 public:
  /// Its answers are those that `solver` gives to the solution's own request.
  StrategyFinder(const Solution& solution, Solver solver);

  struct Found {
    std::shared_ptr<const TabularGame> game;
    StateId state = 0;
    /// By the state's actions.
    std::vector<double> probabilities;
  };
  /// The first question for a seat solves the game again. In a very large game each one does.
  /// Throws an InputError if the position cannot occur.
  Found find(Player seat, const Position& position, const Monitor& monitor);

  std::shared_ptr<const Solution> with_table(Player seat, const Monitor& monitor);

 private:
  [[nodiscard]] SolveRequest request_for(Player seat, const Monitor& monitor) const;

  SolveRequest request_;
  std::uint64_t states_;
  Solver solver_;
  std::array<std::shared_ptr<const Solution>, 2> tables_;
};

}  // namespace standoff::tabular
