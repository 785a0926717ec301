#include "solvers/bimatrix/face.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <unordered_set>

namespace standoff::bimatrix {
namespace {

std::vector<Label> labels_from(Label first, std::size_t count) {
  std::vector<Label> labels(count);
  std::iota(labels.begin(), labels.end(), first);
  return labels;
}

/// The size of `labels` if it is not among them.
std::size_t place_of(Label label, std::span<const Label> labels) {
  return static_cast<std::size_t>(std::ranges::find(labels, label) - labels.begin());
}

/// `number` over the power of two just above `unit`, kept far from overflow and from zero.
double roughly(const mpz_class& number, long unit) {
  constexpr long kWidest = 200;
  long exponent = 0;
  const double fraction = mpz_get_d_2exp(&exponent, number.get_mpz_t());
  return std::ldexp(fraction, static_cast<int>(std::clamp(exponent - unit, -kWidest, kWidest)));
}

}  // namespace

Face::Face(const Game& game, Player owner)
    : first_own_(first_label(game, owner)),
      actions_(game.actions(owner)),
      is_confined_(game.actions(Player::First) + game.actions(Player::Second)) {
  const Payoffs& opponents = game.payoffs[other(owner)];
  const mpq_class range = opponents.most() - opponents.least();
  tableau_ = IntegerTableau(labels_from(first_own_, actions_));
  std::vector<mpq_class> terms(actions_ + 1, 1);
  for (std::size_t reply = 0; reply < opponents.actions(); ++reply) {
    for (std::size_t action = 0; range > 0 && action < actions_; ++action) {
      terms[action + 1] = 1 + (opponents(reply, action) - opponents.least()) / range;
    }
    tableau_.add_row(owner == Player::First ? actions_ + reply : reply,
                     clear_denominators(terms).numerators);
  }
}

void Face::assign(const Face& other) {
  tableau_.assign(other.tableau_);
  first_own_ = other.first_own_;
  actions_ = other.actions_;
  is_confined_ = other.is_confined_;
}

std::optional<Strategy> Face::strategy() const {
  std::vector<mpq_class> weights(actions_);
  bool is_origin = true;
  for (std::size_t row = 0; row < tableau_.rows(); ++row) {
    const Label label = tableau_.basic()[row];
    if (!is_own(label) || tableau_.value(row) == 0) continue;
    weights[label - first_own_] = tableau_.value(row);
    is_origin = false;
  }
  if (is_origin) return std::nullopt;
  return strategy_of(std::move(weights));
}

/// Dantzig's rule, or while the vertex stays the same Bland's, which cannot cycle.
std::optional<std::size_t> Face::lowering_column(std::size_t row, bool is_stalled) const {
  std::optional<std::size_t> best;
  for (std::size_t column = 0; column < tableau_.columns(); ++column) {
    if (sgn(tableau_(row, column)) <= 0) continue;
    if (!best || (is_stalled ? tableau_.nonbasic()[column] < tableau_.nonbasic()[*best]
                             : tableau_(row, column) > tableau_(row, *best))) {
      best = column;
    }
  }
  return best;
}

void Face::lower(std::size_t row, const Monitor& monitor) {
  for (bool is_stalled = false; sgn(tableau_.value(row)) > 0;) {
    const std::optional<std::size_t> column = lowering_column(row, is_stalled);
    if (!column) return;
    monitor.check_in();
    const std::size_t leaving = tableau_.leaving_row(*column);
    is_stalled = sgn(tableau_.value(leaving)) == 0;
    tableau_.pivot(leaving, *column);
    if (leaving == row) return;
  }
  for (std::size_t column = 0; column < tableau_.columns(); ++column) {
    if (sgn(tableau_(row, column)) != 0) return tableau_.pivot(row, column);
  }
}

bool Face::confine_to(Label label, const Monitor& monitor) {
  if (is_confined_to(label)) return true;
  const std::size_t row = place_of(label, tableau_.basic());
  if (row < tableau_.rows()) lower(row, monitor);
  if (const std::size_t column = place_of(label, tableau_.nonbasic());
      column < tableau_.columns()) {
    tableau_.drop_column(column);
  } else if (row < tableau_.rows() && tableau_.value(row) == 0) {
    tableau_.drop_row(row);
  } else {
    return false;
  }
  is_confined_[label] = 1;
  drop_constant_zeros(monitor);
  return true;
}

bool Face::can_rise(std::size_t row, const Monitor& monitor) {
  for (;;) {
    std::optional<std::size_t> first;  // Bland's rule again.
    for (std::size_t column = 0; column < tableau_.columns(); ++column) {
      if (sgn(tableau_(row, column)) >= 0) continue;
      if (!tableau_.is_blocked(column)) return true;
      if (!first || tableau_.nonbasic()[column] < tableau_.nonbasic()[*first]) first = column;
    }
    if (!first) return false;
    monitor.check_in();
    tableau_.pivot(tableau_.leaving_row(*first), *first);
  }
}

void Face::drop_constant_zeros(const Monitor& monitor) {
  std::vector<Label> suspects;
  for (std::size_t row = 0; row < tableau_.rows(); ++row) {
    if (tableau_.value(row) == 0) suspects.push_back(tableau_.basic()[row]);
  }
  for (const Label label : suspects) {
    const std::size_t row = place_of(label, tableau_.basic());
    if (row == tableau_.rows() || can_rise(row, monitor)) continue;
    // Whatever would push it below zero is stuck at zero too.
    for (std::size_t column = tableau_.columns(); column-- > 0;) {
      if (sgn(tableau_(row, column)) == 0) continue;
      is_confined_[tableau_.nonbasic()[column]] = 1;
      tableau_.drop_column(column);
    }
    is_confined_[label] = 1;
    tableau_.drop_row(row);
  }
}

void Face::survey(std::vector<double>& ease) {
  const std::size_t columns = tableau_.columns();
  ease.assign(is_confined_.size(), 0);
  const auto unit = static_cast<long>(mpz_sizeinbase(tableau_.determinant().get_mpz_t(), 2));
  // The share of each row's variable that one unit of each column's takes away.
  matrix::Matrix shares(tableau_.rows(), columns);
  std::vector<double> largest(columns);
  for (std::size_t row = 0; row < tableau_.rows();) {
    const Label label = tableau_.basic()[row];
    const double value = roughly(tableau_.value(row), unit);
    bool can_fall = false;

    for (std::size_t column = 0; column < columns; ++column) {
      const int sign = sgn(tableau_(row, column));
      can_fall = can_fall || sign > 0;

      shares(row, column) =
          sign > 0 && value > 0 ? roughly(tableau_(row, column), unit) / value : 0;
      largest[column] = std::max(largest[column], shares(row, column));
    }
    if (value == 0) ease[label] = kInfinity;

    if (!can_fall && value > 0 && !is_own(label)) {
      tableau_.drop_row(row);
    } else {
      ++row;
    }
  }
  for (std::size_t column = 0; column < columns; ++column) {
    ease[tableau_.nonbasic()[column]] = kInfinity;
    for (std::size_t row = 0; largest[column] > 0 && row < tableau_.rows(); ++row) {
      ease[tableau_.basic()[row]] += shares(row, column) / largest[column];
    }
  }
}

Label Face::give_up(Label label) {
  const std::size_t replies = is_confined_.size() - actions_;
  const std::size_t column = place_of(label, tableau_.nonbasic());
  tableau_.pivot(tableau_.leaving_row(column, labels_from(first_own_ == 0 ? actions_ : 0, replies)),
                 column);
  return tableau_.nonbasic()[column];
}

void Face::minimise_opponents_payoff(const Monitor& monitor) {
  // That payoff is 1 over the sum of x. The sum is at most 1, so 2 less it never reaches zero.
  std::vector<mpz_class> terms(actions_ + 1, 1);
  terms.front() = 2;
  tableau_.add_row(is_confined_.size(), terms);
  lower(tableau_.rows() - 1, monitor);
  tableau_.drop_row(tableau_.rows() - 1);
}

/// A depth-first walk over the bases of a perturbed face, whose vertices cover those of this one.
void Face::for_each_vertex(std::size_t most_bases, const Monitor& monitor,
                           const std::function<void(Strategy)>& visit) {
  const std::vector<Label> perturbed(tableau_.basic().begin(), tableau_.basic().end());
  std::unordered_set<std::vector<bool>> seen;
  const auto arrive = [&] {
    if (seen.size() > most_bases) throw TooLarge("too many ties to list every equilibrium");
    monitor.check_in();
    if (std::optional<Strategy> vertex = strategy()) visit(std::move(*vertex));
  };
  const auto basis = [&] {
    std::vector<bool> is_basic(is_confined_.size());
    for (const Label label : tableau_.basic()) is_basic[label] = true;
    return is_basic;
  };

  std::vector<std::pair<std::size_t, std::size_t>> path;
  seen.insert(basis());
  arrive();
  for (std::size_t column = 0; column < tableau_.columns() || !path.empty();) {
    if (column == tableau_.columns()) {
      tableau_.pivot(path.back().first, path.back().second);
      column = path.back().second + 1;
      path.pop_back();
      continue;
    }
    const std::size_t row = tableau_.leaving_row(column, perturbed);
    std::vector<bool> next = basis();
    next[tableau_.basic()[row]] = false;
    next[tableau_.nonbasic()[column]] = true;
    if (seen.insert(std::move(next)).second) {
      tableau_.pivot(row, column);
      path.emplace_back(row, std::exchange(column, 0));
      arrive();
    } else {
      ++column;
    }
  }
}

}  // namespace standoff::bimatrix
