#include "reports/jokenpo/parts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "reports/arena/parts.hpp"
#include "reports/figures.hpp"

namespace standoff::reports {
namespace {

std::string move_key_of(Opponent kind) {
  return kind == Opponent::Ensemble ? "ai_move" : "opponent_move";
}

Data keyed_by(std::span<const std::string_view> names, std::span<const double> numbers) {
  Data::Object members;
  for (std::size_t at = 0; at < names.size(); ++at) members.emplace_back(names[at], numbers[at]);
  return members;
}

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

Data per_move_data(const jokenpo::PerMove& numbers) {
  return keyed_by(jokenpo::kMoveNames, numbers);
}

Data per_predictor_data(const jokenpo::PerPredictor& numbers) {
  return keyed_by(jokenpo::kPredictorNames, numbers);
}

Data mean_data(const statistics::Estimate& estimate) {
  return Data::Object{{"mean", estimate.value}, {"interval", interval_data(estimate.interval)}};
}

Figure estimate_figure(std::string label, const statistics::Estimate& estimate, NumberFormat format,
                       std::string_view what) {
  return {std::move(label), format_number(estimate.value, format),
          fmt::format("{}; estimate, 95% in {}", what, format_interval(estimate.interval, format))};
}

Data::Object round_data(Opponent kind, std::int64_t number, jokenpo::Move player,
                        jokenpo::Move opponent, const jokenpo::Signals& signals) {
  Data::Object round{{"round", number},
                     {"player_move", std::string(name_of(player))},
                     {move_key_of(kind), std::string(name_of(opponent))}};
  if (signals == jokenpo::Signals()) return round;
  round.emplace_back("signals", Data::Object{{"decision_ms", signals.decision_ms},
                                             {"hover_ms", per_move_data(signals.hover_ms)},
                                             {"switches", signals.switches},
                                             {"path_px", signals.path_px}});
  return round;
}

void add_prediction_data(Data::Object& round, const jokenpo::Prediction& prediction) {
  round.insert(round.end(), {{"level", prediction.level},
                             {"epsilon", prediction.epsilon},
                             {"q", per_move_data(prediction.q)},
                             {"ai_dist", per_move_data(prediction.mix)},
                             {"weights", per_predictor_data(prediction.weights)},
                             {"ensemble_gain", prediction.gain}});
}

std::vector<Column> round_columns(Opponent kind) {
  return {{"round"},         {"player_move"},    {move_key_of(kind)},   {"decision_ms"},
          {"hover_rock_ms"}, {"hover_paper_ms"}, {"hover_scissors_ms"}, {"switches"},
          {"path_px"}};
}

void add_round_cells(Table::Row& row, std::int64_t number, jokenpo::Move player,
                     jokenpo::Move opponent, const jokenpo::Signals& signals) {
  row.insert(row.end(), {number, std::string(name_of(player)), std::string(name_of(opponent)),
                         signals.decision_ms, signals.hover_ms[0], signals.hover_ms[1],
                         signals.hover_ms[2], signals.switches, signals.path_px});
}

Table sequence_table(const jokenpo::Moves& moves) {
  std::vector<Table::Row> rows;
  for (const jokenpo::Move move : moves) {
    rows.push_back({std::ssize(rows) + 1, std::string(name_of(move))});
  }
  return {{{"round"}, {"move"}}, std::move(rows)};
}

void add_prediction_columns(std::vector<Column>& columns) {
  columns.push_back({"level"});
  for (const std::string_view name : jokenpo::kMoveNames) {
    columns.push_back({fmt::format("q {}", name), NumberFormat::percent(1)});
  }
  columns.push_back({"ensemble's gain", NumberFormat::with_sign(3)});
}

void add_prediction_cells(Table::Row& row, const jokenpo::Prediction& prediction) {
  row.insert(row.end(), {std::int64_t{prediction.level}, prediction.q[0], prediction.q[1],
                         prediction.q[2], prediction.gain});
}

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
  for (const jokenpo::BudgetOutcome& outcome : trade_off.budgets) {
    plot.positions.names.push_back(std::isfinite(outcome.budget) ? format_shortest(outcome.budget)
                                                                 : "none");
    auto line = plot.lines.begin();
    line->readings.push_back({outcome.payoff.exploited.value, outcome.payoff.exploited.interval});
    for (const auto& [gain, interval] : outcome.payoff.gains)
      (++line)->readings.push_back({gain, interval});
  }
  return {
      "What a budget saves, and what it costs", plot,
      "With a budget, the ensemble risks only so much beyond what it has gained. Estimates, with "
      "their 95% intervals.",
      Chart::Numbers::Nearby};
}

}  // namespace standoff::reports
