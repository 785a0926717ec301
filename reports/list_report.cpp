#include "reports/list_report.hpp"

namespace standoff::reports {

Document report_games(std::span<const GameEntry> games) {
  std::vector<Table::Row> rows;
  for (const GameEntry& game : games) rows.push_back({game.name, game.summary});
  const Table table({{"name"}, {"summary"}}, rows);
  return {"list", "Games", {{"", {table}}}, {{"games", records_of(table)}}, table};
}

Document report_game(const GameEntry& game) {
  std::vector<Table::Row> rows;
  for (const OptionHelp& option : game.options) {
    rows.push_back({option.name, option.default_value, option.meaning});
  }
  const Table options({{"name"}, {"default"}, {"meaning"}}, rows);
  return {"list",
          game.name + ": " + game.summary,
          {{"Options", {options}}},
          {{"game", game.name}, {"options", records_of(options)}},
          options};
}

}  // namespace standoff::reports
