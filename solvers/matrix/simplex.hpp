// The simplex method for the row player of a matrix game, written once for floating-point and
// rational numbers.
//
// The payoffs A are mapped to costs C = 2 - (A - min A) / (max A - min A), all in [1, 2]. The
// programme "maximise sum p, subject to C'p <= 1 and p >= 0" has one variable for each row and one
// constraint for each column, and p = 0 is feasible. Its solution, scaled to sum to 1, is an
// optimal strategy; its dual solution, scaled likewise, is the opponent's.
#pragma once

#include <algorithm>
#include <cstddef>
#include <limits>
#include <optional>
#include <span>
#include <type_traits>
#include <vector>

#include "solvers/matrix/matrix.hpp"

namespace standoff::matrix {

template <class Number>
class Simplex {
 public:
  /// Finds an optimal vertex. In floating point this can fail (false), and even a reported
  /// success can be far off after a tiny pivot: callers check the duality gap.
  template <class Entry>
  bool solve(const BasicMatrix<Entry>& game) {
    load(game);
    return optimise();
  }

  /// Moves to the optimal strategy with the best expected `score`, keeping earlier preferences.
  /// Objective changes up to `tie` count as none; for the first call see `in_tableau_units`.
  bool prefer(std::span<const double> score, const Number& tie) {
    for (std::size_t k = 0; k < variables_; ++k) {
      if (objective(k) > tie) frozen_[k] = 1;
    }
    for (std::size_t k = 0; k <= variables_; ++k) {
      objective(k) = k < variables_ && is_action(nonbasic_[k]) ? -score[nonbasic_[k]] : 0.0;
      for (std::size_t r = 0; r < constraints_; ++r) {
        if (is_action(basic_[r])) objective(k) += Number(score[basic_[r]]) * tableau_(r, k);
      }
    }
    return optimise();
  }

  /// The size that a payoff difference has in the first objective, or a little less.
  [[nodiscard]] Number in_tableau_units(double payoff) const { return payoff / (4 * range_); }

  /// Whether another vertex may be as good in the current objective.
  [[nodiscard]] bool may_tie(const Number& tie) const {
    for (std::size_t k = 0; k < variables_; ++k) {
      if (frozen_[k] == 0 && tableau_(constraints_, k) <= tie) return true;
    }
    return false;
  }

  /// Whether the opponent may have a second optimal strategy. Valid before `prefer`.
  [[nodiscard]] bool opponent_may_tie(const Number& tie) const {
    for (std::size_t r = 0; r < constraints_; ++r) {
      if (tableau_(r, variables_) <= tie) return true;
    }
    return false;
  }

  /// Calls `visit(row, weight)` for the rows of the basis. The weights are not normalised.
  template <class Visit>
  void for_each_row(Visit visit) const {
    for (std::size_t r = 0; r < constraints_; ++r) {
      if (is_action(basic_[r])) visit(basic_[r], tableau_(r, variables_));
    }
  }

  /// The same for the opponent's columns, of which there are as many. Valid before `prefer`.
  template <class Visit>
  void for_each_column(Visit visit) const {
    for (std::size_t k = 0; k < variables_; ++k) {
      if (!is_action(nonbasic_[k])) visit(nonbasic_[k] - variables_, tableau_(constraints_, k));
    }
  }

 private:
  static constexpr bool kInexact = std::is_floating_point_v<Number>;

  /// Entries this small are taken for rounding errors.
  static Number noise() {
    if constexpr (kInexact) {
      return 16 * std::numeric_limits<Number>::epsilon();
    } else {
      return 0;
    }
  }

  [[nodiscard]] bool is_action(std::size_t label) const { return label < variables_; }
  Number& objective(std::size_t k) { return tableau_(constraints_, k); }

  template <class Entry>
  void load(const BasicMatrix<Entry>& game) {
    variables_ = game.rows();
    constraints_ = game.columns();
    Entry least = game(0, 0);
    Entry most = least;
    for (const Entry& entry : game.entries()) {
      least = std::min(least, entry);
      most = std::max(most, entry);
    }
    range_ = most == least ? Number(1) : Number(Number(most) - Number(least));
    const Number scale = 1 / range_;

    tableau_.reshape(constraints_ + 1, variables_ + 1);
    basic_.resize(constraints_);
    nonbasic_.resize(variables_);
    frozen_.assign(variables_, 0);
    for (std::size_t r = 0; r < constraints_; ++r) {
      for (std::size_t k = 0; k < variables_; ++k) {
        tableau_(r, k) = 2 - (Number(game(k, r)) - Number(least)) * scale;
      }
      tableau_(r, variables_) = 1;
      basic_[r] = variables_ + r;
    }
    for (std::size_t k = 0; k < variables_; ++k) {
      objective(k) = -1;
      nonbasic_[k] = k;
    }
    objective(variables_) = 0;
  }

  /// Dantzig's rule is quick but can cycle; Bland's rule, which cannot, takes over when it drags.
  enum class Rule : bool { Dantzig, Bland };

  bool optimise() {
    const std::size_t patience = 8 * (variables_ + constraints_);
    for (std::size_t step = 0; !kInexact || step < 8 * patience; ++step) {
      const Rule rule = step < patience ? Rule::Dantzig : Rule::Bland;
      const auto column = entering(rule);
      if (!column) return true;
      const auto row = leaving(*column, rule);
      if (!row) return false;
      pivot(*row, *column);
    }
    return false;
  }

  std::optional<std::size_t> entering(Rule rule) {
    std::optional<std::size_t> best;
    for (std::size_t k = 0; k < variables_; ++k) {
      if (frozen_[k] != 0 || !(objective(k) < -noise())) continue;
      if (!best || (rule == Rule::Bland ? nonbasic_[k] < nonbasic_[*best]
                                        : objective(k) < objective(*best))) {
        best = k;
      }
    }
    return best;
  }

  /// Harris's two-pass ratio test: of the rows that bind within noise, take the largest pivot.
  std::optional<std::size_t> leaving(std::size_t column, Rule rule) {
    std::optional<Number> limit;
    for (std::size_t r = 0; r < constraints_; ++r) {
      if (!(tableau_(r, column) > noise())) continue;
      const Number ratio = (tableau_(r, variables_) + noise()) / tableau_(r, column);
      if (!limit || ratio < *limit) limit = ratio;
    }
    std::optional<std::size_t> best;
    for (std::size_t r = 0; limit && r < constraints_; ++r) {
      const Number& entry = tableau_(r, column);
      if (!(entry > noise()) || tableau_(r, variables_) > *limit * entry) continue;
      if (!best ||
          (rule == Rule::Bland ? basic_[r] < basic_[*best] : entry > tableau_(*best, column))) {
        best = r;
      }
    }
    return best;
  }

  void pivot(std::size_t row, std::size_t column) {
    const Number inverse = 1 / tableau_(row, column);
    Number* const pivot_row = &tableau_(row, 0);
    for (std::size_t k = 0; k <= variables_; ++k) pivot_row[k] *= inverse;
    for (std::size_t r = 0; r <= constraints_; ++r) {
      if (r == row) continue;
      Number* const target = &tableau_(r, 0);
      const Number factor = target[column];
      for (std::size_t k = 0; k <= variables_; ++k) target[k] -= factor * pivot_row[k];
      target[column] = -factor * inverse;
    }
    pivot_row[column] = inverse;
    std::swap(basic_[row], nonbasic_[column]);
  }

  std::size_t variables_ = 0;
  std::size_t constraints_ = 0;
  Number range_ = 1;
  /// Condensed form: the last row is the objective, the last column the right-hand side.
  BasicMatrix<Number> tableau_;
  /// Labels: rows of the game first, then one slack for each of its columns.
  std::vector<std::size_t> basic_;
  std::vector<std::size_t> nonbasic_;
  /// Columns that may no longer enter, because they would worsen an earlier objective.
  std::vector<char> frozen_;
};

}  // namespace standoff::matrix
