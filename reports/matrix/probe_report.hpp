// What `exploit` says about an agent of a matrix game that it has judged from play.
#pragma once

#include "games/custom/matrix/black_box.hpp"
#include "reports/document.hpp"

namespace standoff::reports {

Document report_matrix_probe(const matrix_game::MatrixGame& game, const arena::Entrant& agent,
                             std::uint64_t seed, const matrix_game::Probe& probe);

}  // namespace standoff::reports
