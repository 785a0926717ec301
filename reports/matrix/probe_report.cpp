#include "reports/matrix/probe_report.hpp"

#include <fmt/format.h>

#include "reports/arena/exploitability_parts.hpp"
#include "reports/arena/parts.hpp"
#include "reports/matrix/parts.hpp"
#include "reports/tabular/parts.hpp"

namespace standoff::reports {

Document report_matrix_probe(const matrix_game::MatrixGame& game, const arena::Entrant& agent,
                             std::uint64_t seed, const matrix_game::Probe& probe) {
  using namespace matrix_parts;
  const matrix_game::Exploitation& observed = probe.observed;
  const Player seat = observed.seat;
  const bool has_value = game.model.constant_sum.has_value();
  const std::string& reply = game.actions[other(seat)][probe.reply];
  const std::uint64_t games = probe.score.total.payoffs.count;

  Figures figures = exploitability_figures(probe.exploitability);
  figures.push_back({"Response", reply, "the reply that is worst for the moves that were seen"});
  figures.push_back(figure_of(has_value ? "Value" : "Security level", observed.security_level,
                              "the best worst case of any mix"));
  Document document = begin_document(
      "exploit", game, fmt::format("{} as {}", agent.label, game.players[seat]), figures);
  document.sections.front().blocks.emplace_back(Paragraph{fmt::format(
      "The agent was watched for {}, and then met that reply in as many fresh ones, starting "
      "afresh after every {}. If it reacts to its opponent, a better response may exist.",
      count_of(games, "game", "games"), count_of(probe.match_length, "game", "games"))});

  const std::vector<Column> columns{{"action"}, {"frequency", NumberFormat::fixed(4)}};
  std::vector<Table::Row> rows;
  for (std::size_t action = 0; action < observed.strategy.size(); ++action) {
    rows.push_back({game.actions[seat][action], bimatrix::nearest(observed.strategy[action])});
  }
  document.main_table = Table(columns, rows);
  document.finding = fmt::format("Against {}, the reply {} gains {}.", agent.label, reply,
                                 exploitability_in_words(probe.exploitability));
  document.sections.push_back({"How it answered uniform play", {}});
  add_excerpt(document.sections.back(), columns, std::move(rows), observed.strategy.size());

  document.data.insert(
      document.data.end(),
      {{"agent", agent.label},
       {"seat", seat_number(seat)},
       {"seed", seed},
       {"exploitability", exploitability_data(probe.exploitability)},
       {has_value ? "value" : "security_level", observed.security_level.estimate()},
       {"strategy", strategy_data(game, seat, observed.strategy, Notation::Decimal)},
       {"best_response", game.actions[other(seat)][observed.best_response()]},
       {"sampling", Data::Object{{"learning_games", games},
                                 {"fresh_games", games},
                                 {"match_length", probe.match_length},
                                 {"response", reply}}}});
  add_forfeits(document, {&agent, 1}, {&probe.score.total, 1});
  return document;
}

}  // namespace standoff::reports
