#include "reports/list_report.hpp"
#include <fmt/format.h>
#include "reports/arena/parts.hpp"

namespace standoff::reports {

Document report_games(std::span<const GameEntry> games) {
  std::vector<Table::Row> rows;
  for (const GameEntry& game : games) rows.push_back({game.name, game.summary});
  const Table table({{"name"}, {"summary"}}, rows);
  return {"list",          "Games",
          {{"", {table}}}, {{"games", records_of(table)}},
          table,           fmt::format("standoff knows {} kinds of game.", games.size())};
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
          options,
          fmt::format("{} has {} and {}.", game.name, count_of(options.size(), "option", "options"),
                      count_of(agents.size(), "kind of agent", "kinds of agent"))};
}

}  // namespace standoff::reports
