// What the commands say about a matrix game.
#pragma once

#include <span>

#include "games/arena/evaluation.hpp"
#include "games/custom/matrix/export.hpp"
#include "reports/document.hpp"
#include "reports/tabular/export_report.hpp"

namespace standoff::reports {

/// The game and the solution must outlive the document.
Document report_matrix_solution(const matrix_game::MatrixGame& game,
                                const matrix_game::Solution& solution);

Document report_matrix_exploitation(const matrix_game::MatrixGame& game, const std::string& agent,
                                    const matrix_game::Exploitation& exploitation);

Document report_matrix_export(const matrix_game::MatrixGame& game,
                              const matrix_game::ExportedMix& exported,
                              std::span<const WrittenFile> files);

Document report_matrix_play(const matrix_game::MatrixGame& game,
                            std::span<const arena::Entrant> entrants,
                            const arena::ShownGame& shown);

}  // namespace standoff::reports
