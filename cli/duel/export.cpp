#include "games/duel/export.hpp"

#include <algorithm>
#include <cctype>

#include "cli/common_flags.hpp"
#include "cli/duel/commands.hpp"
#include "cli/export_output.hpp"
#include "cli/progress_bar.hpp"
#include "cli/tabular/export.hpp"
#include "games/common/input_error.hpp"
#include "games/registry.hpp"
#include "games/tabular/export.hpp"
#include "reports/duel/bot_code.hpp"
#include "reports/table_code/table_code.hpp"

namespace standoff::cli {
namespace {

enum class Form : std::uint8_t { Table, Stdio, Player };

std::vector<std::string> extensions_of(Form form) {
  if (form == Form::Table) return table_extensions();
  if (form == Form::Stdio) return {".cpp", ".py", ".js", ".ts"};
  return {".hpp"};
}

std::string class_name_of(const AtomicFile& file) {
  std::string name = std::filesystem::path(file.path()).stem();
  const auto is_letter = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; };
  if (!std::ranges::all_of(name, is_letter) || std::isalpha(name.front()) == 0 ||
      name == "Player") {
    throw InputError("-o '{}': the file names the C++ class, so use a name such as MyPlayer.hpp",
                     file.path());
  }
  return name;
}

std::string render_table(const tabular::ExportedTable& table, std::string_view extension) {
  if (extension == ".hpp") return reports::table_as_cpp(table);
  if (extension == ".py") return reports::table_as_python(table);
  if (extension == ".js") return reports::table_as_javascript(table);
  return reports::table_as_typescript(table);
}

std::string render_bot(const tabular::ExportedTable& table, const AtomicFile& file,
                       const duel::Rules& rules) {
  const std::string extension = file.extension();
  if (extension == ".hpp") return reports::player_entry(table, class_name_of(file));
  if (extension == ".cpp") return reports::stdio_bot_in_cpp(table, rules);
  if (extension == ".py") return reports::stdio_bot_in_python(table, rules);
  if (extension == ".js") return reports::stdio_bot_in_javascript(table, rules);
  return reports::stdio_bot_in_typescript(table, rules);
}

tabular::ExportedTable find_table(const Arguments& arguments, const duel::Rules& rules,
                                  double limit, const Output& output, const Monitor& monitor) {
  const Player seat = read_seat(arguments);
  const stochastic::Settings settings = read_settings(arguments, monitor);

  const duel::ArenaGame game(
      rules,
      {.threads = settings.threads, .monitor = monitor, .encoding = read_encoding(arguments)});
  const std::optional<arena::Entrant> opponent = read_export_opponent(arguments, game, output);
  return opponent ? duel::export_against(game, seat, *opponent, limit, settings)
                  : duel::export_table(rules, seat, limit, settings);
}

ExitStatus run_export(const Arguments& arguments) {
  const duel::Rules rules = read_duel(arguments.all("GAME").front());
  const auto form = static_cast<Form>(arguments.choice("--as", {"table", "stdio", "player"}));
  Output output(arguments, extensions_of(form));
  require_export_file(output);
  for (const AtomicFile& file : output.files()) {
    // A bad name is refused before the work.
    if (form == Form::Player && file.extension() == ".hpp") class_name_of(file);
  }
  const double limit = read_export_limit(arguments, tabular::kUsualExportShare);

  ProgressBar bar("Shrinking");
  const tabular::ExportedTable table = find_table(arguments, rules, limit, output, bar.monitor());
  bar.clear();

  return deliver_export(output, table, [&](const AtomicFile& file) {
    return form == Form::Table ? render_table(table, file.extension())
                               : render_bot(table, file, rules);
  });
}

}  // namespace

Command duel_export_command() {
  return tabular_export_command(
      {{"--as", "table|stdio|player",
        "table (default), or a complete bot: stdio (.py, .js, .ts, .cpp) or player (.hpp)"}},
      {"export duel -o table.py", "export duel -o table.hpp --max-exploitability 1e-6",
       "export duel --as stdio -o bot.py",
       "export duel --against cbeta --max-exploitability 0.05 -o t.csv"},
      run_export);
}

}  // namespace standoff::cli
