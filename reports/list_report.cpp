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
  rows.clear();
  for (const arena::AgentHelp& agent : game.agents) {
    rows.push_back({std::string(agent.name), std::string(agent.summary)});
  }
  const Table agents({{"name"}, {"summary"}}, rows);
  return {"list",
          game.name + ": " + game.summary,
          {{"Options", {options}}, {"Agents", {agents}}},
          {{"game", game.name}, {"options", records_of(options)}, {"agents", records_of(agents)}},
          options};
}

}  // namespace standoff::reports
