#include "solvers/auction/caps.hpp"

#include <gmpxx.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <string>

namespace standoff::auction {

Money formula_cap(Money list_price, double aggression) {
  // Each step is stored, so that no compiler flag can fuse, widen or reorder them.
  const volatile double premium = 0.4 * aggression;
  const volatile double factor = 1 + premium;
  const volatile double cap = static_cast<double>(list_price) * factor;
  return std::llround(cap);
}

Money exact_formula_cap(Money list_price, double aggression) {
  std::array<char, 400> buffer{};  // Enough for any double without an exponent.
  std::string digits(
      buffer.data(),
      std::to_chars(buffer.begin(), buffer.end(), aggression, std::chars_format::fixed).ptr);
  const std::size_t point = digits.find('.');
  mpz_class scale = 1;
  if (point != std::string::npos) {
    digits.erase(point, 1);
    mpz_ui_pow_ui(scale.get_mpz_t(), 10, digits.size() - point);
  }
  const mpz_class tenths = mpz_class(list_price) * (10 * scale + 4 * mpz_class(digits, 10));
  return mpz_class((tenths + 5 * scale) / (10 * scale)).get_si();
}

CapBounds bounds_of(Steps steps, std::span<const Money> limits) {
  std::int64_t most = 0;
  std::int64_t second = 0;
  for (const Money limit : limits) {
    const std::int64_t levels = steps.levels_within(limit);
    second = std::max(second, std::min(most, levels));
    most = std::max(most, levels);
  }
  if (most == 0) return {.max_turns = std::ssize(limits)};
  const std::int64_t min_bids = std::max<std::int64_t>(1, second);
  const std::int64_t max_bids = std::min(most, second + 1);
  return {min_bids, max_bids, steps.price_at(min_bids - 1), steps.price_at(max_bids - 1),
          max_bids + std::ssize(limits) - 1};
}

CapPlay follow_caps(Steps steps, std::span<const Money> limits) {
  CapPlay play;
  std::array<bool, kMostBidders> has_passed{};
  std::size_t left = limits.size();
  for (std::size_t seat = 0; left > (play.sale.winner ? 1U : 0U);
       seat = seat + 1 == limits.size() ? 0 : seat + 1) {
    if (has_passed[seat]) continue;
    ++play.turns;
    if (steps.price_at(play.bids) <= limits[seat]) {
      play.sale = {seat, steps.price_at(play.bids++)};
    } else {
      has_passed[seat] = true;
      --left;
    }
  }
  return play;
}

}  // namespace standoff::auction
