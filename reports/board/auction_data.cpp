#include "reports/board/parts.hpp"

namespace standoff::reports {
namespace {

Data::Object sale_data(const board::AuctionCase& sale, const auction::Sale& outcome) {
  Data::Array utilities;
  for (std::size_t seat = 0; seat < sale.auction.seats(); ++seat) {
    utilities.emplace_back(sale.in_units(sale.auction.utility(seat, outcome)));
  }
  return {
      {"winner", outcome.winner}, {"price", outcome.price}, {"utilities", std::move(utilities)}};
}

/// A mode that was too large to solve is null.
void fill_missing_mode(Data::Object& by_mode, const auction::Analysis& analysis) {
  if (analysis.modes.size() < auction::kModes.size()) by_mode.emplace_back().first = "free";
}

Data equilibria_data(const board::AuctionCase& sale, const auction::Analysis& analysis) {
  Data::Object by_mode;
  for (const auction::ModeFindings& findings : analysis.modes) {
    Data::Object by_rule;
    for (const auction::Equilibrium& equilibrium : findings.equilibria) {
      Data::Object data = sale_data(sale, equilibrium.sale);
      data.emplace_back("bids", equilibrium.bids);
      data.emplace_back("first_action",
                        equilibrium.first_bid ? Data(equilibrium.first_bid) : "pass");
      by_rule.emplace_back(name_of(auction::kTieRules[by_rule.size()]), std::move(data));
    }
    by_mode.emplace_back(name_of(findings.mode), std::move(by_rule));
  }
  fill_missing_mode(by_mode, analysis);
  return by_mode;
}

Data price_ranges_data(std::span<const auction::PriceRange> ranges) {
  Data::Array data;
  for (const auction::PriceRange& range : ranges) {
    data.emplace_back(Data::Object{{"winner", range.winner},
                                   {"min_price", range.min_price},
                                   {"max_price", range.max_price},
                                   {"count", range.count}});
  }
  return ranges.empty() ? Data() : data;
}

Data bidder_data(const board::AuctionCase& sale, const auction::Analysis& analysis,
                 std::size_t seat) {
  Data::Object against_bots;
  Data::Object as_only_bot;
  for (const auction::ModeFindings& mode : analysis.modes) {
    if (mode.seats.empty()) continue;
    const auction::SeatFindings& findings = mode.seats[seat];
    const auction::BestResponse& response = findings.against_bots;
    against_bots.emplace_back(
        name_of(mode.mode),
        Data::Object{{"best_utility", sale.in_units(sale.auction.utility(seat, response.best))},
                     {"gain_over_cap", sale.in_units(findings.gain_over_cap)},
                     {"cheapest_win", response.cheapest_win},
                     {"highest_rival_price", response.highest_rival_price}});
    Data::Object alone = sale_data(sale, findings.as_only_bot);
    alone.emplace_back("regret", sale.in_units(findings.regret));
    as_only_bot.emplace_back(name_of(mode.mode), std::move(alone));
  }
  fill_missing_mode(against_bots, analysis);
  fill_missing_mode(as_only_bot, analysis);
  const auto best_cap = [&](std::span<const auction::BestCap> caps) -> Data {
    if (caps.empty()) return {};
    return Data::Object{{"lowest", caps[seat].lowest},
                        {"highest", caps[seat].highest},
                        {"utility", sale.in_units(caps[seat].utility)}};
  };
  return Data::Object{{"seat", seat},
                      {"against_bots", std::move(against_bots)},
                      {"as_only_bot", std::move(as_only_bot)},
                      {"best_cap_against_bots", best_cap(analysis.best_caps_against_bots)},
                      {"best_cap_against_rational", best_cap(analysis.best_caps_against_rational)}};
}

}  // namespace

const char* name_of(auction::Mode mode) {
  return std::array{"step", "jump", "free"}[static_cast<std::size_t>(mode)];
}

const char* name_of(auction::TieRule rule) {
  return std::array{"sincere", "pass", "bid"}[static_cast<std::size_t>(rule)];
}

Data bounds_data(const auction::CapBounds& bounds, std::optional<std::int64_t> max_bids_any_play) {
  return Data::Object{{"min_bids", bounds.min_bids},   {"max_bids", bounds.max_bids},
                      {"min_price", bounds.min_price}, {"max_price", bounds.max_price},
                      {"max_turns", bounds.max_turns}, {"max_bids_any_play", max_bids_any_play}};
}

Data::Object auction_data(const board::AuctionCase& sale, const auction::Analysis& analysis) {
  Data::Object all_bots = sale_data(sale, analysis.all_bots.sale);
  all_bots.insert(all_bots.end(),
                  {{"bids", analysis.all_bots.bids}, {"turns", analysis.all_bots.turns}});
  Data::Array seats;
  for (std::size_t seat = 0; seat < sale.auction.seats(); ++seat) {
    seats.push_back(bidder_data(sale, analysis, seat));
  }
  return {{"caps", Data::array_of(analysis.caps)},
          {"limits", Data::array_of(analysis.limits)},
          {"bounds", bounds_data(analysis.bounds, analysis.max_bids_any_play)},
          {"all_bots", std::move(all_bots)},
          {"equilibrium", equilibria_data(sale, analysis)},
          {"all_equilibria_step", price_ranges_data(analysis.all_equilibria)},
          {"seats", std::move(seats)}};
}

}  // namespace standoff::reports
