#include <fmt/format.h>

#include <cmath>

#include "reports/arena/parts.hpp"
#include "reports/figures.hpp"
#include "reports/jokenpo/parts.hpp"
#include "reports/jokenpo/reports.hpp"

namespace standoff::reports {
namespace {

using jokenpo::ReplayedRound;

Figures gain_figures(const jokenpo::Replay& replay) {
  constexpr NumberFormat kGain = NumberFormat::with_sign(4);
  Figures figures{{"Per round", format_number(replay.gain_per_round.value, kGain),
                   "over " + count_of(replay.games.size(), "game", "games")}};
  if (std::isfinite(replay.gain_per_round.interval.width())) {
    figures.back().basis += fmt::format("; for players like these, 95% in {}",
                                        format_interval(replay.gain_per_round.interval, kGain));
  }
  return figures;
}

Paragraph agreement_of(const jokenpo::Replay& replay, const std::string& agent) {
  if (!replay.first_difference) {
    return {fmt::format("The predictions in the file agree with these to within {}.",
                        format_at_most(replay.largest_difference.value_or(0)))};
  }
  const ReplayedRound& round = replay.rounds[*replay.first_difference];
  return Paragraph{
      fmt::format("The predictions in the file differ from those of {}, first in round {} of "
                  "game '{}'.",
                  agent, round.number, replay.games[round.game]),
      true}
      .with_hint("If another model made them, name it, as in --agent ensemble:preset=deployed.");
}

Table accuracy_table(const jokenpo::Replay& replay) {
  std::vector<Table::Row> rows;
  const auto add = [&](std::string_view name, const jokenpo::Accuracy& accuracy) {
    Table::Row& row = rows.emplace_back(Table::Row{std::string(name), count_cell(accuracy.rounds)});
    if (accuracy.rounds > 0) row.insert(row.end(), {accuracy.hit_rate(), accuracy.mean_chance()});
    row.resize(4);
  };
  for (std::size_t at = 0; at < jokenpo::kPredictors; ++at) {
    add(jokenpo::kPredictorNames[at], replay.predictors[at]);
  }
  add("ensemble", replay.ensemble);
  return {{{"predictor"},
           {"rounds"},
           {"accuracy", NumberFormat::percent(1)},
           {"mean_chance", NumberFormat::percent(1)}},
          std::move(rows)};
}

Section rounds_section(const jokenpo::Replay& replay, std::size_t count) {
  std::vector<Column> columns{{"game"}, {"round"}, {"player"}, {"ensemble"}};
  add_prediction_columns(columns);
  std::vector<Table::Row> rows;
  for (const ReplayedRound& round : std::span(replay.rounds).first(count)) {
    rows.push_back({replay.games[round.game], round.number, std::string(name_of(round.player)),
                    std::string(name_of(round.opponent))});
    add_prediction_cells(rows.back(), round.prediction);
  }
  Section section{"Round by round", {Table(std::move(columns), std::move(rows))}};
  if (count < replay.rounds.size()) {
    section.blocks.emplace_back(
        Paragraph{fmt::format("These are the first {} rounds.", count)}.with_hint(
            "--game NAME shows one whole game, and -o FILE.csv writes them all."));
  }
  return section;
}

Table file_table_of(const jokenpo::Replay& replay) {
  std::vector<Column> columns = round_columns(Opponent::Ensemble);
  columns.insert(columns.begin(), {"game"});
  columns.insert(columns.end(), {{"level"}, {"epsilon"}});
  for (const std::string_view prefix : {"q", "ai"}) {
    for (const std::string_view move : jokenpo::kMoveNames) {
      columns.push_back({fmt::format("{}_{}", prefix, move)});
    }
  }
  columns.push_back({"ensemble_gain"});
  return {std::move(columns), replay.rounds.size(), [&replay](const Table::RowVisitor& visit) {
            for (const ReplayedRound& round : replay.rounds) {
              Table::Row row{replay.games[round.game]};
              add_round_cells(row, round.number, round.player, round.opponent, round.signals);
              const auto& [level, epsilon, q, mix, weights, gain] = round.prediction;
              row.insert(row.end(), {std::int64_t{level}, epsilon, q[0], q[1], q[2], mix[0], mix[1],
                                     mix[2], gain});
              visit(row);
            }
          }};
}

Data::Array rounds_data(const jokenpo::Replay& replay) {
  Data::Array rounds;
  for (const ReplayedRound& round : replay.rounds) {
    Data::Object data =
        round_data(Opponent::Ensemble, round.number, round.player, round.opponent, round.signals);
    data.emplace(data.begin(), "game", replay.games[round.game]);
    add_prediction_data(data, round.prediction);
    rounds.emplace_back(std::move(data));
  }
  return rounds;
}

}  // namespace

Document report_jokenpo_replay(jokenpo::Replay found, const jokenpo::Rules& rules,
                               const std::string& agent, RoundsShown shown) {
  const auto shared = std::make_shared<const jokenpo::Replay>(std::move(found));
  const jokenpo::Replay& replay = *shared;
  constexpr std::size_t kFirstRounds = 50;
  Section summary{"", {gain_figures(replay)}};
  if (replay.largest_difference) summary.blocks.emplace_back(agreement_of(replay, agent));
  if (replay.draws_moves) {
    summary.blocks.emplace_back(
        Paragraph{"The file has no ai_move, so the ensemble played moves of its own, drawn with "
                  "this seed."}
            .with_hint("--opponent recorded lets it learn from the recorded results instead."));
  }
  const Table accuracy = accuracy_table(replay);
  const Paragraph legend{
      "Exact, over the rounds in which each was present. Accuracy is how often its likeliest move "
      "came, and mean_chance what it gave the move that came. Guessing scores 33.3% in both."};
  const std::size_t count = std::min(
      replay.rounds.size(), shown == RoundsShown::All ? replay.rounds.size() : kFirstRounds);

  Document document{"replay",
                    fmt::format("Jokenpô: {}, as {} sees it", replay.source, agent),
                    {summary, {"Predictors", {accuracy, legend}}, rounds_section(replay, count)},
                    {{"game", rules.spec()},
                     {"agent", agent},
                     {"games", replay.games.size()},
                     {"ensemble_gain", replay.gain},
                     {"ensemble_gain_per_round", mean_data(replay.gain_per_round)},
                     {"largest_difference", replay.largest_difference},
                     {"predictors", records_of(accuracy)}},
                    file_table_of(replay)};
  document.data.emplace_back("rounds", rounds_data(replay));
  document.finding =
      fmt::format("Over {}, the ensemble could expect {} ({}).",
                  count_of(replay.rounds.size(), "round", "rounds"),
                  format_number(replay.gain, NumberFormat::with_sign(2)),
                  replay.draws_moves ? "with the moves that it drew" : "exact for this record");
  if (replay.games.size() == 1 && count > 0) {
    std::vector<jokenpo::Prediction> predictions;
    for (const ReplayedRound& round :
         std::span(replay.rounds).first(std::min(count, kMostRoundsDrawn)))
      predictions.push_back(round.prediction);
    document.sections[1].blocks.emplace_back(weights_chart(predictions));
  }
  document.sources = {shared};
  return document;
}

}  // namespace standoff::reports
