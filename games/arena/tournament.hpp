// Tournaments between pairs of entrants. A win earns a point, and seats alternate. Places go by
// points, or by total payoff where payoffs do not sum to a constant. Where a game has
// more than two seats, copies of the two fill them in turn; see PairMatch.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "games/arena/run.hpp"

namespace standoff::arena {

/// Stream names have room for this many.
inline constexpr std::size_t kMostEntrants = 1000;

struct Standing {
  /// Among the entrants.
  std::size_t entrant = 0;
  std::uint64_t points = 0;
  /// The points of each round played; in a round robin, of each repeat.
  std::vector<std::uint64_t> rounds;
  /// What places go by, in all and in each round.
  double merit = 0;
  std::vector<double> round_merits{};
};

struct CrossTable {
  /// The mean payoff of entrant i against entrant j, at [i][j].
  std::vector<std::vector<Score>> scores;
  /// A Bradley-Terry fit to wins and draws, on the Elo scale.
  std::vector<statistics::Estimate> ratings;
  /// The equilibrium of most entropy of the table of means, and each entrant's payoff against it.
  std::vector<double> nash_weights;
  std::vector<double> nash_averages;
};

/// How a population of the entrants changes under the replicator dynamics (Taylor and Jonker,
/// 1978), in generations: each share is multiplied by its mean payoff above the game's worst.
struct Evolution {
  /// Those that were noted, from 0 until little changes any more.
  std::vector<int> generations;
  /// By entrant, and then by those generations.
  std::vector<std::vector<double>> shares;
  /// Whether all the mean payoffs were known exactly.
  bool is_exact = true;
};

/// Each entrant also meets a copy of itself, in matches that count for nothing else.
Evolution evolve(const Game& game, std::span<const Entrant> entrants, const CrossTable& table,
                 const RunSettings& settings);

/// All but `coverage` is empty unless that is whole. Lists are by entrant, unless they say not.
struct Tournament {
  Coverage coverage;
  /// In finishing order. Of a repeated elimination tournament, the first.
  std::vector<Standing> standings{};
  /// The first of those, unless it shares its place.
  std::optional<std::size_t> winner{};
  /// The repeats that each won alone, and the chance of doing so.
  std::vector<std::uint64_t> titles{};
  std::vector<statistics::Estimate> title_chances{};
  std::vector<Tally> totals{};
  std::optional<CrossTable> cross_table{};
  /// Whether the standings' merits are payoffs, and not points.
  bool goes_by_payoff = false;
  std::optional<Evolution> evolution{};
};

/// The format of the 2017 duel contest. In each round every pair plays a match, and the lowest
/// score leaves: on a tie the lowest total so far, and if still tied all of those. Memories last
/// through all rounds.
Tournament play_elimination(const Game& game, std::span<const Entrant> entrants,
                            const RunSettings& settings);

/// Every pair plays one match in each repeat, with fresh memories.
Tournament play_round_robin(const Game& game, std::span<const Entrant> entrants,
                            const RunSettings& settings);

}  // namespace standoff::arena
