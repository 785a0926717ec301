// `report`, and each game's part in it.
#pragma once

#include "cli/report/job.hpp"

namespace standoff::cli {

void report_duel(const ReportJob& job);
void report_jokenpo(const ReportJob& job);
void report_board(const ReportJob& job);

/// Takes the command that joins the games' versions, and lets it run without a game as well.
Command with_all_games_report(Command by_game);

}  // namespace standoff::cli
