// Pieces that the reports on jokenpô share.
#pragma once

#include <span>
#include <string>

#include "games/jokenpo/exploit/exploit.hpp"
#include "games/jokenpo/replay.hpp"
#include "reports/chart.hpp"
#include "reports/document.hpp"

namespace standoff::reports {

/// Objects keyed by the moves' or the predictors' names.
Data per_move_data(const jokenpo::PerMove& numbers);
Data per_predictor_data(const jokenpo::PerPredictor& numbers);

/// `mean` and `interval`.
Data mean_data(const statistics::Estimate& estimate);

/// Its basis is `what`, and then the interval.
Figure estimate_figure(std::string label, const statistics::Estimate& estimate, NumberFormat format,
                       std::string_view what);

/// The moves of the ensemble are called ai_move, as in traces; any other's, opponent_move.
enum class Opponent : bool { Other, Ensemble };

/// One round, with the keys of a trace.
Data::Object round_data(Opponent kind, std::int64_t number, jokenpo::Move player,
                        jokenpo::Move opponent, const jokenpo::Signals& signals);
void add_prediction_data(Data::Object& round, const jokenpo::Prediction& prediction);

/// The same as columns that `replay` reads.
std::vector<Column> round_columns(Opponent kind);
void add_round_cells(Table::Row& row, std::int64_t number, jokenpo::Move player,
                     jokenpo::Move opponent, const jokenpo::Signals& signals);

/// With the columns round and move, so that it is also an agent's table.
Table sequence_table(const jokenpo::Moves& moves);

/// For the screen: the level, q, and the ensemble's expected gain.
void add_prediction_columns(std::vector<Column>& columns);
void add_prediction_cells(Table::Row& row, const jokenpo::Prediction& prediction);

// Pictures of jokenpô. Those over the rounds show only the first ones of a long game.

inline constexpr std::size_t kMostRoundsDrawn = 60;

struct NamedAttack {
  std::string name;
  const jokenpo::Attack& attack;
};

Chart gain_by_round_chart(std::span<const NamedAttack> attacks);
Chart attack_weights_chart(const NamedAttack& attack);
/// Of one game.
Chart weights_chart(std::span<const jokenpo::Prediction> rounds);
Chart sequence_chart(std::span<const jokenpo::Move> moves);
Chart leaks_chart(const jokenpo::Leaks& leaks);
Chart trade_off_chart(const jokenpo::TradeOff& trade_off);

}  // namespace standoff::reports
