// Pieces that the reports on games with hidden information share.
#pragma once

#include "games/hidden/solution.hpp"
#include "reports/document.hpp"

namespace standoff::reports::tree_parts {

/// For people, who cannot see an empty key.
std::string key_in_words(const hidden::Game& game, Player seat, std::size_t set);

/// Such as "bet 33%, pass 67%". `strategy` is the seat's whole strategy.
std::string row_in_words(const hidden::Game& game, Player seat, std::size_t set,
                         const hidden::Strategy& strategy);

/// From the name of each of the set's actions to its number.
Data by_action(const hidden::Game& game, Player seat, std::size_t set,
               std::span<const double> numbers);

/// The strategy as a poker player reads it: what the seat was dealt, against what happened since.
std::vector<Block> hand_charts(const hidden::Game& game, Player seat,
                               const hidden::Strategy& strategy,
                               std::span<const hidden::SetInPlay> played);

}  // namespace standoff::reports::tree_parts
