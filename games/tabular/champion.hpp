// A learner for any tabular game. It starts from the equilibrium, predicts its opponent from the
// moves that it has seen, and leans towards what pays against that prediction. See docs/exploit.md.
#pragma once

#include <memory>

#include "games/tabular/agents.hpp"
#include "games/tabular/equilibrium.hpp"

namespace standoff::tabular {

/// Remembers one opponent. Both arguments must outlive it.
std::unique_ptr<ModelAgent> make_champion(const stochastic::Game& game,
                                          const Equilibrium& equilibrium);

}  // namespace standoff::tabular
