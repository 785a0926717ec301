#include <fmt/format.h>

#include "reports/arena/parts.hpp"
#include "reports/matrix/parts.hpp"
#include "reports/matrix/reports.hpp"

namespace standoff::reports {

Document report_matrix_play(const matrix_game::MatrixGame& game,
                            std::span<const arena::Entrant> entrants,
                            const arena::ShownGame& shown) {
  std::vector<Table::Row> rows;
  Data::Array players;
  Data::Array payoffs;
  std::optional<std::string> winner;
  bool has_forfeit = false;
  for (std::size_t seat = 0; seat < shown.seated.size(); ++seat) {
    const std::string& label = entrants[shown.seated[seat]].label;
    const arena::Tally& tally = shown.tallies[shown.seated[seat]];
    if (tally.wins > 0) winner = label;
    has_forfeit = has_forfeit || tally.forfeits > 0;
    players.emplace_back(label);
    payoffs.emplace_back(tally.payoffs.mean());
    rows.push_back({count_cell(seat + 1), label,
                    tally.forfeits > 0 ? "(forfeit)" : shown.histories[seat],
                    tally.payoffs.mean()});
  }
  const Table moves(
      {{"seat"}, {"agent"}, {"action"}, {"payoff", matrix_parts::payoff_format(game)}},
      std::move(rows));

  Document document =
      matrix_parts::begin_document("play", game,
                                   fmt::format("{} against {}", entrants[shown.seated[0]].label,
                                               entrants[shown.seated[1]].label),
                                   {{"Result", winner ? *winner + " wins" : "a draw",
                                     has_forfeit ? "a forfeit loses" : "the higher payoff wins"}});
  document.sections.front().blocks.emplace_back(moves);
  document.main_table = moves;
  document.finding =
      winner ? *winner + (has_forfeit ? " wins by forfeit." : " wins, with the higher payoff.")
             : "The game is a draw.";
  document.data.insert(document.data.end(), {{"players", std::move(players)},
                                             {"histories", Data::array_of(shown.histories)},
                                             {"payoffs", std::move(payoffs)},
                                             {"winner", winner}});
  return document;
}

}  // namespace standoff::reports
