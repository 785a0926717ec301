// How the contest entry "cβ" compares with the true solution of the game without a turn limit.
//
// It assumed B(1,0) = k, B(x,0) = 1 - c0 β0^x, B(x,1) = 1 - c1 β1^x and, for x > y >= 2,
// B(x,y) = 1 - c β^(x-y). Its author never published the seven numbers.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "games/duel/rules.hpp"
#include "games/tabular/solve.hpp"

namespace standoff::duel {

/// The curve 1 - c β^n.
struct Saturation {
  double c = 0;
  double beta = 0;

  [[nodiscard]] double at(int n) const;

  struct Point {
    int n;
    double value;
  };
  /// Least squares, with β in (0, 1).
  static Saturation fit(std::span<const Point> points);
};

struct CbetaComparison {
  double k = 0;
  Saturation against_none;
  Saturation against_one;
  Saturation against_more;

  struct ValueError {
    int ammo;
    int opponent_ammo;
    double truth;
    double fitted;
  };
  /// Every reported state with more ammo than the opponent, the worst fit first.
  std::vector<ValueError> values;

  struct ProbabilityError {
    int ammo;
    int opponent_ammo;
    Action action;
    double truth;
    double published;
    std::vector<double> true_mix;
  };
  /// The worst action of each state in cβ's table, the worst state first.
  std::vector<ProbabilityError> probabilities;
};

/// Throws an InputError unless this is the game that cβ modelled, and covers cβ's table.
void require_comparable_with_cbeta(const Rules& rules, std::optional<int> up_to);

/// `solution` must be of such a game, and must have kept its table.
CbetaComparison compare_with_cbeta(const tabular::Solution& solution);

}  // namespace standoff::duel
