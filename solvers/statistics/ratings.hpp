// Ratings from a round robin.
#pragma once

#include <cstdint>
#include <vector>

#include "solvers/statistics/intervals.hpp"

namespace standoff::statistics {

/// At [i][j], the share of the games that player i won against player j, with a draw as half a win.
using ScoreTable = std::vector<std::vector<Estimate>>;

/// The ratings that make the scores likeliest (Bradley and Terry, 1952), on the Elo scale and with
/// a mean of 0. Every pair played `games` games. If some players never dropped a point to the rest,
/// no finite ratings are likeliest, so each pair is given one more game, a draw.
std::vector<Estimate> elo_ratings(const ScoreTable& scores, std::uint64_t games);

}  // namespace standoff::statistics
