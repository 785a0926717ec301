// What `report` shares between the games with a model.
#pragma once

#include "cli/report/job.hpp"
#include "games/tabular/exploit/exploit.hpp"
#include "reports/tabular/exploit_report.hpp"

namespace standoff::cli {

inline Parameter map_state_parameter() {
  return {"--state", "STATE", "centre the maps on this state, and explain it"};
}

inline auto exploit_on_model(const ReportJob& job, const tabular::TabularArena& game) {
  return [&job, &game](const arena::Entrant& agent, const Monitor& monitor) {
    const tabular::ExploitRequest request{.seat = read_seat(job.arguments),
                                          .effort = job.effort,
                                          .seed = job.seed(),
                                          .threads = job.host.threads,
                                          .monitor = monitor};
    return reports::report_exploit({game.tabular(), agent, request}, exploit(game, agent, request));
  };
}

}  // namespace standoff::cli
