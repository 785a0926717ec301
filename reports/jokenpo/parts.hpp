// Pieces that the reports on jokenpô share.
#pragma once

#include "games/jokenpo/replay.hpp"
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

}  // namespace standoff::reports
