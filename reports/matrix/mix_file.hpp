// An exported strategy of a matrix game, as source code without dependencies or as data.
#pragma once

#include <string>
#include <string_view>

#include "games/custom/matrix/export.hpp"
#include "reports/render/render.hpp"

namespace standoff::reports {

/// `extension` is .hpp, .py, .js, .ts, .json or .csv. Each language offers probabilities(), and
/// choose(u), which returns an action's name for every u.
std::string render_mix_file(const matrix_game::MatrixGame& game,
                            const matrix_game::ExportedMix& exported, std::string_view extension,
                            DecimalMark mark);

/// The facts that the report and the JSON file share.
Data::Object exported_mix_data(const matrix_game::MatrixGame& game,
                               const matrix_game::ExportedMix& exported);

}  // namespace standoff::reports
