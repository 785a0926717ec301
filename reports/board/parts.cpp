#include "reports/board/parts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace standoff::reports {

Data estimate_data(const statistics::Estimate& estimate) {
  return Data::Object{{"estimate", estimate.value}, {"interval", interval_data(estimate.interval)}};
}

std::string format_estimate(const statistics::Estimate& estimate, NumberFormat format) {
  return format_number(estimate.value, format) + ' ' + format_interval(estimate.interval, format);
}

std::string win_rate_in_words(const statistics::Estimate& rate) {
  constexpr NumberFormat kRate = NumberFormat::percent(1);
  return "an estimated " + format_number(rate.value, kRate) + " of its games (95% interval " +
         format_interval(rate.interval, kRate) + ")";
}

std::string format_points(const statistics::Estimate& difference) {
  const auto [lower, upper] = difference.interval;
  return format_estimate({100 * difference.value, {100 * lower, 100 * upper}},
                         NumberFormat::with_sign(1));
}

std::string format_prices(Bounds interval) {
  if (std::isinf(interval.lower)) return "unknown";
  if (std::isinf(interval.upper)) return fmt::format("[{:.0f}, ∞)", interval.lower);
  return format_interval(interval, NumberFormat::fixed(0));
}

Chart landing_chart(const board::Board& board, const board::Odds& odds) {
  const NumberFormat format = NumberFormat::percent(2);
  RingMap map{{}, {}, {"chance that a roll ends there, in percent", format}};
  for (const board::Square& square : board.squares) {
    map.values.push_back(odds.landing.per_roll[map.names.size()]);
    map.names.push_back(square.name);
  }
  return Chart{"Where rolls end", map,
               fmt::format("Exact, in the long run. Another {} of rolls end held in jail.",
                           format_number(odds.landing.per_roll.back(), format))}
      .read_as("Where names do not fit, squares have their numbers.");
}

Chart payback_chart(const board::Board& board, const board::Odds& odds, Table table) {
  NameAxis streets{"street", {}};
  std::vector<std::optional<Shade>> cells;
  for (std::size_t lot = 0; lot < board.squares.size(); ++lot) {
    if (!odds.returns[lot].buildings.empty()) streets.names.push_back(board.squares[lot].name);
    for (const board::Stage& stage : odds.returns[lot].buildings) {
      const double turns = stage.payback_turns();
      cells.emplace_back(
          Shade{.value = std::min(1 / turns, 1.0),
                .text = std::isfinite(turns) ? fmt::format("{:.0f}", turns) : "never"});
    }
  }
  return Chart{
      "Turns of one rival until a building has paid for itself",
      HeatMap{{streets, {"building", {kBuildingNames.begin(), kBuildingNames.end()}}, cells},
              {"share of the cost repaid in a turn", NumberFormat::percent(1)}},
      "Exact, rounded.", Chart::Numbers::Own, std::move(table)}
      .read_as("The deeper the shade, the better the buy.");
}

Chart worth_chart(const board::Rules& rules, const board::BidSolution& solution) {
  constexpr std::array kShown{board::Situation::First, board::Situation::Completing,
                              board::Situation::Blocking};
  const board::Money cash = rules.board.start_cash;
  const auto all_cash = static_cast<double>(cash);
  RangePlot plot{.axis = {"price, in the game's money", NumberFormat::fixed(0), {0}},
                 .subject = "group",
                 .series = {"the formula's cap", "worth as a first lot", "to complete the group",
                            "to block a rival"}};
  for (const board::Group& group : rules.board.groups) {
    std::vector<Reading> readings(plot.series.size());
    readings.front().value = static_cast<double>(solution.caps[plot.rows.size()]);
    plot.rows.push_back({group.name, std::move(readings)});
  }
  for (const board::FittedRow& row : solution.rows) {
    const auto shown = std::ranges::find(kShown, row.situation);
    if (shown == kShown.end() || !row.fits(cash, rules.seats())) continue;
    plot.rows[row.group].readings[1 + static_cast<std::size_t>(shown - kShown.begin())] = {
        std::min(row.worth.value, all_cash), Bounds{std::min(row.worth.interval.lower, all_cash),
                                                    std::min(row.worth.interval.upper, all_cash)}};
  }
  return {"What a lot is worth, against the formula's cap", plot,
          fmt::format("The formula's cap is the most that a built-in bot bids. Worth is the price "
                      "up to which winning the lot beats letting a rival win it, for a bidder who "
                      "has the starting cash of {} and so can pay no more. Caps are "
                      "exact; worths are estimates, with their 95% intervals.",
                      cash)};
}

Chart auction_chart(const board::AuctionCase& sale, const auction::Analysis& analysis) {
  RangePlot plot{{"price, in the game's money", NumberFormat::fixed(0), {0}}, "what"};
  const auto add = [&](std::string name, board::Money price, std::optional<Bounds> range = {}) {
    plot.rows.push_back({std::move(name), {{static_cast<double>(price), range}}});
  };
  for (std::size_t seat = 0; seat < sale.names.size(); ++seat)
    add("limit of " + sale.names[seat], analysis.limits[seat]);
  add("price by caps", analysis.all_bots.sale.price,
      Bounds{static_cast<double>(analysis.bounds.min_price),
             static_cast<double>(analysis.bounds.max_price)});
  Bounds prices{kInfinity, 0};
  for (const auction::PriceRange& range : analysis.all_equilibria) {
    prices = {std::min(prices.lower, static_cast<double>(range.min_price)),
              std::max(prices.upper, static_cast<double>(range.max_price))};
  }
  add("price by best play", analysis.modes.front().equilibria[0].sale.price,
      analysis.all_equilibria.empty() ? std::nullopt : std::optional(prices));
  return {"Limits and prices", plot,
          "A limit is the smaller of cap and cash. The brackets are proven: by caps, for any "
          "seating; by best play, for every pure equilibrium with least raises."};
}

Chart means_chart(const board::BidExploit& exploit) {
  RangePlot plot{.axis = {"gain, in points of win rate", NumberFormat::with_sign(1)},
                 .subject = "tactic",
                 .has_bars = true};
  const auto add = [&](std::string_view name, const statistics::Estimate& gain) {
    plot.rows.push_back(
        {std::string(name),
         {{100 * gain.value, Bounds{100 * gain.interval.lower, 100 * gain.interval.upper}}}});
  };
  for (const board::Technique& means : exploit.means) add(means.name, means.gain);
  add("those used", exploit.gain);
  return {"What each tactic gains", plot, "Estimates, with their 95% intervals.",
          Chart::Numbers::Nearby};
}

Chart net_worth_chart(const board::GameRecord& record, std::span<const std::string> names) {
  constexpr int kMostPoints = 100;
  const int last_round = record.turns.back().round;
  const int stride = 1 + (last_round - 1) / kMostPoints;
  LinePlot plot{{"round", {}, true},
                {"net worth, in the game's money", NumberFormat::fixed(0), {0}}};
  for (const std::string& name : names) plot.lines.push_back({name, {}});
  for (auto turn = record.turns.begin(); turn != record.turns.end(); ++turn) {
    const bool ends_round = turn + 1 == record.turns.end() || turn[1].round != turn->round;
    if (!ends_round || (last_round - turn->round) % stride != 0) continue;
    plot.positions.names.push_back(std::to_string(turn->round));
    for (std::size_t seat = 0; seat < names.size(); ++seat) {
      plot.lines[seat].readings.push_back({static_cast<double>(turn->net_worths[seat])});
    }
  }
  return {"Net worth after each round", plot, "Exact."};
}

}  // namespace standoff::reports
