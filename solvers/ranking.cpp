#include "solvers/ranking.hpp"

#include <algorithm>
#include <numeric>

namespace standoff {

std::vector<std::size_t> ranking_of(std::span<const double> merits) {
  std::vector<std::size_t> places(merits.size());
  std::iota(places.begin(), places.end(), 0);
  std::ranges::stable_sort(places, std::greater(),
                           [&](std::size_t place) { return merits[place]; });
  return places;
}

}  // namespace standoff
