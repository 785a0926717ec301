#include "cli/tabular/export.hpp"

#include "cli/arena_flags.hpp"
#include "cli/common_flags.hpp"
#include "cli/export_output.hpp"
#include "cli/lua/commands.hpp"
#include "games/custom/lua/arena_game.hpp"
#include "games/registry.hpp"
#include "games/tabular/exploit/export_against.hpp"
#include "games/tabular/export.hpp"
#include "reports/table_code/keyed_code.hpp"

namespace standoff::cli {
namespace {

ExitStatus export_lua(const Arguments& arguments) {
  const bool as_bot = arguments.choice("--as", {"table", "jsonl"}) == 1;
  Output output(arguments, as_bot ? std::vector<std::string>{".py", ".js"} : table_extensions());
  require_export_file(output);
  const Player seat = read_seat(arguments);

  ProgressBar bar("Shrinking");
  const stochastic::Settings settings = read_settings(arguments, bar.monitor());
  const std::string spec = arguments.all("GAME").front();
  const lua::ArenaGame game(split_game(spec), read_host(arguments, bar));
  output.protect(game.facts().files);
  const double limit =
      read_export_limit(arguments, tabular::usual_export_limit(game.model().model()));
  const std::optional<arena::Entrant> opponent = read_export_opponent(arguments, game, output);
  const tabular::ExportedTable table =
      opponent ? export_against(game, game.model(), seat, *opponent, limit, settings)
               : export_table(game.shared_model(), seat, limit, settings);
  bar.clear();
  return deliver_export(output, table, [&](const AtomicFile& file) {
    return (as_bot ? reports::keyed_jsonl_bot : reports::keyed_table_code)(
        table, reports::dialect_of(file.extension()));
  });
}

}  // namespace

Command lua_export_command() {
  return tabular_export_command(
      {{"--as", "table|jsonl", "table (default), or a complete bot: jsonl (.py, .js)"}},
      {"export goofspiel.lua --as jsonl -o bot.py"}, export_lua);
}

}  // namespace standoff::cli
