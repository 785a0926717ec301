#include <fmt/format.h>

#include "reports/arena/reports.hpp"
#include "reports/hidden/parts.hpp"
#include "reports/hidden/reports.hpp"

namespace standoff::reports {

Document report_tree_play(const hidden::ArenaGame& game, const arena::PlayedGame& played,
                          std::optional<Player> watcher) {
  std::vector<Table::Row> rows;
  Data::Array moves;
  for (const auto& [seat, set, action] : moves_of(game, played.transcript)) {
    const std::string& name = game.game().menu(seat, set)[action].name;
    moves.emplace_back(Data::Object{
        {"seat", seat_number(seat)}, {"key", game.game().key(seat, set)}, {"action", name}});
    if (watcher.value_or(seat) == seat)
      rows.push_back({seat_number(seat), played.players[seat_of(seat)],
                      tree_parts::key_in_words(game.game(), seat, set), name});
  }
  Document document = report_episode(game, played);
  document.main_table = Table({{"seat"}, {"player"}, {"key"}, {"action"}}, std::move(rows));
  document.sections.front().blocks = {*document.main_table};
  document.data.insert(document.data.end(),
                       {{"payoff", played.result.payoffs[0]}, {"moves", std::move(moves)}});
  return document;
}

}  // namespace standoff::reports
