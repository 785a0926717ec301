#include "reports/board/reports.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "reports/board/parts.hpp"

namespace standoff::reports {
namespace {

using auction::Sale;

class AuctionWriter {
 public:
  AuctionWriter(const board::AuctionCase& sale, const auction::Analysis& analysis)
      : sale_(sale), analysis_(analysis), step_(analysis.modes.front()) {
    for (std::size_t seat = 0; seat < seats(); ++seat) {
      has_fractions_ =
          has_fractions_ || sale.auction.utility(seat, {(seat + 1) % seats(), 1}) % 100 != 0;
    }
  }

  [[nodiscard]] Section answer() const {
    return {
        "",
        {Paragraph{
             fmt::format("If all follow their caps, {}. If all play their best and raise by the "
                         "minimum, {}. That assumes that nobody who is indifferent bids just to "
                         "raise the price.",
                         outcome(analysis_.all_bots.sale), outcome(step_.equilibria[0].sale))},
         Paragraph{cost_of_caps()}, auction_chart(sale_, analysis_), bidders(),
         Paragraph{fmt::format(
             "{} The cap costs what a bidder's best reply to the others' caps would gain. Regret "
             "is what it loses by being the only bot among rivals who know its cap; it can be "
             "negative, since a known cap is a commitment.",
             is_money() ? "All figures are exact."
                        : "Utilities are win chances in percent, and the figures are exact for "
                          "the estimated chances.")}}};
  }

  [[nodiscard]] Table bidders() const {
    std::vector<Table::Row> rows;
    for (std::size_t seat = 0; seat < seats(); ++seat) {
      const auction::SeatFindings& findings = step_.seats[seat];
      rows.push_back({sale_.names[seat], sale_.auction.cash[seat], analysis_.caps[seat],
                      utility(seat, analysis_.all_bots.sale),
                      utility(seat, findings.against_bots.best), shown(findings.gain_over_cap),
                      shown(findings.regret)});
    }
    return {{{"bidder"},
             {"cash"},
             {"cap"},
             number("utility"),
             number("best reply"),
             number("cap costs"),
             number("regret")},
            std::move(rows)};
  }

  [[nodiscard]] std::vector<Section> details() const {
    std::vector<Section> sections{
        {"Bounds", {bound_figures(analysis_.bounds, analysis_.max_bids_any_play)}},
        {"Equilibria", {equilibria()}},
        {"Against cap followers", {replies()}},
        {"As the only bot", {as_only_bot()}}};
    if (!analysis_.all_equilibria.empty()) {
      sections.insert(sections.begin() + 2, {"All equilibria in step mode", {price_ranges()}});
      sections.push_back({"Best caps in step mode",
                          {best_caps(), Paragraph{"Caps between the two need not be best."}}});
    }
    return sections;
  }

 private:
  [[nodiscard]] std::size_t seats() const { return sale_.auction.seats(); }
  [[nodiscard]] bool is_money() const { return sale_.unit == board::AuctionCase::Unit::Cash; }
  [[nodiscard]] Column number(std::string name) const {
    return {std::move(name), NumberFormat::fixed(!is_money() ? 1 : has_fractions_ ? 2 : 0)};
  }
  [[nodiscard]] double shown(auction::Utility amount) const {
    return sale_.in_units(amount) * (is_money() ? 1 : 100);
  }
  [[nodiscard]] double utility(std::size_t seat, const Sale& outcome) const {
    return shown(sale_.auction.utility(seat, outcome));
  }
  [[nodiscard]] std::string winner(std::optional<std::size_t> seat) const {
    return seat ? sale_.names[*seat] : "unsold";
  }
  [[nodiscard]] std::string outcome(const Sale& result) const {
    if (!result.winner) return "the lot stays unsold";
    return fmt::format("{} wins at {}", winner(result.winner), result.price);
  }
  static Cell price_cell(std::optional<auction::Money> price) {
    return price ? Cell(*price) : Cell();
  }

  [[nodiscard]] std::string cost_of_caps() const {
    const auto worst =
        std::ranges::max_element(step_.seats, {}, &auction::SeatFindings::gain_over_cap);
    if (worst->gain_over_cap == 0) {
      return "The caps cost nothing: with least raises, nobody has a better reply to the others' "
             "caps.";
    }
    const auto seat = static_cast<std::size_t>(worst - step_.seats.begin());
    return fmt::format(
        "The cap costs {} the most: {}{}. With its best reply, {}.", sale_.names[seat],
        format_number(shown(worst->gain_over_cap), number("").format),
        is_money() ? "" : " points of win chance", outcome(worst->against_bots.best));
  }

  [[nodiscard]] Table equilibria() const {
    std::vector<Column> columns{{"mode"},  {"ties"}, {"winner"},
                                {"price"}, {"bids"}, {"first action"}};
    for (const std::string& name : sale_.names) columns.push_back(number(name));
    std::vector<Table::Row> rows;
    for (const auction::ModeFindings& mode : analysis_.modes) {
      for (std::size_t rule = 0; rule < mode.equilibria.size(); ++rule) {
        const auto& [result, bids, first_bid] = mode.equilibria[rule];
        rows.push_back({name_of(mode.mode), name_of(auction::kTieRules[rule]),
                        winner(result.winner), result.price, bids,
                        first_bid ? Cell(*first_bid) : "pass"});
        for (std::size_t seat = 0; seat < seats(); ++seat)
          rows.back().emplace_back(utility(seat, result));
      }
    }
    return {std::move(columns), std::move(rows)};
  }

  [[nodiscard]] Table price_ranges() const {
    std::vector<Table::Row> rows;
    for (const auction::PriceRange& range : analysis_.all_equilibria) {
      rows.push_back({winner(range.winner), range.min_price, range.max_price, range.count});
    }
    return {{{"winner"}, {"lowest price"}, {"highest price"}, {"prices"}}, std::move(rows)};
  }

  /// A row for each seat and mode: their names, then `cells(seat, findings)`.
  [[nodiscard]] Table by_seat_and_mode(std::vector<Column> columns, const auto& cells) const {
    columns.insert(columns.begin(), {{"bidder"}, {"mode"}});
    std::vector<Table::Row> rows;
    for (std::size_t seat = 0; seat < seats(); ++seat) {
      for (const auction::ModeFindings& mode : analysis_.modes) {
        if (mode.seats.empty()) continue;
        Table::Row& row = rows.emplace_back(cells(seat, mode.seats[seat]));
        row.insert(row.begin(), {sale_.names[seat], name_of(mode.mode)});
      }
    }
    return {std::move(columns), std::move(rows)};
  }

  [[nodiscard]] Table replies() const {
    return by_seat_and_mode(
        {number("best utility"), number("gain over cap"), {"cheapest win"}, {"most a rival pays"}},
        [&](std::size_t seat, const auction::SeatFindings& findings) -> Table::Row {
          const auction::BestResponse& response = findings.against_bots;
          return {utility(seat, response.best), shown(findings.gain_over_cap),
                  price_cell(response.cheapest_win), price_cell(response.highest_rival_price)};
        });
  }

  [[nodiscard]] Table as_only_bot() const {
    return by_seat_and_mode(
        {{"winner"}, {"price"}, number("utility"), number("regret")},
        [&](std::size_t seat, const auction::SeatFindings& findings) -> Table::Row {
          const Sale& result = findings.as_only_bot;
          return {winner(result.winner), result.price, utility(seat, result),
                  shown(findings.regret)};
        });
  }

  [[nodiscard]] Table best_caps() const {
    std::vector<Table::Row> rows;
    for (std::size_t seat = 0; seat < seats(); ++seat) {
      for (const auto& [rivals, best] :
           {std::pair("cap followers", analysis_.best_caps_against_bots[seat]),
            std::pair("rational", analysis_.best_caps_against_rational[seat])}) {
        rows.push_back({sale_.names[seat], rivals, best.lowest, best.highest, shown(best.utility)});
      }
    }
    return {{{"bidder"}, {"rivals"}, {"lowest"}, {"highest"}, number("utility")}, std::move(rows)};
  }

  const board::AuctionCase& sale_;
  const auction::Analysis& analysis_;
  const auction::ModeFindings& step_;
  bool has_fractions_ = false;
};

void note_omissions(Document& document, const auction::Analysis& analysis) {
  const auto note = [&](std::string_view what, std::int64_t most) {
    document.sections.back().blocks.emplace_back(
        Paragraph{fmt::format("Left out: {}, since the cash reaches over {} prices.", what,
                              with_commas(static_cast<std::uint64_t>(most))),
                  true});
  };
  if (analysis.modes.size() < auction::kModes.size()) {
    note("free mode", auction::most_levels(analysis.caps.size()));
  }
  if (analysis.all_equilibria.empty()) {
    note("the range over all equilibria and the best caps",
         auction::most_levels_for_ranges(analysis.caps.size()));
  }
}

}  // namespace

Document report_auction(const board::AuctionCase& sale, const auction::Analysis& analysis,
                        Detail detail) {
  const AuctionWriter writer(sale, analysis);
  Document document{"auction",
                    fmt::format("Auction: {}, {} bidders", sale.title, sale.auction.seats()),
                    {writer.answer()},
                    auction_data(sale, analysis),
                    writer.bidders()};
  if (detail == Detail::Full) {
    for (Section& section : writer.details()) document.sections.push_back(std::move(section));
  } else {
    document.sections.back().blocks.emplace_back(Paragraph().with_hint(
        "--details adds the bounds, every bid mode and tie rule, and the best caps."));
  }
  note_omissions(document, analysis);
  return with_opening_as_finding(std::move(document));
}

}  // namespace standoff::reports
