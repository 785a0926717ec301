#include "reports/jokenpo/charts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "reports/arena/parts.hpp"

namespace standoff::reports {
namespace {

NameAxis round_axis(std::size_t rounds) {
  return NameAxis::counting("round", 1, std::min(rounds, kMostRoundsDrawn));
}

/// Each of `rounds` has `weights`.
HeatMap weights_map(const auto& rounds) {
  HeatMap map{{{"predictor", {jokenpo::kPredictorNames.begin(), jokenpo::kPredictorNames.end()}},
               round_axis(rounds.size())},
              {"share of the ensemble's weight", NumberFormat::percent(0)},
              Bounds{0, 0.5}};
  for (std::size_t predictor = 0; predictor < jokenpo::kPredictors; ++predictor) {
    for (std::size_t round = 0; round < map.columns.names.size(); ++round) {
      map.at(predictor, round) = {rounds[round].weights[predictor]};
    }
  }
  return map;
}

}  // namespace

Chart gain_by_round_chart(std::span<const NamedAttack> attacks) {
  LinePlot plot{round_axis(attacks.front().attack.rounds.size()),
                {"the exploiter's expected payoff in the round", NumberFormat::fixed(3), {0, 1}}};
  for (const auto& [name, attack] : attacks) {
    plot.lines.push_back({name, {}});
    for (const auto& round : std::span(attack.rounds).first(plot.positions.names.size())) {
      plot.lines.back().readings.push_back({round.gain, round.interval});
    }
  }
  return Chart{"The exploiter's gain, round by round", plot,
               "1 is a sure win. Estimates from fresh games, with their 95% intervals."}
      .read_as("A narrow one is hidden by its line.");
}

Chart attack_weights_chart(const NamedAttack& attack) {
  return {"Which predictors the ensemble trusts, against " + attack.name,
          weights_map(attack.attack.rounds),
          fmt::format("Means over {}: estimates, each within {} points with 95% confidence.",
                      count_of(attack.attack.games, "fresh game", "fresh games"),
                      format_at_most(100 * attack.attack.margin_of_shares()))};
}

Chart weights_chart(std::span<const jokenpo::Prediction> rounds) {
  return {"Which predictors the ensemble trusts", weights_map(rounds), "Exact for this game."};
}

Chart sequence_chart(std::span<const jokenpo::Move> moves) {
  TileMap tiles{{jokenpo::kMoveNames.begin(), jokenpo::kMoveNames.end()}, {}};
  for (const jokenpo::Move move : moves.first(std::min(moves.size(), 2 * kMostRoundsDrawn))) {
    tiles.sequence.push_back(index_of(move));
  }
  return {"The moves in order, ten rounds to a line", tiles, "", Chart::Numbers::Nearby};
}

Chart leaks_chart(const jokenpo::Leaks& leaks) {
  RangePlot plot{.axis = {"change in the exploiter's gain per game", NumberFormat::with_sign(2)},
                 .subject = "switched off",
                 .has_bars = true};
  for (const jokenpo::Leak& leak : leaks.parts) {
    plot.rows.push_back({leak.part, {{leak.change.value, leak.change.interval}}});
  }
  return {"Without each part of the ensemble", plot,
          "A bar to the left is a part that leaks. Estimates, with their 95% intervals.",
          Chart::Numbers::Nearby};
}

Chart trade_off_chart(const jokenpo::TradeOff& trade_off) {
  LinePlot plot{{"budget (not to scale)", {}},
                {"payoff per game", NumberFormat::fixed(2), {0}},
                {{"an exploiter's gain", {}}}};
  for (const std::string_view player : jokenpo::kSimplePlayers) {
    plot.lines.push_back({fmt::format("the ensemble's gain against {}", player), {}});
  }
  for (const jokenpo::BudgetOutcome& outcome : trade_off.outcomes) {
    plot.positions.names.push_back(std::isfinite(outcome.budget) ? format_shortest(outcome.budget)
                                                                 : "none");
    auto line = plot.lines.begin();
    line->readings.push_back({outcome.exploited.value, outcome.exploited.interval});
    for (const auto& [gain, interval] : outcome.gains)
      (++line)->readings.push_back({gain, interval});
  }
  return {
      "What a budget saves, and what it costs", plot,
      "With a budget, the ensemble risks only so much beyond what it has gained. Estimates, with "
      "their 95% intervals.",
      Chart::Numbers::Nearby};
}

}  // namespace standoff::reports
