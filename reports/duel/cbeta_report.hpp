#pragma once

#include "games/duel/cbeta_fit.hpp"
#include "reports/document.hpp"

namespace standoff::reports {

/// Its published table against the truth.
Section cbeta_section(const duel::CbetaComparison& comparison);
/// The value of the JSON key `cbeta_fit`.
Data cbeta_data(const duel::CbetaComparison& comparison);

/// Adds the comparison with cβ to the report of a solution.
void add_cbeta_comparison(Document& document, const duel::CbetaComparison& comparison);

}  // namespace standoff::reports
