#include "reports/jokenpo/parts.hpp"

#include <fmt/format.h>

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

}  // namespace standoff::reports
