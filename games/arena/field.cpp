#include "games/arena/field.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

#include "games/common/input_error.hpp"

namespace standoff::arena {

std::vector<Pair> pairs_of(std::size_t entrants) {
  if (entrants < 2 || entrants > kMostEntrants) {
    throw InputError("a tournament needs 2 to {} agents, not {}; use --add to join the usual field",
                     kMostEntrants, entrants);
  }
  std::vector<Pair> pairs;
  for (std::size_t first = 0; first < entrants; ++first) {
    for (std::size_t second = first + 1; second < entrants; ++second)
      pairs.emplace_back(first, second);
  }
  return pairs;
}

std::vector<int> draw_ids(std::size_t entrants, std::uint64_t seed, std::uint32_t repeat) {
  statistics::Random random({.seed = seed, .repeat = repeat, .seat = kScheduleStream});
  std::vector<int> ids(entrants);
  std::iota(ids.begin(), ids.end(), 0);
  // std::shuffle differs between libraries.
  for (std::size_t left = entrants; left > 1; --left)
    std::swap(ids[left - 1], ids[random.below(left)]);
  return ids;
}

std::vector<Standing> standings_of(const std::vector<std::vector<std::uint64_t>>& rounds,
                                   Rank rank) {
  std::vector<Standing> standings;
  for (const std::vector<std::uint64_t>& points : rounds) {
    standings.push_back({standings.size(),
                         std::accumulate(points.begin(), points.end(), std::uint64_t{0}), points});
  }
  std::ranges::stable_sort(standings, std::greater(), rank);
  return standings;
}

std::optional<std::size_t> winner_of(std::span<const Standing> standings, Rank rank) {
  if (rank(standings[0]) == rank(standings[1])) return std::nullopt;
  return standings[0].entrant;
}

void award_title(std::span<const Standing> standings, Rank rank, Tournament& tournament) {
  tournament.titles.resize(standings.size());
  if (const std::optional<std::size_t> winner = winner_of(standings, rank))
    ++tournament.titles[*winner];
}

void estimate_title_chances(Tournament& tournament, std::uint32_t repeats) {
  for (const std::uint64_t titles : tournament.titles) {
    tournament.title_chances.push_back(
        {static_cast<double>(titles) / repeats, statistics::chance_interval(titles, repeats)});
  }
}

}  // namespace standoff::arena
