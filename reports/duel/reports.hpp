// What the commands say about the duel.
#pragma once

#include "games/duel/cbeta_fit.hpp"
#include "games/duel/replay.hpp"
#include "games/duel/survey.hpp"
#include "reports/document.hpp"

namespace standoff::reports {

// One duel, turn by turn: the reports of `play` and `replay`.

/// Its JSON is a saved game, which `replay` reads.
Document report_duel(std::string kind, const duel::Replay& replay);

/// Adds what another agent would have played in one seat.
void add_second_guess(Document& document, const duel::Replay& replay, const std::string& label,
                      Player seat, std::span<const duel::Mix> mixes);

/// Its published table against the truth.
Section cbeta_section(const duel::CbetaComparison& comparison);
/// The value of the JSON key `cbeta_fit`.
Data cbeta_data(const duel::CbetaComparison& comparison);

/// Adds the comparison with cβ to the report of a solution.
void add_cbeta_comparison(Document& document, const duel::CbetaComparison& comparison);

Document report_duel_survey(const duel::ArenaGame& game,
                            const std::shared_ptr<const tabular::Solution>& solution,
                            const duel::Survey& survey);

}  // namespace standoff::reports
