#include "library/commands/games/tabular.hpp"

#include "games/common/input_error.hpp"
#include "games/tabular/exploit/exploit.hpp"
#include "games/tabular/exploit/unfolding.hpp"
#include "reports/code/table_code.hpp"
#include "reports/tabular/parts.hpp"
#include "reports/tabular/reports.hpp"

namespace standoff::commands {

bool TableExporter::can_play(const arena::Entrant& agent, Player seat) {
  try {
    require_rows(agent, seat);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

void TabularAnalyses::require_rows(const arena::Entrant& agent, Player seat) {
  if (const auto policy = game().policy_of(agent, seat))
    tabular::require_reachable_rows(game().tabular().model(), *policy, seat);
}

Parameter TabularAnalyses::state_parameter() {
  return {"--state", "STATE", "explain one state, such as turn=4,ammo=1,opponent_ammo=0"};
}

Parameter TabularAnalyses::map_state_parameter() {
  return {"--state", "STATE", "centre the maps on this state, and explain it"};
}

Parameter TabularAnalyses::budget_parameter() {
  return {"--games", "N", "the budget for judging from play (default 150,000)"};
}

Parameters TabularAnalyses::exploit_parameters() {
  return {black_box_parameter(),
          budget_parameter(),
          {"--match-length", "N",
           "games over which the agent remembers (default 100; 400 for a program)"}};
}

tabular::SolveRequest TabularAnalyses::solve_request(const tables::Legend& legend,
                                                     const Monitor& monitor) const {
  tabular::SolveRequest request{
      .seat = job().seat,
      .settings = job().solver,
      .keep_table = job().files.writes(".csv"),
      .keep_map = job().session.keeps_charts || job().files.writes_a_page()};
  request.settings.monitor = monitor;
  if (const auto fields = job().arguments.text("--fields"))
    request.map_fields = tabular::read_fields("--fields", *fields, legend);
  if (const auto state = job().arguments.text("--state"))
    request.focus = tabular::read_position("--state", *state, legend);
  return request;
}

Result TabularAnalyses::result_of(const std::shared_ptr<const tabular::Solution>& solution,
                                  const tabular::Solver& solver) {
  const auto finder = std::make_shared<tabular::StrategyFinder>(*solution, solver);
  return {.document = reports::report_solution(solution),
          .has_passed = solution->reached_tolerance(),
          .gambit_text = [solution](auto) { return reports::stage_game_as_nfg(*solution); },
          .strategy_at =
              [solution, finder](std::optional<Player> wanted, const std::string& place,
                                 const Monitor& monitor) {
                const Player seat = wanted.value_or(solution->request.seat);
                const tabular::Position position =
                    place.empty()
                        ? tabular::Position{{},
                                            solution->game->coordinates(
                                                solution->game->model().terms().start, seat)}
                        : tabular::read_position("the state", place, solution->game->legend(seat));
                const auto [game, state, probabilities] = finder->find(seat, position, monitor);
                return reports::strategy_data(*game, state, seat, probabilities);
              },
          .with_whole_table =
              [solution, finder](const Monitor& monitor) {
                return reports::report_solution(
                    solution->request.keep_table
                        ? solution
                        : finder->with_table(solution->request.seat, monitor));
              }};
}

balance::Balance TabularAnalyses::balance_of(const tabular::TabularGame& model,
                                             const Context& context) const {
  stochastic::Settings settings = job().solver;
  settings.monitor = context.monitor;
  return balance::of_states(model, settings);
}

std::string TableExporter::code_of(const tabular::ExportedTable& table, const OutputFile& file,
                                   const std::string& /*form*/) const {
  return table_code(table, reports::language_from(file.extension())).as_file();
}

Exported TableExporter::export_table(const std::string& form) {
  const Player seat = job().seat;
  const std::optional<double> limit = job().arguments.real("--max-exploitability", {0, kInfinity});
  std::vector<arena::Entrant> field = enter_field();

  // A complete bot also holds a table for the other seat.
  const bool needs_both = form == "jsonl";
  stochastic::Settings settings = job().solver;
  settings.monitor = job().context.monitor.part(0, needs_both ? 0.5 : 1);
  tabular::ExportedTable table = find_table(seat, field, limit, settings);
  std::optional<tabular::ExportedTable> other_seat;
  if (needs_both && table.is_within_limit()) {
    std::erase_if(field, [&](const arena::Entrant& agent) { return !can_play(agent, seat); });
    settings.monitor = job().context.monitor.part(0.5, 1);
    other_seat = find_table(other(seat), field, limit, settings);
    if (!other_seat->is_within_limit()) {
      table = *other_seat;
      other_seat.reset();
    }
  }

  Exported exported{.render = {}, .describe = [table, other_seat](auto written) {
                      reports::Document document = reports::report_export(table, written);
                      if (other_seat) reports::add_other_seat(document, *other_seat);
                      return document;
                    }};
  if (!table.is_within_limit()) return exported;
  exported.render = [this, table, other_seat, form](const OutputFile& file) {
    const std::string extension = file.extension();
    if (extension == ".json" || extension == ".csv")
      return table_file(table, extension, job().decimal_mark);
    const reports::Language language = reports::language_from(extension);
    return other_seat ? jsonl_bot(table_code(table, language), table.seat,
                                  table_code(*other_seat, language))
                      : code_of(table, file, form);
  };
  return exported;
}

Exploited TabularAnalyses::exploit(const arena::Entrant& agent, const Context& context) {
  OutputFile* const saved =
      job().files.open_side_file(job().arguments, "--save-response", {".csv", ".json"});
  const arena::ExploitRequest request = job().exploit_request(context);
  const tabular::Exploit found = tabular::exploit(game(), agent, request);
  const tabular::TabularGame& model = game().tabular();
  reports::Document document = reports::report_exploit({model, agent, request}, found);
  if (saved != nullptr && found.table && !found.exploitability.is_interrupted()) {
    saved->write(response_file(found.table->rows(model), model.legend(found.table->seat),
                               saved->extension(), job().decimal_mark));
    reports::add_saved_response(document, found, saved->path());
  }
  return {.document = std::move(document), .exploitability = found.exploitability};
}

}  // namespace standoff::commands
