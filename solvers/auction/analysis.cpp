#include "solvers/auction/analysis.hpp"

#include <algorithm>

namespace standoff::auction {
namespace {

ModeFindings study_mode(const Auction& auction, const Tree& tree, const Analysis& analysis,
                        const Monitor& monitor) {
  ModeFindings findings{tree.mode()};
  for (std::size_t rule = 0; rule < kTieRules.size(); ++rule) {
    findings.equilibria[rule] = solve(tree, kTieRules[rule]);
  }
  for (std::size_t seat = 0; tree.mode() != Mode::Jump && seat < auction.seats(); ++seat) {
    monitor.check_in();
    const auto utility = [&](const Sale& sale) { return auction.utility(seat, sale); };
    const BestResponse response = respond_to_caps(tree, analysis.caps, seat);
    const Sale alone = solve(tree, TieRule::Sincere, KnownBot{seat, analysis.caps[seat]}).sale;
    findings.seats.push_back({response, utility(response.best) - utility(analysis.all_bots.sale),
                              alone, utility(findings.equilibria.front().sale) - utility(alone)});
  }
  return findings;
}

/// For the cap 0, then for each level within the seat's cash.
std::vector<Sale> sales_among_bots(const Auction& auction, std::vector<Money> limits,
                                   std::size_t seat) {
  std::vector<Sale> sales;
  for (std::int64_t reach = 0; reach <= auction.steps.levels_within(auction.cash[seat]); ++reach) {
    limits[seat] = reach == 0 ? 0 : auction.steps.price_at(reach - 1);
    // A cap that wins was never reached, so a higher one changes nothing.
    const bool is_settled = !sales.empty() && sales.back().winner == seat;
    sales.push_back(is_settled ? sales.back() : follow_caps(auction.steps, limits).sale);
  }
  return sales;
}

BestCap best_cap(const Auction& auction, std::size_t seat, std::span<const Sale> sales) {
  BestCap best{0, 0, auction.utility(seat, sales.front())};
  for (std::size_t reach = 1; reach < sales.size(); ++reach) {
    const Money cap = auction.steps.price_at(static_cast<std::int64_t>(reach) - 1);
    const Utility utility = auction.utility(seat, sales[reach]);
    if (utility > best.utility) best = {cap, cap, utility};
    if (utility == best.utility) best.highest = cap;
  }
  return best;
}

}  // namespace

std::int64_t most_levels(std::size_t seats) {
  constexpr std::int64_t kMostStates = 19'200'000;
  return std::min<std::int64_t>(1'000'000, kMostStates / count_nodes(seats));
}

std::int64_t most_levels_for_ranges(std::size_t seats) {
  constexpr std::array<std::int64_t, kMostBidders + 1> kBySeats{0,    0,    20'000, 10'000,
                                                                5000, 3000, 2000};
  return kBySeats[seats];
}

Analysis analyse(const Auction& auction, std::vector<Money> caps, const Monitor& monitor) {
  const std::size_t seats = auction.seats();
  Analysis analysis{std::move(caps)};
  for (std::size_t seat = 0; seat < seats; ++seat) {
    analysis.limits.push_back(std::min(analysis.caps[seat], auction.cash[seat]));
  }
  analysis.bounds = bounds_of(auction.steps, analysis.limits);
  analysis.max_bids_any_play = bounds_of(auction.steps, auction.cash).max_bids;
  analysis.all_bots = follow_caps(auction.steps, analysis.limits);
  for (const Mode mode : kModes) {
    if (count_levels(auction, mode) > most_levels(seats)) break;
    analysis.modes.push_back(study_mode(auction, Tree(auction, mode), analysis, monitor));
  }
  if (count_levels(auction, Mode::Step) > most_levels_for_ranges(seats)) return analysis;

  const Tree tree(auction, Mode::Step);
  analysis.all_equilibria = all_equilibria(tree, monitor);
  for (std::size_t seat = 0; seat < seats; ++seat) {
    monitor.report(static_cast<double>(seat + 1) / static_cast<double>(seats + 1));
    analysis.best_caps_against_bots.push_back(
        best_cap(auction, seat, sales_among_bots(auction, analysis.limits, seat)));
    analysis.best_caps_against_rational.push_back(
        best_cap(auction, seat, sales_by_known_cap(tree, seat, monitor)));
  }
  return analysis;
}

}  // namespace standoff::auction
