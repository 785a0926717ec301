#include "games/balance/balance.hpp"

#include <algorithm>
#include <cmath>

#include "games/common/input_error.hpp"
#include "games/common/text.hpp"

namespace standoff::balance {

Verdict Action::verdict() const {
  // Calling a good action dead is the worse mistake. docs/balance.md says how rare this makes it.
  constexpr double kHardlyEver = 0.001;
  constexpr double kNearlyAlways = 0.95;
  if (std::isinf(shortfall)) return Verdict::Unreached;
  if (shortfall > 0)
    return chances && chances->used >= kHardlyEver ? Verdict::Uncertain : Verdict::Dead;
  if (chances) return chances->used >= kNearlyAlways ? Verdict::Needed : Verdict::Uncertain;
  if (is_spare) return *is_spare ? Verdict::Spare : Verdict::Needed;
  return min_share.value_or(max_share) > 0 ? Verdict::Needed : Verdict::Optional;
}

bool Balance::are_seats_alike() const {
  constexpr double kUnseen = 1e-6;
  const auto agree = [](double one, double other) {
    return one == other || std::abs(one - other) <= kUnseen;
  };
  const bool is_fair = agree(value.middle() / magnitude, even / magnitude);
  return is_fair &&
         std::ranges::equal(actions.first, actions.second, [&](const Action& a, const Action& b) {
           return a.name == b.name && agree(a.share, b.share) && agree(a.max_share, b.max_share) &&
                  agree(a.min_share.value_or(0), b.min_share.value_or(0)) &&
                  agree(a.shortfall / magnitude, b.shortfall / magnitude) &&
                  a.dominated_by.empty() == b.dominated_by.empty() && a.verdict() == b.verdict() &&
                  agree(a.chances.value_or(Chances()).used, b.chances.value_or(Chances()).used);
         });
}

void require_few_actions(std::string_view place, std::size_t rows, std::size_t columns) {
  constexpr std::size_t kMostActions = 1000;
  constexpr std::size_t kMostCells = 250'000;
  if (std::max(rows, columns) <= kMostActions && rows * columns <= kMostCells) return;
  throw InputError(
      "{} has {} × {} actions, but balance takes up to {} for a player and {} cells; leave some "
      "out",
      place, with_commas(rows), with_commas(columns), with_commas(kMostActions),
      with_commas(kMostCells));
}

}  // namespace standoff::balance
