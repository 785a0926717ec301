#include <algorithm>

#include "games/common/input_error.hpp"
#include "library/commands/definition.hpp"
#include "reports/arena/parts.hpp"

namespace standoff::commands {
namespace {

using reports::Document;
using reports::Table;

Document report_games(std::span<const Family> games) {
  std::vector<Table::Row> rows;
  for (const Family& game : games) rows.push_back({game.name, game.summary});
  const Table table({{"name"}, {"summary"}}, rows);
  return {"list",          "Games",
          {{"", {table}}}, {{"games", records_of(table)}},
          table,           fmt::format("standoff knows {} kinds of game.", games.size())};
}

Document report_game(const Family& game) {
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
  Document document{
      "list",
      game.name + ": " + game.summary,
      {{"Agents", {agents}}},
      {{"game", game.name}, {"options", records_of(options)}, {"agents", records_of(agents)}},
      options,
      fmt::format("This game has {} and {}.",
                  options.size() == 0 ? "no options"
                                      : reports::count_of(options.size(), "option", "options"),
                  reports::count_of(agents.size(), "kind of agent", "kinds of agent"))};
  if (options.size() > 0)
    document.sections.insert(document.sections.begin(), {"Options", {options}});
  return document;
}

Result run_list(Job& job) {
  const std::optional<std::string> game = job.arguments.text("GAME");
  if (!game) return {report_games(all_families())};
  // A kind of file can be asked for by its name, too.
  const auto named = std::ranges::find(all_families(), *game, &Family::name);
  if (named != all_families().end()) return {report_game(*named)};
  if (game->find_first_of(".:/") == std::string::npos && job.host.reader.guest(*game) == nullptr) {
    std::vector<std::string> names;
    for (const Family& known : all_families()) names.push_back(known.name);
    throw InputError("unknown game '{}'; {}", *game, suggest(*game, names));
  }
  Family family = find_family(*game, job.host.reader);
  if (!family.extensions.empty()) job.host.reader.announce(split_game(*game).name);
  // The options of a built-in game may name files too.
  if (family.extensions.empty() && !job.files.outputs().empty()) open_game(*game, job, "Reading");
  if (family.options_of != nullptr)
    family.options = family.options_of(split_game(*game), job.host.reader);
  Document document = report_game(family);
  if (family.add_to_list != nullptr) family.add_to_list(split_game(*game), job, document);
  return {std::move(document)};
}

}  // namespace

Definition define_list() {
  return {.command = {"list",
                      "Show the games, or one game's options and agents",
                      {{"GAME", "", "the game to describe"}},
                      {"list", "list duel"}},
          .shared = join({output_parameters(), run_parameters()}),
          .run = run_list,
          .is_by_family = false};
}

}  // namespace standoff::commands
