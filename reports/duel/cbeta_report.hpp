#pragma once

#include "games/duel/cbeta_fit.hpp"
#include "reports/document.hpp"

namespace standoff::reports {

/// Adds the comparison with cβ to the report of a solution.
void add_cbeta_comparison(Document& document, const duel::CbetaComparison& comparison);

}  // namespace standoff::reports
