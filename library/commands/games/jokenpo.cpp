#include "games/common/input_error.hpp"
#include "games/jokenpo/arena_game.hpp"
#include "games/jokenpo/bots/built_in.hpp"
#include "games/jokenpo/exploit/exploit.hpp"
#include "library/commands/games/families.hpp"
#include "reports/code/table_code.hpp"
#include "reports/jokenpo/parts.hpp"
#include "reports/jokenpo/reports.hpp"

namespace standoff::commands {
namespace {

reports::GuardBudgets read_budgets(const Arguments& arguments) {
  constexpr double kUsualBudget = 5;
  constexpr double kUsualWinBudget = 0.05;
  constexpr Range<double> kBudgets{0, jokenpo::Rules::kMostRounds};
  const std::optional<double> budget = arguments.real("--budget", kBudgets);
  const std::optional<double> limit = arguments.real("--max-exploitability", kBudgets);
  if (budget && limit) throw InputError("--budget is the guard's --max-exploitability; keep one");
  return {.payoff = budget.value_or(limit.value_or(kUsualBudget)),
          .win = arguments.real("--win-budget", {0, 1}).value_or(kUsualWinBudget)};
}

std::string guard_code(const jokenpo::Rules& rules, reports::Language language,
                       reports::GuardBudgets budgets) {
  return fill_template("guard", language,
                       {{"budget", reports::format_shortest(budgets.payoff)},
                        {"win_budget", reports::format_shortest(budgets.win)},
                        {"rounds", std::to_string(rules.rounds)},
                        {"most_wins", reports::most_wins_in_words(rules, budgets.win)}}) +
         script_exports("BUDGET, WIN_BUDGET, ROUNDS, Guard, guard, settle, guard_win, settle_win",
                        language);
}

/// The equilibrium is uniform, in every round and in both seats.
std::string uniform_bot(const jokenpo::Rules& rules, reports::Language language) {
  const std::array lines{"standoff bot (format 1) for " + rules.spec(),
                         std::string("Exploitability as written: 0 (exact)"),
                         std::string(reports::kLicenceNote)};
  const reports::TableCode code =
      mix_code(comment_lines(lines, language),
               std::vector<std::string>(jokenpo::kMoveNames.begin(), jokenpo::kMoveNames.end()),
               std::vector<std::int64_t>{1, 1, 1}, language);
  return jsonl_bot(code, Player::First, code);
}

class JokenpoAnalyses final : public Analyses {
 public:
  JokenpoAnalyses(const Named& spec, Job& job)
      : Analyses(job),
        game_(jokenpo::Rules::read(spec.options), job.host),
        has_options_(!spec.options.empty()) {}

  const jokenpo::ArenaGame& game() override { return game_; }

  Result solve() override {
    return {reports::report_jokenpo_solution(
        jokenpo::solve(game_.rules(), job().arguments.text("--state").value_or("")), job().seat)};
  }

  reports::Document survey(const Context& context) override {
    return reports::report_jokenpo_survey(jokenpo::survey(game_, {context, game_.rules()}));
  }

  Exported export_table(const std::string& form) override {
    const reports::GuardBudgets budget = read_budgets(job().arguments);
    if (form == "jsonl")
      job().refuse_flags({"--budget", "--win-budget"},
                         "is for a guard, but --as jsonl writes the equilibrium");
    const auto is_guard = [form](const OutputFile& file) {
      return form == "table" && !file.is_page() && file.extension() != ".json" &&
             file.extension() != ".csv";
    };
    const auto guarded =
        std::ranges::any_of(job().files.outputs(), is_guard) ? std::optional(budget) : std::nullopt;
    return {.render =
                [=, this](const OutputFile& file) {
                  const reports::Language language = reports::language_from(file.extension());
                  if (form == "jsonl") return uniform_bot(game_.rules(), language);
                  return is_guard(file)
                             ? guard_code(game_.rules(), language, budget)
                             : equilibrium_table(file.extension(), jokenpo::solve(game_.rules()),
                                                 job().decimal_mark);
                },
            .describe =
                [=, this](auto written) {
                  return reports::report_jokenpo_export(game_.rules(), guarded, written);
                }};
  }

  Exploited exploit(const arena::Entrant& agent, const Context& context) override {
    const Arguments& arguments = job().arguments;
    std::optional<jokenpo::Record> record;
    if (const auto path = arguments.text("--recorded"))
      record = jokenpo::read_record(*path, job().host.reader);
    const jokenpo::ExploitRequest request{
        .threat = static_cast<jokenpo::Threat>(arguments.choice(
            "--threat", {jokenpo::kThreatNames.begin(), jokenpo::kThreatNames.end()})),
        .goal = static_cast<jokenpo::Goal>(
            arguments.choice("--goal", {jokenpo::kGoalNames.begin(), jokenpo::kGoalNames.end()})),
        .games = arguments.integer("--games", {1, 10'000'000}),
        .black_box = arguments.has("--black-box"),
        .wants_trade_off = arguments.has("--trade-off") || record.has_value(),
        .record = record ? &*record : nullptr,
        .stopping = job().stopping()};
    OutputFile* const saved =
        job().files.open_side_file(arguments, "--save-response", {".json", ".csv"});
    if (saved != nullptr && saved->extension() == ".csv" &&
        !has_fixed_response(game_, agent, request)) {
      throw InputError("--save-response '{}': this response is no table, as it reacts; use .json",
                       saved->path());
    }
    const jokenpo::Exploit found =
        jokenpo::exploit(game_, agent, request, {context, game_.rules()});
    if (saved != nullptr && !found.exploitability.is_interrupted()) {
      saved->write(saved->extension() == ".csv" && found.sequence
                       ? table_file(reports::sequence_table(*found.sequence), game_.rules(),
                                    job().decimal_mark)
                       : reports::response_file(found.response, game_.rules()));
    }
    return {.document = reports::report_jokenpo_exploit(found),
            .exploitability = found.exploitability};
  }

  Played play(std::span<const arena::Entrant> entrants, const arena::GameNumber& number,
              const Context& context) override {
    const std::optional<std::string> model = job().arguments.text("--model");
    const jokenpo::Showing showing =
        model ? play_on_from(*model, {entrants.begin(), entrants.end()}, number)
              : jokenpo::Exhibition(game_, entrants, context.seed, number).show(context.monitor);
    return {.document = reports::report_showing(showing), .tallies = showing.tallies};
  }

  reports::Document replay(const std::vector<std::string>& files) override {
    const Arguments& arguments = job().arguments;
    if (files.size() != 1)
      throw InputError("replay needs one file, as in 'standoff replay jokenpo people.csv'");
    jokenpo::Record record = jokenpo::read_record(files.front(), job().host.reader,
                                                  arguments.text("--columns").value_or(""));
    const jokenpo::Rules rules =
        has_options_ ? game_.rules() : record.rules.value_or(game_.rules());
    const std::string agent = arguments.text("--agent").value_or(
        record.is_from_page ? "ensemble:preset=deployed" : "ensemble");
    const std::optional<jokenpo::EnsembleSetup> setup =
        jokenpo::ensemble_named(agent, rules, job().host.reader);
    if (!setup)
      throw InputError("--agent '{}' makes no predictions; use ensemble, with any options", agent);
    if (const std::optional<std::string> name = arguments.text("--game"))
      keep_only_game(record, *name);
    if (job().seat == Player::Second) swap_sides(record);
    if (arguments.has("--opponent")) {
      record.follows_opponent = false;
      if (job().choice("--opponent") == "recorded") follow_opponent(record);
    }
    const std::uint64_t seed = job().context.seed;
    return report_jokenpo_replay(
        jokenpo::replay(record, setup->target(jokenpo::day_of(seed)), rules, seed), rules, agent,
        record.games.size() == 1 ? reports::RoundsShown::All : reports::RoundsShown::First);
  }

 private:
  /// The model is the one file that a command both reads and replaces.
  jokenpo::Showing play_on_from(const std::string& path, std::vector<arena::Entrant> entrants,
                                arena::GameNumber number) {
    OutputFile& file = *job().files.open_side_file(job().arguments, "--model");
    const jokenpo::EnsembleSetup setup = jokenpo::continue_model(
        entrants, path, game_.rules(), {.encoding = job().host.reader.encoding});
    // Each sitting is a new match, or a person would meet the same random draws every time.
    if (!job().arguments.has("--match") && setup.saved)
      number.match = static_cast<std::uint32_t>(setup.saved->state.rounds);
    jokenpo::Exhibition exhibition(game_, entrants, job().context.seed, number);
    const auto keep_model = [&] {
      file.write(reports::model_file(*exhibition.model(), setup.preset));
      file.commit();
    };
    jokenpo::Showing showing;
    try {
      showing = exhibition.show(job().context.monitor);
    } catch (...) {
      keep_model();  // A person who leaves early has still played those rounds.
      throw;
    }
    keep_model();
    return showing;
  }

  jokenpo::ArenaGame game_;
  bool has_options_;
};

/// Each option of the ensemble, as it would be typed with its default.
std::vector<std::string> typed_options() {
  std::vector<std::string> typed;
  for (const OptionHelp& option : jokenpo::ensemble_option_help()) {
    typed.push_back(fmt::format("ensemble:{}={}", option.name,
                                option.default_value.empty() ? "FILE" : option.default_value));
  }
  return typed;
}

std::vector<arena::AgentHelp> jokenpo_agents() {
  std::vector<arena::AgentHelp> help;
  for (const jokenpo::BuiltIn& agent : jokenpo::built_in_agents())
    help.push_back({agent.name, agent.summary});
  help.insert(help.end(),
              {{"FILE.csv, FILE.json", "a table of chances by round, or a saved response"},
               {"jsonl:COMMAND", "a program that speaks JSON lines; it may send and read signals"},
               arena::kPolicyHelp});
  static const std::vector<std::string> kTyped = typed_options();
  for (std::size_t at = 0; at < kTyped.size(); ++at) {
    help.push_back({kTyped[at], jokenpo::ensemble_option_help()[at].meaning});
  }
  return help;
}

}  // namespace

Family jokenpo_family() {
  return {
      .name = "jokenpo",
      .summary = "rock, paper, scissors, with an opponent that learns its player",
      .options = {jokenpo::option_help().begin(), jokenpo::option_help().end()},
      .agents = jokenpo_agents(),
      .usages =
          {{"solve",
            {"solve jokenpo"},
            join({{{"--state", "STATE", "the value from one round on, such as round=7"}},
                  solver_parameters()})},
           {"export",
            {"export jokenpo -o guard.js --budget 5"},
            join({{{"--budget", "B", "the most that any player can gain in a game (default 5)"},
                   {"--win-budget", "P",
                    "the most that any player can add to its chance of winning a game (default "
                    "0.05)"},
                   {"--max-exploitability", "X", "another name for --budget"},
                   jsonl_form_parameter()},
                  output_parameters("the guard as .hpp, .py, .js or .ts, the equilibrium as .json "
                                    "or .csv, or a report on it as .html or .md; repeatable")}),
            "Write a guard that bounds the exploitability of any predictor"},
           {"exploit",
            {"exploit jokenpo ensemble", "exploit jokenpo ensemble:preset=deployed --threat blind",
             "exploit jokenpo ensemble:budget=5 --threat signals --recorded people.csv",
             "exploit jokenpo ensemble:win-budget=0.05 --goal win"},
            {{"--threat", "informed|signals|blind",
              "informed (default) knows the model, signals also fakes them, blind cannot react"},
             {"--goal", "payoff|win",
              "play for wins minus losses (default), or for the chance of winning the game"},
             {"--games", "N", "fresh games on which the response is scored"},
             {"--black-box", "", "use play alone, even where the agent's model is known"},
             {"--trade-off", "", "show the ensemble's exploitability and gains for each budget"},
             {"--recorded", "FILE", "add to that its gain on this recorded play"},
             {"--save-response", "FILE",
              "write the response as an agent: .json, or .csv if fixed"}}},
           {"play",
            {"play jokenpo human ensemble --model me.json", "play jokenpo informed ensemble"},
            {{"--model", "FILE", "keep the ensemble's model in this file from game to game"}}},
           {"replay",
            {"replay jokenpo people.csv",
             "replay jokenpo trace.jsonl --agent ensemble:preset=deployed"},
            {{"FILE", "", "a trace, a CSV file of moves, a saved game or the page's saved state",
              Parameter::Count::Any},
             {"--agent", "AGENT", "the ensemble that predicts, with its options"},
             {"--columns", "FIELD=HEADING,...",
              "which of a sheet's columns hold what, as in player_move=Me,game=Day"},
             {"--game", "NAME", "replay only this game of the file"},
             {"--opponent", "drawn|recorded",
              "the ensemble's moves (default: recorded if the file has ai_move)"},
             {"--seat", "1|2", "predict the player's moves (1, the default) or the opponent's"}}},
           {"report", {"report jokenpo -o jokenpo.html"}}},
      .open = open_as<JokenpoAnalyses>};
}

}  // namespace standoff::commands
