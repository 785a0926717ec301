// What the schedules of a tournament share.
#pragma once

#include <utility>
#include <vector>

#include "games/arena/tournament.hpp"

namespace standoff::arena {

using Pair = std::pair<std::size_t, std::size_t>;

/// Every pair of entrants, the lower first. Throws an InputError unless there are 2 to
/// kMostEntrants.
std::vector<Pair> pairs_of(std::size_t entrants);

/// A random id for each entrant, from 0 up, fixed for one repeat.
std::vector<int> draw_ids(std::size_t entrants, std::uint64_t seed, std::uint32_t repeat);

/// The side that starts a match of `games` games. With an odd number that side has the first seat
/// once more, so the favour alternates between repeats, rounds and opponents, from a random start.
std::size_t first_side(Pair pair, const statistics::StreamName& stream, std::uint64_t games);

/// From the rounds of a unit, best first by `rank`; ties keep the entrants' order.
using Rank = std::vector<double> (*)(const Standing&);
std::vector<Standing> standings_of(const Unit& unit, Rank rank);

/// The leader, unless the lead is shared.
std::optional<std::size_t> winner_of(std::span<const Standing> standings, Rank rank);

/// Counts a title for the winner of one repeat.
void award_title(std::span<const Standing> standings, Rank rank, Tournament& tournament);

void estimate_title_chances(Tournament& tournament, std::uint32_t repeats);

}  // namespace standoff::arena
