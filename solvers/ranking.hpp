// Puts things in order of merit, from the greatest. Those that tie keep their order.
#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <utility>
#include <vector>

namespace standoff {

/// The places of the merits, in that order.
std::vector<std::size_t> ranking_of(std::span<const double> merits);

/// Computes each merit once. All callers share one sort, where `std::stable_sort` would cost each
/// of them half a second of compiling.
template <class Item>
void rank_by(std::vector<Item>& items, const auto& merit_of) {
  std::vector<double> merits(items.size());
  for (std::size_t place = 0; place < items.size(); ++place)
    merits[place] = static_cast<double>(std::invoke(merit_of, items[place]));
  std::vector<Item> ranked;
  ranked.reserve(items.size());
  for (const std::size_t place : ranking_of(merits)) ranked.push_back(std::move(items[place]));
  items = std::move(ranked);
}

}  // namespace standoff
