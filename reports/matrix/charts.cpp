#include "reports/matrix/charts.hpp"
#include "games/common/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <tuple>

#include "reports/matrix/parts.hpp"

namespace standoff::reports {
namespace {

using matrix_game::Both;

constexpr std::size_t kMostActionsDrawn = 12;
constexpr std::size_t kMostEquilibriaDrawn = 16;
constexpr const char* kOnlyMostUsed = " Only the most used actions are shown.";

/// In full if that is short.
std::string payoff_text(double payoff) {
  constexpr std::size_t kLongest = 8;
  const std::string text = fmt::format("{:.7g}", payoff + 0.0);
  return text.size() <= kLongest ? text : fmt::format("{:.4g}", payoff);
}

class MatrixPictures {
 public:
  MatrixPictures(const matrix_game::MatrixGame& game, const matrix_game::Solution& solution)
      : game_(game),
        seat_(solution.request.seat),
        equilibria_(std::span(solution.equilibria)
                        .first(std::min(solution.equilibria.size(), kMostEquilibriaDrawn))),
        basis_(solution.is_exact() ? "Exact, rounded." : "Proven to within the gap."),
        shown_{most_used(Player::First), most_used(Player::Second)} {
    if (equilibria_.size() < solution.equilibria.size()) {
      basis_ += fmt::format(" These are the first {} of {} equilibria.", equilibria_.size(),
                            with_commas(solution.equilibria.size()));
    }
    if (!matrix_parts::has_win_rates(game)) return;
    for (const Player player : bimatrix::kPlayers) {
      std::ranges::stable_sort(shown_[player], std::greater(), [&](std::size_t action) {
        return std::tie(solution.action_payoffs[player][action],
                        equilibria_[0].strategies[player][action]);
      });
    }
  }

  [[nodiscard]] Chart win_rates(int sure_win) const {
    const HeatMap map =
        matchup_map(action_axis(Player::First), action_axis(Player::Second), sure_win / 2.0,
                    sure_win, [&](std::size_t row, std::size_t column) {
                      return bimatrix::nearest(
                          game_.model.payoffs.first(shown_.first[row], shown_.second[column]));
                    });
    return {"How often the row beats the column", map,
            fmt::format("As given, rounded, with the strongest first.{}",
                        map.cells.size() == game_.model.payoffs.first.size() ? "" : kOnlyMostUsed)};
  }

  [[nodiscard]] Chart payoffs() const {
    HeatMap map{{action_axis(Player::First), action_axis(Player::Second)}};
    // In a zero-sum game the other payoff goes without saying.
    const bool shows_both = game_.model.constant_sum != 0;
    const bool plays_all = are_all_played();
    double reach = 0;
    for (std::size_t row = 0; row < shown_.first.size(); ++row) {
      for (std::size_t column = 0; column < shown_.second.size(); ++column) {
        const Both<std::size_t> pair{shown_.first[row], shown_.second[column]};
        const Both<double> pays{
            bimatrix::nearest(game_.model.payoffs.first(pair.first, pair.second)),
            bimatrix::nearest(game_.model.payoffs.second(pair.second, pair.first))};
        map.at(row, column) = {
            .value = pays[seat_],
            .text = shows_both ? payoff_text(pays.first) + ", " + payoff_text(pays.second)
                               : payoff_text(pays[seat_]),
            .is_outlined = !plays_all && is_played(pair)};
        reach = std::max(reach, std::abs(pays[seat_]));
      }
    }
    map.scale = {"payoff of " + game_.players[seat_], format_up_to(reach)};
    const bool is_whole = map.cells.size() == game_.model.payoffs.first.size();
    const std::string where = equilibria_.size() == 1 ? "the equilibrium"
                              : has_pure()            ? "a pure equilibrium"
                                                      : "the first equilibrium";
    return Chart{"The payoffs of " + (shows_both ? "both players" : game_.players[seat_]), map,
                 fmt::format("As given, with long numbers rounded.{}{}",
                             shows_both ? " The row's payoff comes first." : "",
                             is_whole ? "" : kOnlyMostUsed)}
        .read_as(
            fmt::format("{} pairs are played in {}.", plays_all ? "All these" : "Outlined", where));
  }

  [[nodiscard]] Chart mixes(Player player, const std::string& who) const {
    const NumberAxis scale{
        "probability", NumberFormat::percent(equilibria_.size() == 1 ? 1 : 0), {1}};
    const NameAxis actions{"action", action_axis(player).names};
    HeatMap map{{NameAxis::counting("equilibrium", 1, equilibria_.size()), actions}, scale};
    RangePlot bars{.axis = scale, .subject = "action", .has_bars = true};
    for (std::size_t column = 0; column < actions.names.size(); ++column) {
      for (std::size_t row = 0; row < equilibria_.size(); ++row) {
        map.at(row, column) = {chance_of(row, player, shown_[player][column])};
      }
      bars.rows.push_back(
          {actions.names[column], {{chance_of(0, player, shown_[player][column])}}});
    }
    return {fmt::format("How {} plays", who), equilibria_.size() == 1 ? Plot(bars) : Plot(map),
            basis_ + (actions.names.size() < game_.actions[player].size() ? kOnlyMostUsed : ""),
            Chart::Numbers::Nearby};
  }

 private:
  [[nodiscard]] double chance_of(std::size_t equilibrium, Player player, std::size_t action) const {
    return bimatrix::nearest(equilibria_[equilibrium].strategies[player][action]);
  }

  [[nodiscard]] std::vector<std::size_t> most_used(Player player) const {
    // Above zero, so that unused actions fill any room that is left.
    std::vector<double> use(game_.actions[player].size(), 1e-300);
    for (std::size_t equilibrium = 0; equilibrium < equilibria_.size(); ++equilibrium) {
      for (std::size_t action = 0; action < use.size(); ++action)
        use[action] += chance_of(equilibrium, player, action);
    }
    return places_of_largest(use, kMostActionsDrawn);
  }

  [[nodiscard]] NameAxis action_axis(Player player) const {
    NameAxis axis{game_.players[player], {}};
    for (const std::size_t action : shown_[player])
      axis.names.push_back(game_.actions[player][action]);
    return axis;
  }

  static bool is_pure(const matrix_game::Equilibrium& equilibrium) {
    return std::ranges::count(equilibrium.strategies.first, 1) +
               std::ranges::count(equilibrium.strategies.second, 1) ==
           2;
  }

  [[nodiscard]] bool has_pure() const { return std::ranges::any_of(equilibria_, is_pure); }

  [[nodiscard]] bool is_played(Both<std::size_t> pair) const {
    const auto plays = [&](const matrix_game::Equilibrium& equilibrium) {
      return equilibrium.strategies.first[pair.first] > 0 &&
             equilibrium.strategies.second[pair.second] > 0;
    };
    if (!has_pure()) return plays(equilibria_.front());
    return std::ranges::any_of(equilibria_, [&](const auto& equilibrium) {
      return is_pure(equilibrium) && plays(equilibrium);
    });
  }

  [[nodiscard]] bool are_all_played() const {
    return std::ranges::all_of(shown_.first, [&](std::size_t row) {
      return std::ranges::all_of(shown_.second,
                                 [&](std::size_t column) { return is_played({row, column}); });
    });
  }

  const matrix_game::MatrixGame& game_;
  Player seat_;
  std::span<const matrix_game::Equilibrium> equilibria_;
  std::string basis_;
  Both<std::vector<std::size_t>> shown_;
};

}  // namespace

Section matrix_pictures(const matrix_game::MatrixGame& game,
                        const matrix_game::Solution& solution) {
  const MatrixPictures pictures(game, solution);
  const Player seat = solution.request.seat;
  const bool has_rates = matrix_parts::has_win_rates(game);
  Section section{
      "", {has_rates ? pictures.win_rates(game.cells.sure_win.value_or(1)) : pictures.payoffs()}};
  if (has_rates && matrix_parts::play_alike(game, solution)) {
    section.blocks.emplace_back(pictures.mixes(seat, "each side"));
    return section;
  }
  for (const Player player : {seat, other(seat)})
    section.blocks.emplace_back(pictures.mixes(player, game.players[player]));
  return section;
}

HeatMap matchup_map(NameAxis rows, NameAxis columns, double even, std::optional<int> sure_win,
                    const std::function<double(std::size_t, std::size_t)>& payoff) {
  HeatMap map{{std::move(rows), std::move(columns)}};
  const double unit = sure_win ? *sure_win / 100.0 : 1;
  double reach = 0;
  for (std::size_t row = 0; row < map.rows.names.size(); ++row) {
    for (std::size_t column = 0; column < map.columns.names.size(); ++column) {
      const double own = payoff(row, column);
      const double lead = (own - even) / unit;
      // Halves go to the even number, so that opposite cells still sum to 100%.
      const double percent = std::nearbyint(std::round(own / unit * 1e6) / 1e6);
      map.at(row, column) = {.value = lead,
                             .text = sure_win ? fmt::format("{:.0f}%", percent) : payoff_text(own)};
      reach = std::max(reach, std::abs(lead));
    }
  }
  if (reach == 0) reach = 1;
  map.scale = {
      sure_win ? "points by which the row is above even" : "by how much the row is above even",
      NumberFormat::with_sign(sure_win ? 1 : format_up_to(reach).decimals)};
  map.shades = {-reach, reach};
  return map;
}

}  // namespace standoff::reports
