// Each label must belong to one player's point or to the other's. The search decides one label at a
// time, and turns back where a face becomes empty, as in the EEE algorithm of Audet, Hansen,
// Jaumard and Savard.
#pragma once

#include <functional>

#include "solvers/bimatrix/face.hpp"

namespace standoff::bimatrix {

/// Iterated strict dominance, by mixtures too, on the whole polytopes. Returns how many actions are
/// left.
Both<std::size_t> drop_dominated_actions(const Game& game, Both<Face>& faces,
                                         const Monitor& monitor);

/// Hears of two faces that have all labels between them: each vertex of one forms an extreme
/// equilibrium with each vertex of the other. It may move them, and a pair of vertices may recur.
using LeafVisitor = std::function<void(Both<Face>&)>;

void search_labels(Both<Face> faces, const Monitor& monitor, const LeafVisitor& visit);

}  // namespace standoff::bimatrix
