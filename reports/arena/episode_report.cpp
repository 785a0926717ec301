#include "reports/arena/reports.hpp"

#include <fmt/format.h>

#include "games/common/text.hpp"
#include "reports/arena/parts.hpp"

namespace standoff::reports {

Document report_episode(const arena::EpisodeGame& game, const arena::PlayedGame& played) {
  const std::size_t seats = played.players.size();
  std::vector<Column> columns{{"turn"}};
  for (std::size_t seat = 1; seat <= seats; ++seat)
    columns.push_back({fmt::format("action_{}", seat)});
  std::vector<Table::Row> rows;
  game.replay(played.transcript, [&](const arena::Episode& episode, arena::Actions actions) {
    Table::Row row{count_cell(rows.size())};
    for (std::size_t seat = 0; seat < seats; ++seat)
      row.push_back(actions[seat] == arena::kNoAction
                        ? Cell()
                        : game.action_name(episode.view(seat), actions[seat]));
    rows.push_back(std::move(row));
  });
  const Table turns(std::move(columns), std::move(rows));

  std::optional<std::string> winner;
  Figures payoffs;
  for (std::size_t seat = 0; seat < seats; ++seat) {
    if (played.result.results[seat] == arena::Result::Win) winner = played.players[seat];
    payoffs.push_back({fmt::format("Seat {}, {}", seat + 1, played.players[seat]),
                       fmt::format("{:+g}", played.result.payoffs[seat] + 0.0)});
  }
  const std::string outcome =
      fmt::format("{}{}.", winner ? *winner + " wins" : "A draw",
                  game.hides_moves() || game.is_one_move()
                      ? ""
                      : " after " + count_of(turns.size(), "turn", "turns"));
  return {.kind = "play",
          .title = fmt::format("{}: {}", game.facts().title,
                               list_words(played.players, seats == 2 ? "against" : "and")),
          .sections = {{"", {turns}}, {"Payoffs", {payoffs}}},
          .data = {{"game", game.facts().spec},
                   {"players", Data::array_of(played.players)},
                   {"winner", winner},
                   {"payoffs", Data::array_of(std::span(played.result.payoffs).first(seats))},
                   {"turns", records_of(turns)},
                   {"draws", Data::array_of(played.transcript.draws)}},
          .main_table = turns,
          .finding = outcome};
}

}  // namespace standoff::reports
