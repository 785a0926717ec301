#include <fmt/format.h>

#include "reports/arena/parts.hpp"
#include "reports/matrix/parts.hpp"
#include "reports/matrix/reports.hpp"

namespace standoff::reports {

Document report_matrix_play(const matrix_game::MatrixGame& game, const arena::PlayedGame& played) {
  std::vector<Table::Row> rows;
  Data::Array actions;
  std::optional<std::string> winner;
  const arena::GameResult& result = played.result;
  const bool has_forfeit = !result.forfeits.empty();
  for (std::size_t seat = 0; seat < played.players.size(); ++seat) {
    const bool forfeited = std::ranges::any_of(
        result.forfeits, [&](const auto& forfeit) { return forfeit.first == seat; });
    const std::size_t action = played.transcript.turns.empty() || forfeited
                                   ? arena::kNoAction
                                   : played.transcript.turns[0][seat];
    const std::string name =
        action == arena::kNoAction ? "" : game.actions[player_in(seat)][action];
    if (result.results[seat] == arena::Result::Win) winner = played.players[seat];
    actions.emplace_back(name);
    rows.push_back({count_cell(seat + 1), played.players[seat], forfeited ? "(forfeit)" : name,
                    result.payoffs[seat]});
  }
  const Table moves(
      {{"seat"}, {"agent"}, {"action"}, {"payoff", matrix_parts::payoff_format(game)}},
      std::move(rows));

  Document document = matrix_parts::begin_document(
      "play", game, fmt::format("{} against {}", played.players[0], played.players[1]), {});
  document.sections.front().blocks.emplace_back(moves);
  document.main_table = moves;
  document.finding =
      winner ? *winner + (has_forfeit ? " wins by forfeit." : " wins, with the higher payoff.")
             : "The game is a draw.";
  document.data.insert(document.data.end(),
                       {{"players", Data::array_of(played.players)},
                        {"histories", std::move(actions)},
                        {"payoffs", Data::array_of(std::span(result.payoffs).first(2))},
                        {"winner", winner}});
  return document;
}

}  // namespace standoff::reports
