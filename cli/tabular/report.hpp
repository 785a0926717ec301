// What `report` shares between the games with a model.
#pragma once

#include "cli/report/job.hpp"
#include "games/tabular/exploit/exploit.hpp"
#include "reports/tabular/exploit_report.hpp"

namespace standoff::cli {

inline std::vector<Parameter> tabular_report_parameters() {
  return {{"--state", "STATE", "centre the maps on this state, and explain it"}, seat_parameter()};
}

inline reports::Document exploit_for_scorecard(const ReportJob& job,
                                               const tabular::TabularArena& game,
                                               const arena::Entrant& agent,
                                               const Monitor& monitor) {
  const tabular::ExploitRequest request{.seat = read_seat(job.arguments),
                                        .effort = job.effort,
                                        .seed = job.seed(),
                                        .threads = job.host.threads,
                                        .monitor = monitor};
  return reports::report_exploit({game.tabular(), agent, request}, exploit(game, agent, request));
}

}  // namespace standoff::cli
