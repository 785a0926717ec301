#include "cli/tabular/export.hpp"

#include "cli/arena_flags.hpp"
#include "cli/common_flags.hpp"
#include "cli/export_output.hpp"
#include "cli/lua/commands.hpp"
#include "games/common/input_error.hpp"
#include "games/custom/lua/arena_game.hpp"
#include "games/custom/lua/table_agent.hpp"
#include "games/registry.hpp"
#include "games/tabular/exploit/export_against.hpp"
#include "games/tabular/export.hpp"
#include "reports/table_code/keyed_code.hpp"

namespace standoff::cli {
namespace {

/// A table may have rows for one seat only.
bool can_play(const lua::ArenaGame& game, const arena::Entrant& agent, Player seat) {
  try {
    if (const auto play = game.stated(agent, seat))
      lua::require_reachable_rows(game.model().model(), *play, seat);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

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
  const auto table_for = [&](Player player, bool responds, const Monitor& monitor) {
    stochastic::Settings own = settings;
    own.monitor = monitor;
    return responds ? export_against(game, game.model(), player, *opponent, limit, own)
                    : export_table(game.shared_model(), player, limit, own);
  };
  const tabular::ExportedTable table =
      table_for(seat, opponent.has_value(), settings.monitor.part(0, as_bot ? 0.5 : 1));
  std::optional<tabular::ExportedTable> other_seat;
  if (as_bot && table.is_within_limit()) {
    other_seat = table_for(other(seat), opponent && can_play(game, *opponent, seat),
                           settings.monitor.part(0.5, 1));
  }
  bar.clear();
  if (other_seat && !other_seat->is_within_limit()) return deliver_export(output, *other_seat, {});
  const auto render = [&](const AtomicFile& file) {
    const reports::Dialect dialect = reports::dialect_of(file.extension());
    return other_seat ? reports::keyed_jsonl_bot(table, *other_seat, dialect)
                      : reports::keyed_table_code(table, dialect);
  };
  return deliver_export(output, table, render, other_seat);
}

}  // namespace

Command lua_export_command() {
  return tabular_export_command(
      {{"--as", "table|jsonl", "table (default), or a complete bot: jsonl (.py, .js)"}},
      {"export goofspiel.lua --as jsonl -o bot.py"}, export_lua);
}

}  // namespace standoff::cli
