#include <fmt/format.h>

#include "games/common/text.hpp"
#include "reports/jokenpo/parts.hpp"
#include "reports/jokenpo/reports.hpp"

namespace standoff::reports {
namespace {

using jokenpo::Showing;
using jokenpo::ShownRound;

std::string describe_signals(const jokenpo::Signals& signals) {
  std::vector<std::string> parts;
  if (signals.decision_ms != jokenpo::Signals().decision_ms) {
    parts.push_back(fmt::format("{:.0f} ms", signals.decision_ms));
  }
  if (signals.hover_ms != jokenpo::PerMove{}) {
    parts.push_back(fmt::format("hovers over {}", name_of(jokenpo::largest_of(signals.hover_ms))));
  }
  if (signals.switches > 0) parts.push_back(fmt::format("{:g} switches", signals.switches));
  if (signals.path_px > 0) parts.push_back(fmt::format("{:.0f} px", signals.path_px));
  return joined(parts, ", ");
}

Table screen_table_of(const Showing& showing) {
  const bool has_signals = std::ranges::any_of(showing.rounds, [](const ShownRound& round) {
    return round.player.signals != jokenpo::Signals();
  });
  std::vector<Column> columns{
      {"round"}, {showing.player}, {showing.opponent}, {"lead", NumberFormat::with_sign(0)}};
  if (showing.rounds.front().prediction) add_prediction_columns(columns);
  if (has_signals) columns.push_back({"signals"});
  std::vector<Table::Row> rows;
  for (const ShownRound& round : showing.rounds) {
    Table::Row row{std::ssize(rows) + 1, std::string(name_of(round.player.move)),
                   std::string(name_of(round.opponent.move)), static_cast<double>(round.lead)};
    if (round.prediction) add_prediction_cells(row, *round.prediction);
    if (has_signals) row.emplace_back(describe_signals(round.player.signals));
    rows.push_back(std::move(row));
  }
  return {std::move(columns), std::move(rows)};
}

std::string outcome_of(const Showing& showing) {
  const auto [draws, wins, losses] = showing.results;
  const std::string& winner = showing.payoff > 0 ? showing.player : showing.opponent;
  if (std::ssize(showing.rounds) < showing.rules.rounds || showing.payoff != wins - losses) {
    return showing.payoff == 0 ? "Both forfeit." : winner + " wins by forfeit.";
  }
  return fmt::format("{}, {} to {} with {} drawn.",
                     showing.payoff == 0 ? "The game is a draw" : winner + " wins",
                     std::max(wins, losses), std::min(wins, losses), draws);
}

}  // namespace

Document report_showing(const Showing& showing) {
  const bool has_predictions = !showing.rounds.empty() && showing.rounds.front().prediction;
  const Opponent kind = has_predictions ? Opponent::Ensemble : Opponent::Other;
  Data::Array rounds;
  std::vector<Table::Row> rows;
  for (const auto& [player, opponent, lead, prediction] : showing.rounds) {
    const std::int64_t number = std::ssize(rows) + 1;
    Data::Object round = round_data(kind, number, player.move, opponent.move, player.signals);
    if (prediction) add_prediction_data(round, *prediction);
    rounds.emplace_back(std::move(round));
    add_round_cells(rows.emplace_back(), number, player.move, opponent.move, player.signals);
  }

  Section section{"", {}};
  std::vector<jokenpo::Prediction> predictions;
  for (const ShownRound& round : showing.rounds) {
    if (round.prediction) predictions.push_back(*round.prediction);
  }
  if (has_predictions) section.blocks.emplace_back(weights_chart(predictions));
  if (!showing.rounds.empty()) section.blocks.emplace_back(screen_table_of(showing));
  if (has_predictions) {
    section.blocks.emplace_back(Paragraph{
        fmt::format("q is what the ensemble expected of {}, and its gain is what it could expect "
                    "from the move that came. Both are exact.",
                    showing.player)});
  }
  const auto [draws, wins, losses] = showing.results;
  return {"play",
          fmt::format("{}: {} against {}", showing.rules.title(), showing.player, showing.opponent),
          {std::move(section)},
          {{"game", showing.rules.spec()},
           {"player", showing.player},
           {"opponent", showing.opponent},
           {"wins", wins},
           {"draws", draws},
           {"losses", losses},
           {"payoff", showing.payoff},
           {"rounds", std::move(rounds)}},
          Table(round_columns(kind), std::move(rows)),
          outcome_of(showing)};
}

}  // namespace standoff::reports
