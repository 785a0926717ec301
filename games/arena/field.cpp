#include "games/arena/field.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

#include "games/common/input_error.hpp"

namespace standoff::arena {
namespace {

/// Drops the last bits of a sum, so that equal payoffs tie in whatever order they were added.
double without_rounding(double sum) {
  constexpr int kBitsKept = 42;
  int exponent = 0;
  const double fraction = std::frexp(sum, &exponent);
  return std::ldexp(std::round(std::ldexp(fraction, kBitsKept)), exponent - kBitsKept);
}

}  // namespace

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

std::size_t first_side(Pair pair, const statistics::StreamName& stream, std::uint64_t games) {
  if (games % 2 == 0) return 0;
  statistics::Random coin({.seed = stream.seed, .round = 1, .seat = kScheduleStream});
  return (coin.below(2) + pair.first + pair.second + stream.repeat + stream.round) % 2;
}

std::vector<Standing> standings_of(const Unit& unit, Rank rank) {
  std::vector<Standing> standings;
  for (const std::vector<std::uint64_t>& points : unit.rounds) {
    const std::size_t entrant = standings.size();
    std::vector<double> merits = unit.round_payoffs.empty()
                                     ? std::vector<double>(points.begin(), points.end())
                                     : unit.round_payoffs[entrant];
    const double merit = without_rounding(std::accumulate(merits.begin(), merits.end(), 0.0));
    std::ranges::transform(merits, merits.begin(), without_rounding);
    standings.push_back({entrant, std::accumulate(points.begin(), points.end(), std::uint64_t{0}),
                         points, merit, std::move(merits)});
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
