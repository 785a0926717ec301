#include "games/board/bidding/auction_case.hpp"

#include <algorithm>

#include "games/common/input_error.hpp"
#include "games/common/text.hpp"

namespace standoff::board {

void require_solvable(std::string_view what, const auction::Auction& auction) {
  const std::int64_t levels = count_levels(auction, auction::Mode::Step);
  const std::int64_t most = auction::most_levels(auction.seats());
  if (levels <= most) return;
  throw InputError(
      "{}: the most cash reaches {} prices, and the limit for {} bidders is {}; raise the "
      "increment "
      "or lower the cash",
      what, with_commas(static_cast<std::uint64_t>(levels)), auction.seats(),
      with_commas(static_cast<std::uint64_t>(most)));
}

CapAnswer answer(const CapQuestion& question) {
  CapAnswer result;
  for (const double aggression : question.aggressions) {
    const Money cap = auction::formula_cap(question.list_price, aggression);
    result.limits.push_back(
        question.cash.empty() ? cap : std::min(cap, question.cash[result.caps.size()]));
    result.caps.push_back(cap);
    result.exact_caps.push_back(auction::exact_formula_cap(question.list_price, aggression));
  }
  if (result.caps.size() < 2) return result;
  result.bounds = bounds_of(question.steps, result.limits);
  if (!question.cash.empty()) {
    result.max_bids_any_play = bounds_of(question.steps, question.cash).max_bids;
  }
  return result;
}

}  // namespace standoff::board
