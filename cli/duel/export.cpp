#include "games/duel/export.hpp"

#include <algorithm>
#include <cctype>

#include "cli/common_flags.hpp"
#include "cli/duel/commands.hpp"
#include "cli/output.hpp"
#include "cli/progress_bar.hpp"
#include "games/common/input_error.hpp"
#include "games/registry.hpp"
#include "reports/duel/bot_code.hpp"
#include "reports/table_code/table_code.hpp"
#include "reports/tabular/export_report.hpp"

namespace standoff::cli {
namespace {

constexpr double kDefaultLimit = 1e-3;

enum class Form : std::uint8_t { Table, Stdio, Player };

std::vector<std::string> extensions_of(Form form) {
  if (form == Form::Table) return {".hpp", ".py", ".js", ".ts", ".json", ".csv"};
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

std::string render_table(const tabular::ExportedTable& table, std::string_view extension,
                         reports::DecimalMark mark) {
  if (extension == ".hpp") return reports::table_as_cpp(table);
  if (extension == ".py") return reports::table_as_python(table);
  if (extension == ".js") return reports::table_as_javascript(table);
  if (extension == ".ts") return reports::table_as_typescript(table);
  if (extension == ".json") return reports::table_as_json(table);
  return reports::table_as_csv(table, mark);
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
  const std::optional<std::string> against = arguments.text("--against");
  if (!against) return duel::export_table(rules, seat, limit, settings);
  const duel::ArenaGame game(rules, {.threads = settings.threads, .monitor = monitor});
  const arena::Entrant agent = game.enter(*against);
  output.protect(agent.files);
  return duel::export_against(game, seat, agent, limit, settings);
}

ExitStatus run_export(const Arguments& arguments) {
  const duel::Rules rules = read_duel(arguments.all("GAME").front());
  const auto form = static_cast<Form>(arguments.choice("--as", {"table", "stdio", "player"}));
  Output output(arguments, extensions_of(form));
  if (output.files().empty()) throw InputError("export needs a file to write, as in -o table.py");
  for (const AtomicFile& file : output.files()) {
    if (form == Form::Player) class_name_of(file);  // A bad name is refused before the work.
  }
  const double limit =
      arguments.real("--max-exploitability", {0, kInfinity}).value_or(kDefaultLimit);

  ProgressBar bar("Shrinking");
  const tabular::ExportedTable table = find_table(arguments, rules, limit, output, bar.monitor());
  bar.clear();

  std::vector<reports::WrittenFile> written;
  if (table.is_within_limit()) {
    for (const AtomicFile& file : output.files()) {
      const std::string text = form == Form::Table
                                   ? render_table(table, file.extension(), output.decimal_mark())
                                   : render_bot(table, file, rules);
      file.write(text);
      written.push_back({file.path(), text.size()});
    }
    for (AtomicFile& file : output.files()) file.commit();
  }
  output.show(reports::report_export(table, written));
  return table.is_within_limit() ? ExitStatus::Done : ExitStatus::CheckFailed;
}

}  // namespace

Command duel_export_command() {
  return {
      "export",
      "Write a small probability table for a bot, with its exploitability",
      join({{game_parameter(),
             {"--max-exploitability", "X", "shrink the table this far (default 0.001)"},
             {"--against", "AGENT", "win most against this agent, within that limit"},
             {"--as", "FORM",
              "table (default), or a complete bot: stdio (.py, .js, .ts, .cpp) or player (.hpp)"},
             seat_parameter()},
            Output::parameters("the table, as .hpp, .py, .js, .ts, .json or .csv; repeatable"),
            solver_parameters(),
            run_parameters()}),
      {"export duel -o table.py", "export duel -o table.hpp --max-exploitability 1e-6",
       "export duel --as stdio -o bot.py",
       "export duel --against cbeta --max-exploitability 0.05 -o t.csv"},
      run_export};
}

}  // namespace standoff::cli
