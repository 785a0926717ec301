#include "solvers/matrix/roles.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "solvers/lp/program.hpp"

namespace standoff::matrix {
namespace {

/// A share that is this near to 0 or 1 is taken for it.
constexpr double kLeastShare = 1e-9;

}  // namespace

const std::array<std::vector<Role>, 2>& RoleFinder::find(
    const Matrix& game, std::array<std::span<const double>, 2> strategies, double tie) {
  tie_ = tie;
  merge_ties(game);
  swap_seats(sides_[0].game, sides_[1].game);
  for (std::size_t seat = 0; seat < 2; ++seat) {
    Side& side = sides_[seat];
    roles_[seat].assign(side.game.rows(), {.share = {1, 0}});
    side.value = secured_by(seat, strategies[seat]);
    side.is_solved = side.optimum.solve(side.game);
    side.has_ties = !side.is_solved || side.optimum.may_tie(side.optimum.in_tableau_units(4 * tie));
  }
  // Each strategy that is found spares the searches whose answers it gives away.
  for (std::size_t seat = 0; seat < 2; ++seat) take(seat, strategies[seat]);
  for (std::size_t seat = 0; seat < 2; ++seat) seek_shares(seat);
  for (std::size_t seat = 0; seat < 2; ++seat) seek_shortfalls(seat);
  for (std::vector<Role>& roles : roles_) {
    for (Role& role : roles) {
      if (role.shortfall > 0) role.share = {0, 0};
    }
  }
  return roles_;
}

/// Pivots on mere rounding errors would lead the simplex method astray.
void RoleFinder::merge_ties(const Matrix& game) {
  levels_.assign(game.entries().begin(), game.entries().end());
  std::ranges::sort(levels_);
  const auto rest = std::ranges::unique(
      levels_, [&](double level, double entry) { return std::abs(entry - level) <= tie_; });
  levels_.erase(rest.begin(), rest.end());
  Matrix& merged = sides_[0].game;
  merged.reshape(game.rows(), game.columns());
  for (std::size_t row = 0; row < game.rows(); ++row) {
    for (std::size_t column = 0; column < game.columns(); ++column)
      merged(row, column) = std::ranges::upper_bound(levels_, game(row, column))[-1];
  }
}

double RoleFinder::secured_by(std::size_t seat, std::span<const double> strategy) {
  const Matrix& game = sides_[seat].game;
  earned_.assign(game.columns(), 0);
  for (std::size_t row = 0; row < game.rows(); ++row) {
    for (std::size_t column = 0; strategy[row] > 0 && column < game.columns(); ++column)
      earned_[column] += strategy[row] * game(row, column);
  }
  return std::ranges::min(earned_);
}

void RoleFinder::take(std::size_t seat, std::span<const double> strategy) {
  // A strategy that is optimal only within a tie can win many ties against some replies.
  constexpr double kMargin = 1000;
  const double secured = secured_by(seat, strategy);
  for (std::size_t action = 0; action < strategy.size(); ++action) {
    double share = strategy[action] < kLeastShare ? 0 : strategy[action];
    if (share > 1 - kLeastShare) share = 1;
    Bounds& range = roles_[seat][action].share;
    range = {std::min(range.lower, share), std::max(range.upper, share)};
  }
  for (std::size_t reply = 0; Role & role : roles_[1 - seat]) {
    const double loss = earned_[reply++] - secured;
    if (loss > kMargin * tie_) role.shortfall = std::max(role.shortfall, loss);
  }
}

void RoleFinder::seek_shares(std::size_t seat) {
  for (std::size_t action = 0; sides_[seat].has_ties && action < roles_[seat].size(); ++action) {
    const Role& role = roles_[seat][action];
    for (const double direction : {1.0, -1.0}) {
      if (role.shortfall > 0 || (direction > 0 ? role.share.upper == 1 : role.share.lower == 0))
        continue;
      score_.assign(roles_[seat].size(), 0);
      score_[action] = direction;
      seek(seat);
    }
  }
}

void RoleFinder::seek_shortfalls(std::size_t seat) {
  const Matrix& game = sides_[seat].game;
  const double range = levels_.back() - levels_.front();
  for (std::size_t reply = 0; sides_[seat].has_ties && reply < game.columns(); ++reply) {
    const Role& role = roles_[1 - seat][reply];
    if (range == 0 || (role.shortfall == 0 && role.share.upper > 0)) continue;
    score_.resize(game.rows());
    for (std::size_t row = 0; row < game.rows(); ++row)
      score_[row] = (game(row, reply) - game(0, reply)) / range;
    seek(seat);
  }
}

void RoleFinder::seek(std::size_t seat) {
  constexpr std::size_t kSlowGame = 256;
  if (sides_[seat].game.entries().size() > kSlowGame) monitor_.check_in();
  if (seek_by_simplex(seat) || seek_by_glpk(seat)) take(seat, vertex_);
}

bool RoleFinder::seek_by_simplex(std::size_t seat) {
  constexpr double kSlack = 16;
  const Side& side = sides_[seat];
  walker_ = side.optimum;
  if (!side.is_solved || !walker_.prefer(score_, walker_.in_tableau_units(4 * tie_))) return false;
  vertex_.assign(score_.size(), 0);
  walker_.for_each_row(
      [&](std::size_t row, double weight) { vertex_[row] = std::max(0.0, weight); });
  const double total = std::accumulate(vertex_.begin(), vertex_.end(), 0.0);
  if (total <= 0) return false;
  for (double& share : vertex_) share /= total;
  return secured_by(seat, vertex_) >= side.value - kSlack * tie_;
}

bool RoleFinder::seek_by_glpk(std::size_t seat) {
  const Side& side = sides_[seat];
  const double range = std::max(levels_.back() - levels_.front(), tie_);
  lp::Program<double> program;
  program.rows.resize(side.game.columns());
  program.rows.push_back({.bound = 1, .is_equation = true});
  for (std::size_t row = 0; row < side.game.rows(); ++row) {
    program.add({.gain = score_[row]});
    program.rows.back().terms.emplace_back(row, 1);
    for (std::size_t column = 0; column < side.game.columns(); ++column)
      program.rows[column].terms.emplace_back(row, (side.value - side.game(row, column)) / range);
  }
  const std::optional<lp::Solution<double>> solution = lp::solve(program, monitor_);
  if (solution) vertex_ = solution->values;
  return solution.has_value();
}

}  // namespace standoff::matrix
