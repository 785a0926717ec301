// Games of three or more players.
#include <numeric>

#include "games/common/input_error.hpp"
#include "library/commands/games/matrix.hpp"
#include "reports/gambit.hpp"
#include "reports/strategic/reports.hpp"

namespace standoff::commands {
namespace {

class StrategicAnalyses final : public Analyses {
 public:
  StrategicAnalyses(strategic::StrategicGame game, Job& job)
      : Analyses(job), model_(std::make_shared<const strategic::StrategicGame>(std::move(game))) {
    job.refuse_flags({"--most-entropy", "--solver", "--save-response"},
                     "needs a game of two players");
    if (job.command.name == "balance")
      throw InputError("{} has {} players, but balance needs two; try 'solve'", model_->spec,
                       seats_to_choose());
  }

  [[nodiscard]] std::size_t seats_to_choose() const override { return model_->players.size(); }

  const strategic::ArenaGame& game() override {
    return game_ ? *game_ : game_.emplace(model_, job().host, settings());
  }

  Result solve() override { return solve_strategic(model_, job()); }

  reports::Document survey(const Context& context) override {
    reports::Document document = reports::report_strategic_solution(
        *model_, strategic::solve(*model_, {.context = context}));
    document.kind = "report";
    document.data = {
        {"game", model_->spec}, {"read_as", model_->read_as}, {"solution", document.data}};
    return document;
  }

  Exported export_table(const std::string& form) override {
    const std::optional<double> limit =
        job().arguments.real("--max-exploitability", {0, kInfinity});
    const bool is_response = job().arguments.has("--against");
    if (is_response)
      job().refuse_flags({"--max-exploitability"},
                         "cannot limit a response among three or more players");
    const std::vector<arena::Entrant> field =
        is_response ? enter_field() : std::vector<arena::Entrant>();
    std::vector<std::size_t> seats(form == "jsonl" ? seats_to_choose() : 1);
    std::iota(seats.begin(), seats.end(), form == "jsonl" ? 0 : job().seat_index);
    const reports::StrategicExport found{
        .game = *model_,
        .profile = is_response ? strategic::export_responses(model_->model, field, seats)
                               : strategic::export_equilibrium(model_->model, limit, settings()),
        .seat = job().seat_index,
        .against = is_response ? label_of_field(field) : ""};
    Exported exported{.render = {}, .describe = [found](auto written) {
                        return reports::report_strategic_export(found, written);
                      }};
    if (!found.profile.is_within_limit()) return exported;
    exported.render = [this, found, form](const OutputFile& file) {
      return render_strategic_file(found, file.extension(), form == "jsonl", job().decimal_mark);
    };
    return exported;
  }

  Exploited exploit(const arena::Entrant& agent, const Context& context) override {
    const std::vector<std::string> specs = job().arguments.all("AGENT");
    std::vector agents(seats_to_choose(), agent);
    for (std::size_t seat = 1; seat < specs.size(); ++seat)
      agents[seat] = game().enter(specs[seat]);
    const arena::ExploitRequest request = job().exploit_request(context);
    std::optional<strategic::Exploit> found =
        request.black_box ? std::nullopt : exploit_exactly(game(), agents);
    if (!found) found = exploit_from_play(game(), agents, request);
    return {.document = reports::report_deviations(*model_, agents, *found, context.seed),
            .exploitability = found->exploitability};
  }

 private:
  [[nodiscard]] normal_form::Settings settings() const {
    return {.tolerance = job().solver.tolerance.value_or(usual_tolerance(model_->model)),
            .monitor = job().context.monitor.part(0, 0)};
  }

  std::shared_ptr<const strategic::StrategicGame> model_;
  std::optional<strategic::ArenaGame> game_;
};

}  // namespace

std::unique_ptr<Analyses> open_strategic(matrix_game::StrategicGame game, Job& job) {
  return std::make_unique<StrategicAnalyses>(std::move(game), job);
}

Result solve_strategic(const std::shared_ptr<const matrix_game::StrategicGame>& game,
                       const Job& job) {
  using strategic::Goal;
  strategic::SolveRequest request{.tolerance = job.solver.tolerance,
                                  .exact = job.arguments.has("--exact"),
                                  .context = job.context};
  std::string chosen;
  for (const auto& [flag, goal] : {std::pair{"--pure", Goal::Pure},
                                   {"--all", Goal::All},
                                   {"--correlated", Goal::Correlated},
                                   {"--coarse", Goal::Coarse},
                                   {"--most-entropy", Goal::One}}) {
    if (!job.arguments.has(flag)) continue;
    // Both together read as the name of the coarse kind.
    if (!chosen.empty() && (request.goal != Goal::Correlated || goal != Goal::Coarse))
      throw InputError("solve: {} and {} ask for different answers; keep one", chosen, flag);
    chosen = flag;
    request.goal = goal;
  }
  const strategic::Solution solution = strategic::solve(*game, request);
  return {.document = reports::report_strategic_solution(*game, solution),
          .has_passed = solution.reached_tolerance(),
          .gambit_text = [game](auto) { return reports::render_nfg(*game); }};
}

}  // namespace standoff::commands
