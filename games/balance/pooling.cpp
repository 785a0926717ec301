#include <algorithm>
#include <cmath>
#include <numeric>

#include "games/balance/sampled_chart.hpp"
#include "games/common/input_error.hpp"

namespace standoff::balance {
namespace {

using bimatrix::nearest;
using matrix_game::MatrixGame;

class Pooler {
 public:
  Pooler(const MatrixGame& game, std::optional<double> games_per_cell)
      : game_(game),
        cells_(game.cells),
        rows_(game.model.actions(Player::First)),
        columns_(game.model.actions(Player::Second)),
        sure_win_(cells_.sure_win.value_or(0)),
        chart_{.payoffs = {rows_, columns_}, .actions = game.actions} {
    count_games(games_per_cell);
  }

  SampledChart pool() && {
    chart_.even = find_even();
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
    const std::size_t column = cells_.mirrors[rival];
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
        has_guess |= !games && (cells_.mirrors.empty() || cells_.mirrors[row] != column);
      }
    }
    if (has_guess)
      chart_.notes.emplace_back("Cells without a count of games are given the smallest count.");
  }

  /// Empty unless the seats are alike, exactly or as far as the games can tell.
  std::optional<mpq_class> find_even() {
    // Without counts, the reader of sheets allows the same.
    constexpr double kUsualError = 0.06;
    if (cells_.mirrors.empty()) return std::nullopt;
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
    if (is_exact) return first;
    if (sure_win_ == 0) return std::nullopt;
    if (excess <= 0) return mpq_class(sure_win_) / 2;
    chart_.notes.emplace_back(
        "Opposite cells disagree by more than sampling explains, so the seats are kept apart.");
    return std::nullopt;
  }

  /// Halves that differ only by rounding, and have the same counts, tell of the same games.
  [[nodiscard]] bool were_sampled_apart(const mpq_class& even) const {
    const mpq_class rounding = mpq_class(sure_win_) / 100;
    bool differ = false;
    for_each_pair([&](const Half& own, const Half& opposite) {
      differ |=
          own.games != opposite.games || abs(own.payoff + opposite.payoff - 2 * even) > rounding;
    });
    return differ;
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
          chart_.games(row, rival) = are_apart ? total : std::max(own.games, opposite.games);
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
  /// In the file's order. A cell that was filled in has no games of its own.
  matrix::Matrix counts_;
  SampledChart chart_;
};

}  // namespace

SampledChart pool_chart(const MatrixGame& game, std::optional<double> games_per_cell) {
  return Pooler(game, games_per_cell).pool();
}

}  // namespace standoff::balance
