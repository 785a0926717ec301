// Winning as much as possible against a known opponent, while still securing something.
#pragma once

#include "solvers/bimatrix/game.hpp"
#include "solvers/bimatrix/settings.hpp"

namespace standoff::bimatrix {

/// Of the strategies that secure `floor`, the one that gains most, to within the usual tolerance;
/// `gains` says what each action gains. `safest` must be a minimax strategy, and is the answer if
/// it does not secure that much.
Strategy best_safe_response(const Payoffs& payoffs, std::span<const mpq_class> gains,
                            const Strategy& safest, const mpq_class& floor,
                            const Settings& settings);

}  // namespace standoff::bimatrix
