#include "solvers/bimatrix/face.hpp"

#include <algorithm>
#include <numeric>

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
std::optional<std::size_t> Face::moving_column(std::size_t row, int sign, bool is_stalled) const {
  std::optional<std::size_t> best;
  for (std::size_t column = 0; column < tableau_.columns(); ++column) {
    if (sgn(tableau_(row, column)) != sign) continue;
    if (!best || (is_stalled ? tableau_.nonbasic()[column] < tableau_.nonbasic()[*best]
                             : sign * cmp(tableau_(row, column), tableau_(row, *best)) > 0)) {
      best = column;
    }
  }
  return best;
}

void Face::lower(std::size_t row, const Monitor& monitor) {
  for (bool is_stalled = false; sgn(tableau_.value(row)) > 0;) {
    const std::optional<std::size_t> column = moving_column(row, 1, is_stalled);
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

void Face::minimise(Label label, const Monitor& monitor) {
  if (const std::size_t row = place_of(label, tableau_.basic()); row < tableau_.rows())
    lower(row, monitor);
}

void Face::maximise(Label label, const Monitor& monitor) {
  if (const std::size_t column = place_of(label, tableau_.nonbasic()); column < tableau_.columns())
    tableau_.pivot(tableau_.leaving_row(column), column);
  const std::size_t row = place_of(label, tableau_.basic());
  for (bool is_stalled = false; row < tableau_.rows();) {
    const std::optional<std::size_t> column = moving_column(row, -1, is_stalled);
    if (!column) return;
    monitor.check_in();
    const std::size_t leaving = tableau_.leaving_row(*column);
    is_stalled = sgn(tableau_.value(leaving)) == 0;
    tableau_.pivot(leaving, *column);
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

}  // namespace standoff::bimatrix
