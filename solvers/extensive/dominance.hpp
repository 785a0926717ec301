// Whether an action of a game tree is dominated, by another or by a mix of others.
#pragma once

#include "solvers/extensive/sequence_form.hpp"
#include "solvers/matrix/ladder.hpp"

namespace standoff::extensive {

/// What a sequence pays against each of the opponent's, if the strategy is followed after it.
using Stakes = std::vector<std::pair<Index, double>>;

class DominanceTest {
 public:
  explicit DominanceTest(const Side<double>& rival);

  /// Whether `better` pays at least as much as `worse` against every strategy, up to rounding.
  bool holds(const Stakes& better, const Stakes& worse);

  /// A mix of `others` for which that holds, or nothing if none is found. `leads` has a column for
  /// each strategy of the opponent's that is known already: by how much each of the others beats
  /// `worse` against it. The mix must lead against the first of them.
  std::vector<double> find_mix(std::span<const Stakes* const> others, const Stakes& worse,
                               std::vector<std::vector<double>> leads);

 private:
  void add(const Stakes& stakes, double weight);
  /// Whether no strategy makes the sum of the added stakes negative. It leaves the worst one in
  /// `is_played_`, for all the sequences that those stakes name.
  bool is_never_negative();

  Sets sets_;
  // These are by sequence.
  std::vector<Index> owners_;
  std::vector<double> sums_;
  std::vector<bool> is_played_;
  /// By set.
  std::vector<bool> is_touched_;
  std::vector<Index> touched_;
  double size_ = 0;
  matrix::Ladder ladder_;
};

}  // namespace standoff::extensive
