// The reports on one lot: by its stakes, or by the caps alone.
#include <fmt/format.h>

#include <algorithm>

#include "reports/board/parts.hpp"
#include "reports/board/reports.hpp"

namespace standoff::reports {
namespace {

using board::LotStakes;

Data outlooks_data(std::span<const board::Outlook> outlooks) {
  const auto all_of = [](std::span<const statistics::Estimate> estimates) {
    Data::Array data;
    for (const statistics::Estimate& estimate : estimates) data.push_back(estimate_data(estimate));
    return data;
  };
  Data::Array data;
  for (const board::Outlook& outlook : outlooks) {
    data.emplace_back(Data::Object{{"winner", outlook.winner},
                                   {"price", outlook.price},
                                   {"win_chances", all_of(outlook.win_chances)},
                                   {"stakes", all_of(outlook.stakes)}});
  }
  return data;
}

Data lot_bidders_data(const LotRequest& request, const LotStakes& stakes) {
  Data::Array bidders;
  for (std::size_t bidder = 0; bidder < stakes.seats.size(); ++bidder) {
    Data::Array worths;
    for (const statistics::Estimate& worth : stakes.worths[bidder]) {
      worths.push_back(worths.size() == bidder ? Data() : estimate_data(worth));
    }
    bidders.emplace_back(
        Data::Object{{"player", stakes.seats[bidder] + 1},
                     {"agent", request.entrants[stakes.seats[bidder]].label},
                     {"cash", stakes.auction.auction.cash[bidder]},
                     {"situation", std::string(name_of(stakes.situations[bidder]))},
                     {"worth_against", std::move(worths)}});
  }
  return bidders;
}

Section worth_section(const LotRequest& request, const LotStakes& stakes) {
  const std::vector<std::string>& names = stakes.auction.names;
  std::vector<Column> columns{{"bidder"}, {"agent"}, {"situation"}};
  for (const std::string& name : names) columns.push_back({"against " + name});
  std::vector<Table::Row> rows;
  for (std::size_t bidder = 0; bidder < names.size(); ++bidder) {
    rows.push_back({names[bidder], request.entrants[stakes.seats[bidder]].label,
                    std::string(name_of(stakes.situations[bidder]))});
    for (std::size_t rival = 0; rival < names.size(); ++rival) {
      const statistics::Estimate& worth = stakes.worths[bidder][rival];
      rows.back().emplace_back(
          rival == bidder ? ""
                          : fmt::format("{:.0f} {}", worth.value, format_prices(worth.interval)));
    }
  }
  return {
      "What it is worth",
      {Table(std::move(columns), std::move(rows)),
       Paragraph{"The price, within its cash, up to which a bidder would rather pay than see that "
                 "rival win for as much: estimates with 95% intervals."}}};
}

Table stakes_table(const LotStakes& stakes, std::span<const board::Outlook> outlooks) {
  const std::vector<std::string>& names = stakes.auction.names;
  std::vector<Column> columns{{"winner"}, {"price"}};
  for (const std::string& name : names) columns.push_back({"stake of " + name});
  std::vector<Table::Row> rows;
  for (const board::Outlook& outlook : outlooks) {
    if (!outlook.winner) continue;
    rows.push_back({names[*outlook.winner], outlook.price});
    for (const statistics::Estimate& stake : outlook.stakes)
      rows.back().emplace_back(format_points(stake));
  }
  return {std::move(columns), std::move(rows)};
}

Table outlook_rows(const LotStakes& stakes) {
  const std::vector<std::string>& names = stakes.auction.names;
  std::vector<Table::Row> rows;
  for (const board::Outlook& outlook : stakes.outlooks) {
    const std::optional<std::size_t> winner = outlook.winner;
    for (std::size_t bidder = 0; bidder < names.size(); ++bidder) {
      const statistics::Estimate& stake = outlook.stakes[bidder];
      rows.push_back({winner ? names[*winner] : "", outlook.price, names[bidder],
                      outlook.win_chances[bidder].value, stake.value, stake.interval.lower,
                      stake.interval.upper});
    }
  }
  return {{{"winner"}, {"price"}, {"bidder"}, {"win_chance"}, {"stake"}, {"lower"}, {"upper"}},
          std::move(rows)};
}

}  // namespace

Document report_lot(const LotRequest& request, const LotStakes& stakes,
                    const auction::Analysis& analysis) {
  const board::Square& lot = request.rules.board.squares[stakes.lot];
  Document document = report_auction(stakes.auction, analysis, request.detail);
  document.title = fmt::format("{}, round {}: {}, listed at {}", request.rules.title(),
                               request.position.round, lot.name, lot.price);
  const Section stakes_section{
      "Stakes",
      {stakes_table(stakes,
                    request.detail == Detail::Full ? stakes.outlooks : stakes.at_list_price),
       Paragraph{
           fmt::format("Points of win chance, against leaving the lot unsold: estimates with 95% "
                       "intervals. Each sale is played out {} times, with the same dice.",
                       with_commas(stakes.games_per_sale))}}};
  document.sections.insert(document.sections.begin() + 1,
                           {worth_section(request, stakes), stakes_section});
  document.data.insert(document.data.begin(), {{"game", request.rules.spec()},
                                               {"seed", request.seed},
                                               {"lot", lot.name},
                                               {"list_price", lot.price},
                                               {"games", stakes.games_per_sale},
                                               {"unit", "win chance"},
                                               {"bidders", lot_bidders_data(request, stakes)},
                                               {"sales", outlooks_data(stakes.outlooks)}});
  document.main_table = outlook_rows(stakes);
  return document;
}

Figures bound_figures(const auction::CapBounds& bounds,
                      std::optional<std::int64_t> max_bids_any_play) {
  const auto range = [](std::int64_t least, std::int64_t most) {
    return least == most ? std::to_string(least) : fmt::format("{} to {}", least, most);
  };
  const char* const basis = "proven bound, if all follow their caps";
  Figures figures{
      {"Price", bounds.max_bids == 0 ? "unsold" : range(bounds.min_price, bounds.max_price), basis},
      {"Bids", range(bounds.min_bids, bounds.max_bids), basis},
      {"Turns", fmt::format("at most {}", bounds.max_turns), basis}};
  if (max_bids_any_play) {
    figures.push_back({"Bids without caps", fmt::format("at most {}", *max_bids_any_play),
                       "proven bound for any play: cash alone ends the auction"});
  }
  return figures;
}

Document report_caps(const board::CapQuestion& question, const board::CapAnswer& answer) {
  std::vector<Table::Row> rows;
  for (std::size_t seat = 0; seat < answer.caps.size(); ++seat) {
    rows.push_back(
        {count_cell(seat), question.aggressions[seat], answer.caps[seat], answer.limits[seat]});
  }
  const Table table({{"seat"}, {"aggression", NumberFormat::fixed(3)}, {"cap"}, {"limit"}}, rows);
  // The screen counts seats from 1, and the files from 0.
  for (Table::Row& row : rows) row.front() = std::get<std::int64_t>(row.front()) + 1;
  Section section{"", {Table(table.columns(), rows)}};
  if (answer.bounds) {
    const Figures figures = bound_figures(*answer.bounds, answer.max_bids_any_play);
    // The finding has the price.
    section.blocks.emplace_back(
        Figures(figures.begin() + (answer.bounds->max_bids > 0 ? 1 : 0), figures.end()));
  }
  section.blocks.emplace_back(Paragraph{fmt::format(
      "Each cap is round({} × (1 + 0.4 × aggression)), exactly as doubles give it. {}",
      question.list_price,
      answer.bounds
          ? fmt::format("Bidding opens at {} and rises by {}; the seating decides where in "
                        "the bounds it ends.",
                        question.steps.opening, question.steps.increment)
          : "For the bounds, give each bot's aggression, as in 0.5,0.25.")});
  for (std::size_t seat = 0; seat < answer.caps.size(); ++seat) {
    if (answer.caps[seat] == answer.exact_caps[seat]) continue;
    section.blocks.emplace_back(Paragraph{fmt::format(
        "Exact arithmetic would give seat {} a cap of {}.", seat + 1, answer.exact_caps[seat])});
  }
  return {
      "auction",
      fmt::format("Caps for a list price of {}", question.list_price),
      {std::move(section)},
      {{"list_price", question.list_price},
       {"opening_price", question.steps.opening},
       {"increment", question.steps.increment},
       {"caps", Data::array_of(answer.caps)},
       {"exact_half_up", Data::array_of(answer.exact_caps)},
       {"limits", Data::array_of(answer.limits)},
       {"bounds", answer.bounds ? bounds_data(*answer.bounds, answer.max_bids_any_play) : Data()}},
      table,
      answer.bounds && answer.bounds->max_bids > 0
          ? fmt::format("If all follow their caps, the lot sells for {} to {} (proven).",
                        answer.bounds->min_price, answer.bounds->max_price)
          : fmt::format("The highest cap is exactly {}.", std::ranges::max(answer.caps))};
}

}  // namespace standoff::reports
