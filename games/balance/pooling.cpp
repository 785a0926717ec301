#include <algorithm>
#include <cmath>
#include <numeric>

#include "games/balance/sampled_chart.hpp"
#include "games/common/input_error.hpp"

namespace standoff::balance {
namespace {

using bimatrix::nearest;
using matrix_game::MatrixGame;

/// Whoever asks about balance means win rates by percentages. It is 0 for other payoffs.
int sure_win_of(const MatrixGame& game) {
  const bimatrix::Payoffs& payoffs = game.model.payoffs.first;
  const bool has_rates = game.cells.has_percentages && payoffs.least() >= 0 && payoffs.most() <= 1;
  return game.cells.sure_win.value_or(has_rates ? 1 : 0);
}

/// Each row's own column, if both seats have the same actions.
std::vector<std::size_t> mirrors_of(const MatrixGame& game) {
  std::vector<std::size_t> mirrors = game.cells.mirrors;
  if (!mirrors.empty() || game.actions.first != game.actions.second) return mirrors;
  mirrors.resize(game.actions.first.size());
  std::iota(mirrors.begin(), mirrors.end(), 0);
  return mirrors;
}

class Pooler {
 public:
  Pooler(const MatrixGame& game, std::optional<double> games_per_cell)
      : game_(game),
        cells_(game.cells),
        rows_(game.model.actions(Player::First)),
        columns_(game.model.actions(Player::Second)),
        sure_win_(sure_win_of(game)),
        mirrors_(mirrors_of(game)),
        chart_{.payoffs = {rows_, columns_}, .actions = game.actions} {
    count_games(games_per_cell);
  }

  SampledChart pool() && {
    chart_.even = find_even();
    if (sure_win_ > 0) chart_.sure_win = sure_win_;
    for (std::size_t row = 0; row < rows_; ++row) {
      for (std::size_t column = 0; column < columns_; ++column)
        chart_.payoffs(row, column) = game_.model.payoffs.first(row, column);
    }
    chart_.games = counts_;
    if (chart_.even) make_symmetric(*chart_.even);
    chart_.results = find_results();
    return std::move(chart_);
  }

 private:
  struct Half {
    mpq_class payoff;
    double games = 0;
    bool is_given = false;
  };

  [[nodiscard]] bool is_given(std::size_t row, std::size_t column) const {
    return cells_.was_missing.empty() || !cells_.was_missing[row * columns_ + column];
  }

  [[nodiscard]] Half half(std::size_t row, std::size_t rival) const {
    const std::size_t column = mirrors_[rival];
    return {game_.model.payoffs.first(row, column), counts_.rows() > 0 ? counts_(row, column) : 1,
            is_given(row, column)};
  }

  /// Visits the pairs of different actions that have both of their cells.
  void for_each_pair(const std::function<void(const Half&, const Half&)>& visit) const {
    for (std::size_t row = 0; row < rows_; ++row) {
      for (std::size_t rival = 0; rival < row; ++rival) {
        const Half own = half(row, rival);
        const Half opposite = half(rival, row);
        if (own.is_given && opposite.is_given) visit(own, opposite);
      }
    }
  }

  void count_games(std::optional<double> games_per_cell) {
    if (!games_per_cell && cells_.games_played.empty()) return;
    double fewest = kInfinity;
    for (const std::optional<double>& games : cells_.games_played) {
      if (games > 0) fewest = std::min(fewest, games.value_or(0));
    }
    counts_.reshape(rows_, columns_);
    bool has_guess = false;
    for (std::size_t row = 0; row < rows_; ++row) {
      for (std::size_t column = 0; column < columns_; ++column) {
        if (!is_given(row, column)) continue;
        const std::optional<double> games =
            games_per_cell ? games_per_cell : cells_.games_played[row * columns_ + column];
        counts_(row, column) = games.value_or(std::isfinite(fewest) ? fewest : 0);
        has_guess |= !games && (mirrors_.empty() || mirrors_[row] != column);
      }
    }
    if (has_guess)
      chart_.notes.emplace_back("Cells without a count of games are given the smallest count.");
  }

  /// Empty unless the seats are alike, exactly or as far as the games can tell.
  std::optional<mpq_class> find_even() {
    // Without counts, the reader of sheets allows the same.
    constexpr double kUsualError = 0.06;
    if (mirrors_.empty()) return std::nullopt;
    const mpq_class first = half(0, 0).payoff;
    bool is_exact = true;
    double excess = 0;
    for (std::size_t row = 0; row < rows_; ++row) {
      for (std::size_t rival = 0; rival <= row; ++rival) {
        const Half own = half(row, rival);
        const Half opposite = half(rival, row);
        const mpq_class mean = (own.payoff + opposite.payoff) / 2;
        is_exact &= mean == first;
        if (sure_win_ == 0 || !own.is_given || !opposite.is_given) continue;
        const double noise =
            counts_.rows() > 0 ? 0.5 / std::sqrt(own.games + opposite.games + 1) : 0;
        excess += std::abs(nearest(mean) / sure_win_ - 0.5) - kUsualError - noise;
      }
    }
    // Win rates that agree on another point than 50% show that one seat is ahead.
    if (is_exact)
      return sure_win_ == 0 || 2 * first == sure_win_ ? std::optional(first) : std::nullopt;
    if (sure_win_ == 0) return std::nullopt;
    if (excess <= 0) return mpq_class(sure_win_) / 2;
    chart_.notes.emplace_back(
        "Opposite cells disagree by more than sampling explains, so the seats are kept apart.");
    return std::nullopt;
  }

  /// Halves that differ only by rounding, and have the same counts, tell of the same games. A few
  /// that differ may be slips of the keyboard.
  [[nodiscard]] bool were_sampled_apart(const mpq_class& even) const {
    const mpq_class rounding = mpq_class(sure_win_) / 100;
    int pairs = 0;
    int differing = 0;
    for_each_pair([&](const Half& own, const Half& opposite) {
      ++pairs;
      if (own.games != opposite.games || abs(own.payoff + opposite.payoff - 2 * even) > rounding)
        ++differing;
    });
    return 3 * differing > pairs;
  }

  void make_symmetric(const mpq_class& even) {
    const bool are_apart = were_sampled_apart(even);
    bool has_changed = false;
    for (std::size_t row = 0; row < rows_; ++row) {
      for (std::size_t rival = 0; rival < rows_; ++rival) {
        const Half own = half(row, rival);
        const Half opposite = half(rival, row);
        const double total = own.games + opposite.games;
        const mpq_class weight = total > 0 ? mpq_class(own.games) / total : mpq_class(1, 2);
        chart_.payoffs(row, rival) =
            weight * own.payoff + (1 - weight) * (2 * even - opposite.payoff);
        has_changed |= chart_.payoffs(row, rival) != own.payoff;
        if (counts_.rows() > 0)
          chart_.games(row, rival) = are_apart || own.games != opposite.games ? total : own.games;
      }
    }
    chart_.actions.second = chart_.actions.first;
    if (are_apart) {
      chart_.notes.push_back(
          "The two halves of the chart were sampled apart, and are pooled into one symmetric "
          "chart." +
          seat_advantage(even));
    } else if (has_changed) {
      chart_.notes.emplace_back(
          "Opposite cells are pooled, and mirror matches count as even, so that the chart is "
          "symmetric.");
    }
  }

  /// Pooling hides it, so it is named if it is large enough to matter.
  [[nodiscard]] std::string seat_advantage(const mpq_class& even) const {
    constexpr double kNotable = 0.02;
    double sum = 0;
    double games = 0;
    for_each_pair([&](const Half& own, const Half& opposite) {
      sum += (own.games + opposite.games) * nearest((own.payoff + opposite.payoff) / 2 - even);
      games += own.games + opposite.games;
    });
    if (sure_win_ == 0 || std::abs(sum) <= kNotable * games * sure_win_) return "";
    return fmt::format(" Before that, the row's side won {:.0f}% on average.",
                       100 * (nearest(even) + sum / games) / sure_win_);
  }

  [[nodiscard]] std::optional<Bounds> find_results() const {
    if (sure_win_ > 0) return Bounds{0, static_cast<double>(sure_win_)};
    const bimatrix::Payoffs& payoffs = game_.model.payoffs.first;
    const double top = game_.model.constant_sum == 100 ? 100 : 1;
    if (payoffs.most() > top || payoffs.least() < -1) return std::nullopt;
    return Bounds{payoffs.least() < 0 || chart_.even == 0 ? -top : 0, top};
  }

  const MatrixGame& game_;
  const matrix_game::Provenance& cells_;
  std::size_t rows_;
  std::size_t columns_;
  /// It is 0 unless the payoffs are win rates.
  int sure_win_;
  std::vector<std::size_t> mirrors_;
  /// In the file's order. A cell that was filled in has no games of its own.
  matrix::Matrix counts_;
  SampledChart chart_;
};

}  // namespace

SampledChart pool_chart(const MatrixGame& game, std::optional<double> games_per_cell) {
  return Pooler(game, games_per_cell).pool();
}

}  // namespace standoff::balance
