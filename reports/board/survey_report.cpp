#include "reports/board/reports.hpp"

#include <fmt/format.h>

#include "games/common/text.hpp"
#include "reports/board/parts.hpp"

namespace standoff::reports {
namespace {

void add_auction_bounds(Document& document, const board::Rules& rules,
                        const board::Survey& survey) {
  RangePlot plot{.axis = {"price, in the game's money", NumberFormat::fixed(0), {0}},
                 .subject = "group",
                 .series = {"list price", "range of prices at auction"}};
  Data::Object records;
  for (const auction::CapBounds& bounds : survey.auctions) {
    const board::Group& group = rules.board.groups[records.size()];
    const Bounds prices{static_cast<double>(bounds.min_price),
                        static_cast<double>(bounds.max_price)};
    plot.rows.push_back(
        {group.name, {{static_cast<double>(group.top_price)}, {std::nullopt, prices}}});
    records.emplace_back(group.name, bounds_data(bounds, std::nullopt));
  }
  document.sections.push_back(
      {"Auction bounds",
       {Chart{"What each group's dearest lot sells for among formula bots", plot,
              "Proven bounds, for any of the nine styles in any seats, if all follow their caps "
              "and have "
              "the cash."}}});
  document.data.emplace_back("auction_bounds", std::move(records));
}

void add_styles(Document& document, const board::Rules& rules, const board::Survey& survey) {
  RangePlot plot{
      .axis = {"win rate", NumberFormat::percent(1)},
      .subject = "style",
      .reference = RangePlot::Reference{1 / static_cast<double>(rules.seats()), "an even share"},
      .has_bars = true};
  std::vector<Table::Row> rows;
  for (const auto& [style, rate] : survey.styles) {
    plot.rows.push_back({style, {{rate.value, rate.interval}}});
    rows.push_back({style, rate.value, rate.interval.lower, rate.interval.upper});
  }
  document.sections.push_back(
      {"The styles' win rates",
       {Chart{"Each style against rivals dealt at random", plot,
              fmt::format(
                  "Estimates with their 95% intervals, each from {} games with seats rotated and "
                  "dice shared.",
                  with_commas(survey.games_per_style))}}});
  const Table table({{"style"}, {"win_rate"}, {"lower"}, {"upper"}}, std::move(rows));
  document.data.emplace_back("styles", records_of(table));
  document.main_table = table;
}

std::string best_style_in_words(const board::Rules& rules, const board::Survey& survey) {
  const board::StyleScore& best = survey.styles[0];
  const board::StyleScore& next = survey.styles[1];
  const bool is_clear = best.win_rate.interval.lower > next.win_rate.interval.upper;
  return fmt::format(
      "Of the bots' styles, {} wins most{}: {}, where an even share is {}.", best.style,
      is_clear ? "" : ", though not clearly more than " + next.style,
      win_rate_in_words(best.win_rate),
      format_number(1 / static_cast<double>(rules.seats()), NumberFormat::percent(1)));
}

}  // namespace

Document report_board_survey(const board::Rules& rules, const board::Survey& survey) {
  Document odds = report_odds(rules, survey.odds);
  const board::StyleScore& best = survey.styles.front();
  Document document{
      .kind = "report",
      .title = rules.title(),
      .sections = {{"Landing odds",
                    {Paragraph{odds.finding}, landing_chart(rules.board, survey.odds)}}},
      .data = {{"game", rules.spec()}, {"odds", std::move(odds.data)}},
      .finding = best_style_in_words(rules, survey),
      .gist = fmt::format("On the board, the style {} wins {}.", best.style,
                          win_rate_in_words(best.win_rate))};
  // The first section has the table of squares, for which the picture stands.
  std::move(odds.sections.begin() + 1, odds.sections.end(), std::back_inserter(document.sections));
  if (survey.bids) {
    Document bids = report_bids(rules, *survey.bids);
    Section worth{"What to bid", {worth_chart(rules, *survey.bids)}};
    // The finding below stands for that of the bids.
    std::ranges::copy_if(bids.sections.front().blocks, std::back_inserter(worth.blocks),
                         [&](const Block& block) { return !is_finding(block, bids); });
    document.sections.push_back(std::move(worth));
    document.data.emplace_back("solution", std::move(bids.data));
    document.finding += fmt::format(
        " With a table of what lots are worth, {} wins {} against copies of itself that keep to "
        "the "
        "formula's cap.",
        survey.bids->bot, win_rate_in_words(survey.bids->scores.front().with_table));
    add_auction_bounds(document, rules, survey);
  }
  add_styles(document, rules, survey);
  return document;
}

}  // namespace standoff::reports
