#include "library/commands/games/matrix.hpp"
#include "games/common/input_error.hpp"
#include "games/matrix/arena_game.hpp"
#include "games/matrix/black_box.hpp"
#include "games/matrix/files/game_file.hpp"
#include "games/matrix/mix.hpp"
#include "games/repeated/agents.hpp"
#include "reports/gambit.hpp"
#include "reports/matrix/reports.hpp"

namespace standoff::commands {
namespace {

using matrix_game::ExportedMix;

class MatrixAnalyses final : public Analyses {
 public:
  MatrixAnalyses(matrix_game::MatrixGame game, Job& job)
      : Analyses(job), model_(std::make_shared<const matrix_game::MatrixGame>(std::move(game))) {}

  const matrix_game::ArenaGame& game() override {
    return game_ ? *game_
                 : game_.emplace(model_, job().host, settings(job().context.monitor.part(0, 0)));
  }

  Result solve() override {
    for (const char* flag : {"--pure", "--correlated", "--coarse"}) {
      if (job().arguments.has(flag))
        return solve_strategic(
            std::make_shared<const matrix_game::StrategicGame>(strategic_form_of(*model_)), job());
    }
    if (job().arguments.has("--all"))
      job().refuse_flags({"--most-entropy"}, "picks one equilibrium, but --all lists them all");
    matrix_game::Solution solution =
        matrix_game::solve(*model_, {.seat = job().seat,
                                     .all = job().arguments.has("--all"),
                                     .most_entropy = job().arguments.has("--most-entropy"),
                                     .settings = settings(job().context.monitor)});
    const bool has_passed = solution.reached_tolerance();
    return {.document = reports::report_matrix_solution(model_, std::move(solution)),
            .has_passed = has_passed,
            .gambit_text = [model = model_](auto) { return reports::render_nfg(*model); }};
  }

  /// It lists every extreme equilibrium if that is sure to be quick.
  reports::Document survey(const Context& context) override {
    constexpr std::size_t kMostActionsInAll = 16;
    const bool is_small =
        model_->actions.first.size() + model_->actions.second.size() <= kMostActionsInAll;
    reports::Document document = reports::report_matrix_solution(
        model_,
        matrix_game::solve(
            *model_, {.seat = job().seat, .all = is_small, .settings = settings(context.monitor)}));
    document.kind = "report";
    document.data = {
        {"game", model_->spec}, {"read_as", model_->read_as}, {"solution", document.data}};
    return document;
  }

  balance::Balance balance(const Context& context) override {
    return balance::of_matrix(*model_, {.games_per_cell = games_per_cell(), .context = context});
  }

  /// Besides its options, a matrix has the strength of each action to sweep.
  [[nodiscard]] balance::Balance balance_at(const balance::Setting& setting,
                                            const Context& context) const override {
    matrix_game::Names names = model_->actions.first;
    std::ranges::copy_if(model_->actions.second, std::back_inserter(names), [&](const auto& name) {
      return std::ranges::count(model_->actions.first, name) == 0;
    });
    const std::optional<std::size_t> named = find_name(setting.option, names);
    if (!named && setting.option == "even") return Analyses::balance_at(setting, context);
    if (!named) {
      throw InputError("{} has no action {}; {}", model_->spec, excerpt(setting.option),
                       suggest(setting.option, names));
    }
    balance::Setting bonus = setting;
    bonus.option = names[*named];
    return balance::of_matrix(*model_, {.games_per_cell = games_per_cell(),
                                        .bonus = bonus,
                                        .resamples = false,
                                        .context = context});
  }

  Exported export_table(const std::string& form) override {
    std::vector<arena::Entrant> field = enter_field();
    ExportedMix own = find_mix(job().seat, field);
    // A complete bot also holds a strategy for the other seat.
    std::optional<ExportedMix> other_seat;
    if (form == "jsonl" && own.is_within_limit()) {
      std::erase_if(field, [&](const arena::Entrant& agent) {
        if (matrix_game::mix_of(agent)->suits(job().seat_index)) return false;
        if (model_->model.constant_sum) return true;
        throw InputError("a complete bot plays both seats, but '{}' suits only one; use --as table",
                         agent.label);
      });
      other_seat = find_mix(other(job().seat), field);
      if (!other_seat->is_within_limit()) own = *other_seat;
    }
    Exported exported{.render = {}, .describe = [this, own, other_seat](auto written) {
                        reports::Document document =
                            reports::report_matrix_export(*model_, own, written);
                        if (other_seat)
                          document.data.emplace_back(
                              "other_seat", reports::exported_mix_data(*model_, *other_seat));
                        return document;
                      }};
    if (!own.is_within_limit()) return exported;
    exported.render = [this, own, other_seat](const OutputFile& file) {
      if (!other_seat) return render_mix_file(*model_, own, file.extension(), job().decimal_mark);
      const reports::Language language = reports::language_from(file.extension());
      return jsonl_bot(mix_code(*model_, own, language), job().seat,
                       mix_code(*model_, *other_seat, language));
    };
    return exported;
  }

  Exploited exploit(const arena::Entrant& agent, const Context& context) override {
    OutputFile* const saved =
        job().files.open_side_file(job().arguments, "--save-response", {".csv", ".json"});
    const arena::ExploitRequest request = job().exploit_request(context);
    const auto save_reply = [&](const matrix_game::Exploitation& exploitation, std::size_t reply) {
      if (saved == nullptr) return;
      saved->write(render_mix_file(
          *model_,
          export_response(*model_, exploitation, reply, agent.label, settings(context.monitor)),
          saved->extension(), job().decimal_mark));
    };
    if (request.black_box || !matrix_game::mix_of(agent)) {
      const matrix_game::Probe found = probe(game(), agent, request);
      if (!found.exploitability.is_interrupted()) save_reply(found.observed, found.reply);
      return {.document = reports::report_matrix_probe(*model_, agent, context.seed, found),
              .exploitability = found.exploitability};
    }
    const matrix_game::Exploitation found = game().exploit({&agent, 1}, job().seat);
    save_reply(found, found.best_response());
    return {.document = reports::report_matrix_exploitation(*model_, agent.label, found),
            .exploitability = found.exploitability()};
  }

 private:
  [[nodiscard]] std::optional<double> games_per_cell() const {
    return job().arguments.integer("--games-per-cell", kGames);
  }

  [[nodiscard]] bimatrix::Settings settings(const Monitor& monitor) const {
    return matrix_settings(job(), monitor);
  }

  ExportedMix find_mix(Player seat, std::span<const arena::Entrant> field) {
    const std::optional<double> limit =
        job().arguments.real("--max-exploitability", {0, kInfinity});
    const bimatrix::Settings solver = settings(job().context.monitor);
    return field.empty() ? export_equilibrium(*model_, seat, limit, solver)
                         : export_against(*model_, game().exploit(field, other(seat)),
                                          label_of_field(field), limit, solver);
  }

  reports::Document describe(const arena::PlayedGame& played) override {
    return reports::report_matrix_play(*model_, played);
  }

  arena::Transcript read_transcript(const JsonField& saved) override {
    const std::vector<JsonField> names = saved["histories"].items({2, 2});
    const auto action_of = [&](Player seat) {
      const JsonField& name = names[seat_of(seat)];
      return name.text().empty() ? arena::kNoAction
                                 : read_choice(name.place(), name.text(), model_->actions[seat]);
    };
    return {.turns = {{action_of(Player::First), action_of(Player::Second)}}};
  }

  std::shared_ptr<const matrix_game::MatrixGame> model_;
  std::optional<matrix_game::ArenaGame> game_;
};

std::unique_ptr<Analyses> open_file(const Named& spec, Job& job) {
  matrix_game::AnyGame game =
      matrix_game::read_game(spec, job.host.reader, job.host.decimal_comma, job.host.monitor);
  const std::optional<repeated::Terms> terms = repeated::read_terms(spec);
  if (auto* const pair = std::get_if<matrix_game::MatrixGame>(&game))
    return terms ? open_repeated(std::move(*pair), *terms, job)
                 : open_matrix(std::move(*pair), job);
  if (terms)
    throw InputError(
        "{} has more than two players, and cannot be repeated; remove the option rounds",
        spec.name);
  return open_strategic(std::get<matrix_game::StrategicGame>(std::move(game)), job);
}

std::vector<arena::AgentHelp> matrix_agents() {
  std::vector<arena::AgentHelp> help{
      {"nash", "the equilibrium that 'solve' shows"},
      {"uniform", "every action equally often"},
      {"mix:P,P,...", "fixed probabilities, in order or by name as in mix:rock=1/2,paper=1/2"},
      {"human", "you, at the keyboard"},
      {"FILE.csv, FILE.json",
       "a strategy, as 'export' or 'solve -o' writes it; with rounds, also a table"},
      {"jsonl:COMMAND", "a program that speaks JSON lines"},
      arena::kPolicyHelp};
  for (const repeated::Classic& classic : repeated::classics())
    help.push_back({classic.name, classic.summary});
  return help;
}

}  // namespace

bimatrix::Settings matrix_settings(const Job& job, const Monitor& monitor) {
  return {.tolerance = job.solver.tolerance,
          .exact = job.arguments.has("--exact"),
          .method = job.solver.method,
          .monitor = monitor};
}

std::unique_ptr<Analyses> open_matrix(matrix_game::MatrixGame game, Job& job) {
  return std::make_unique<MatrixAnalyses>(std::move(game), job);
}

Family matrix_family() {
  return {
      .name = "matrix",
      .summary = "your own payoff matrix, in a Gambit FILE.nfg or a spreadsheet's FILE.csv",
      .options = {matrix_game::option_help().begin(), matrix_game::option_help().end()},
      .agents = matrix_agents(),
      .usages =
          {solve_with_gambit(
               {".nfg"}, {"solve payoffs.csv", "solve game.nfg --all --exact"},
               {{"--exact", "", "solve in rationals, and write numbers such as 2/7"},
                {"--all", "",
                 "list every extreme equilibrium; with three or more players, all that a search "
                 "finds"},
                {"--pure", "", "list every pure equilibrium"},
                {"--correlated", "",
                 "find the correlated equilibrium with the largest sum of payoffs"},
                {"--coarse", "", "the same for coarse correlated equilibria"},
                {"--effort", "X",
                 "multiply the searches of --all with three or more players (default 1)"},
                {"--most-entropy", "",
                 "pick the optimal strategies of most entropy, which treat copies of "
                 "an action alike"}}),
           {"balance",
            {"balance decks.csv -o balance.html", "balance decks.csv --sweep Mill=0..10"},
            {{"--sweep", "OPTION=FROM..TO[:STEP]",
              "add these amounts to the payoffs of the action named OPTION, in points if they are "
              "win rates"},
             {"--games-per-cell", "N", "take each payoff as the mean result of so many games"},
             {"--effort", "X", "above 1, multiply the 1,000 resampled charts"}}},
           {"export",
            {"export payoffs.csv --seat 2 -o strategy.py"},
            join({{jsonl_form_parameter()}, limited_export_parameters()})},
           {"exploit",
            {"exploit payoffs.csv mix:0.5,0.3,0.2", "exploit dilemma.csv:rounds=200 tit-for-tat"},
            join({{{"AGENT", "",
                    "an agent; with three or more players, one for all seats or one for each",
                    Parameter::Count::Any},
                   black_box_parameter(),
                   {"--games", "N", "the budget for judging from play (default 40,000)"}},
                  solver_parameters()})},
           {"play", {"play payoffs.csv human nash"}},
           {"replay", {"replay payoffs.csv game.json"}},
           {"report", {"report payoffs.csv -o payoffs.html"}}},
      .open = open_file,
      .extensions = {".nfg", ".csv", ".tsv", ".txt"}};
}

}  // namespace standoff::commands
