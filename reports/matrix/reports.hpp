// What the commands say about a matrix game.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "games/arena/episode.hpp"
#include "games/arena/evaluation.hpp"
#include "games/matrix/black_box.hpp"
#include "games/matrix/export.hpp"
#include "reports/code/table_code.hpp"
#include "reports/document.hpp"
#include "reports/render/render.hpp"
#include "reports/tabular/reports.hpp"

namespace standoff::reports {

Document report_matrix_solution(const std::shared_ptr<const matrix_game::MatrixGame>& shared_game,
                                matrix_game::Solution found);

Document report_matrix_exploitation(const matrix_game::MatrixGame& game, const std::string& agent,
                                    const matrix_game::Exploitation& exploitation);

Document report_matrix_export(const matrix_game::MatrixGame& game,
                              const matrix_game::ExportedMix& exported,
                              std::span<const WrittenFile> files);

Document report_matrix_play(const matrix_game::MatrixGame& game, const arena::PlayedGame& played);

Document report_matrix_probe(const matrix_game::MatrixGame& game, const arena::Entrant& agent,
                             std::uint64_t seed, const matrix_game::Probe& probe);

// An exported strategy of a matrix game, as source code without dependencies or as data.

/// `extension` is .hpp, .py, .js, .ts, .json or .csv. Each language offers probabilities(), and
/// choose(u), which returns an action's name for every u.
std::string render_mix_file(const matrix_game::MatrixGame& game,
                            const matrix_game::ExportedMix& exported, std::string_view extension,
                            DecimalMark mark);

/// `header` is lines of comments.
std::string strategy_as_csv(std::string header, std::size_t seat,
                            std::span<const std::string> actions,
                            const bimatrix::Strategy& strategy, DecimalMark mark);

TableCode mix_code(const matrix_game::MatrixGame& game, const matrix_game::ExportedMix& exported,
                   Language language);

/// The facts that the report and the JSON file share.
Data::Object exported_mix_data(const matrix_game::MatrixGame& game,
                               const matrix_game::ExportedMix& exported);

}  // namespace standoff::reports
