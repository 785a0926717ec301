#include <algorithm>

#include "games/common/input_error.hpp"
#include "games/duel/arena_game.hpp"
#include "games/duel/bots/bots.hpp"
#include "games/duel/model.hpp"
#include "games/duel/referee.hpp"
#include "games/duel/replay.hpp"
#include "games/duel/solve.hpp"
#include "games/duel/survey.hpp"
#include "games/tabular/export.hpp"
#include "library/commands/games/tabular.hpp"
#include "reports/code/table_code.hpp"
#include "reports/duel/reports.hpp"

namespace standoff::commands {
namespace {

std::string class_name_of(const OutputFile& file) {
  std::string name = std::filesystem::path(file.path()).stem();
  const auto is_letter = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; };
  if (!std::ranges::all_of(name, is_letter) || std::isalpha(name.front()) == 0 ||
      name == "Player") {
    throw InputError("-o '{}': the file names the C++ class, so use a name such as MyPlayer.hpp",
                     file.path());
  }
  return name;
}

class DuelAnalyses final : public TabularAnalyses {
 public:
  DuelAnalyses(const Named& spec, Job& job)
      : TabularAnalyses(job),
        rules_(duel::Rules::read(spec.options)),
        has_options_(!spec.options.empty()) {}

  const duel::ArenaGame& game() override {
    return game_ ? *game_ : game_.emplace(rules_, job().host);
  }

  Result solve() override {
    // A row of the table takes about so much, with every digit.
    constexpr double kBytesPerRow = 90;
    const bool fits_cbeta = job().arguments.has("--fit-cbeta");
    tabular::SolveRequest request = solve_request(duel::legend_of(rules_), job().context.monitor);
    request.up_to = job().arguments.integer("--up-to", {0, duel::Rules::kNoCap});
    request.keep_table |= fits_cbeta;
    if (fits_cbeta) duel::require_comparable_with_cbeta(rules_, request.up_to);
    for (const OutputFile& file : job().files.outputs()) {
      if (file.extension() == ".csv")
        file.require_space(duel::count_states(rules_, request.up_to) * kBytesPerRow);
    }
    const auto solution = std::make_shared<const tabular::Solution>(duel::solve(rules_, request));
    Result result = result_of(
        solution, [rules = rules_](const auto& again) { return duel::solve(rules, again); });
    if (fits_cbeta)
      reports::add_cbeta_comparison(result.document, duel::compare_with_cbeta(*solution));
    return result;
  }

  Exported export_table(const std::string& form) override {
    // A bad name is refused before the work.
    for (const OutputFile& file : job().files.outputs()) {
      if (form == "player" && !file.is_page()) class_name_of(file);
    }
    return TabularAnalyses::export_table(form);
  }

  reports::Document survey(const Context& context) override {
    const duel::ArenaGame& arena = game();
    tabular::SolveRequest request =
        solve_request(duel::legend_of(rules_), context.monitor.part(0, 0.02));
    request.keep_table = false;
    const auto solution = std::make_shared<const tabular::Solution>(duel::solve(rules_, request));
    return reports::report_duel_survey(arena, solution, duel::survey(arena, context.part(0.02, 1)));
  }

  balance::Balance balance(const Context& context) override {
    const duel::Rules rules = duel::with_enough_ammo(rules_);
    duel::require_feasible(rules);
    balance::Balance found = balance_of(duel::Model(rules), context);
    if (rules.max_ammo != rules_.max_ammo)
      found.notes.push_back(fmt::format(
          "Ammo is capped at {} here; more would change only the rounding.", rules.max_ammo));
    return found;
  }

  Played play(std::span<const arena::Entrant> entrants, const arena::GameNumber& number,
              const Context& context) override {
    duel::RecordedGame record;
    const arena::ShownGame shown =
        show_game(game(), entrants, number, context, [&](auto seats, const auto& stream) {
          return duel::referee(rules_, seats, stream, &record.histories);
        });
    record.players = {entrants[shown.seated[0]].label, entrants[shown.seated[1]].label};
    return {.document = reports::report_duel("play", duel::replay(game(), record)),
            .tallies = shown.tallies};
  }

  reports::Document replay(const std::vector<std::string>& files) override {
    if (files.empty() || files.size() > 2)
      throw InputError(
          "replay needs one file or two histories, as in 'standoff replay duel 001 000'");
    duel::RecordedGame record = files.size() == 2
                                    ? duel::RecordedGame{.histories = {files[0], files[1]}}
                                    : duel::read_recorded_game(files[0], job().host.reader);
    if (record.spec && !has_options_)
      rules_ = duel::Rules::read(split_options(*record.spec).options);
    const duel::Replay judged = duel::replay(game(), std::move(record));
    reports::Document document = reports::report_duel("replay", judged);
    if (const std::optional<std::string> spec = job().arguments.text("--agent")) {
      const arena::Entrant entrant = game().enter(*spec);
      add_second_guess(document, judged, entrant.label, job().seat,
                       second_guess(judged, entrant, job().seat));
    }
    return document;
  }

 private:
  tabular::ExportedTable find_table(Player seat, std::span<const arena::Entrant> field,
                                    std::optional<double> limit,
                                    const stochastic::Settings& settings) override {
    const double allowed = limit.value_or(tabular::kUsualExportShare);
    return !field.empty() ? duel::export_against(game(), seat, field, allowed, settings)
                          : duel::export_table(rules_, seat, allowed, settings);
  }

  [[nodiscard]] std::string code_of(const tabular::ExportedTable& table, const OutputFile& file,
                                    const std::string& form) const override {
    const reports::Language language = reports::language_from(file.extension());
    if (form == "table") return TabularAnalyses::code_of(table, file, form);
    const bool is_cpp = language == reports::Language::Cpp;
    return fill_template(
        "duel_" + form, language,
        {{"header", table_header(table, language)},
         {"table", is_cpp ? reports::grid_functions(table) : table_code(table, language).as_file()},
         {"cap", rules_.max_ammo},
         {"name", form == "player" ? class_name_of(file) : ""}});
  }

  duel::Rules rules_;
  bool has_options_;
  std::optional<duel::ArenaGame> game_;
};

std::vector<arena::AgentHelp> duel_agents() {
  std::vector<arena::AgentHelp> help{
      {"nash", "the equilibrium"},
      {"champion", "starts from the equilibrium, and learns to exploit each opponent"}};
  for (const duel::Baseline& entry : duel::contest_entries())
    help.push_back({entry.name, entry.summary});
  help.insert(
      help.end(),
      {{duel::uniform_baseline().name, duel::uniform_baseline().summary},
       {"mix:P,P,...", "fixed probabilities, in order or by name as in mix:load=1/2,metal=1/2"},
       {"human", "you, at the keyboard"},
       {"FILE.csv, FILE.json", "a probability table; the option beyond= fills its gaps"},
       {"FILE.hpp", "a C++ entry that derives from the contest's Player"},
       {"stdio:COMMAND", "a program that speaks the contest's line protocol"},
       {"exitcode:COMMAND", "a program that is run for each move and answers by its exit code"},
       {"jsonl:COMMAND", "a program that speaks JSON lines"},
       arena::kPolicyHelp});
  return help;
}

}  // namespace

Family duel_family() {
  return {
      .name = "duel",
      .summary = "a gun duel with ammo, two weapons and two shields",
      .options = {duel::option_help().begin(), duel::option_help().end()},
      .agents = duel_agents(),
      .usages =
          {solve_with_gambit(
               {".nfg"},
               {"solve duel", "solve duel --state turn=4,ammo=1,opponent_ammo=0",
                "solve duel:turns=unlimited --up-to 5 -o values.csv"},
               {TabularAnalyses::state_parameter(),
                {"--up-to", "N",
                 "report states up to this ammo (default: all, or 10 if unlimited)"},
                {"--fit-cbeta", "", "compare the unlimited duel with the contest entry cβ"}}),
           balance_usage("balance duel --sweep max-ammo=1..5"),
           {"export",
            {"export duel -o table.py", "export duel -o table.hpp --max-exploitability 1e-6",
             "export duel --as stdio -o bot.py",
             "export duel --against cbeta --max-exploitability 0.05 -o t.csv"},
            join({{{"--as", "table|stdio|player|jsonl",
                    "table (default), or a complete bot: stdio (.py, .js, .ts, .cpp), player "
                    "(.hpp) or jsonl (.py, .js)"}},
                  limited_export_parameters()})},
           {"exploit",
            {"exploit duel cbeta --save-response counter.csv",
             "exploit duel 'stdio:python3 bot.py' --fail-above 0.05"},
            TabularAnalyses::exploit_parameters()},
           {"play", {"play duel human cbeta", "play duel nash monte --seed 7 -o game.json"}},
           {"replay",
            {"replay duel game.json", "replay duel 00-1 0-00 --agent cbeta --seat 2"},
            {{"FILE", "", "a saved game or a file of two histories; or the histories themselves",
              Parameter::Count::Any},
             {"--agent", "AGENT", "show what this agent would have played"},
             seat_parameter()}},
           {"report",
            {"report duel -o duel.html", "report duel --agent 'stdio:python3 bot.py' -o bot.html"},
            {TabularAnalyses::map_state_parameter()}}},
      .open = open_as<DuelAnalyses>};
}

}  // namespace standoff::commands
