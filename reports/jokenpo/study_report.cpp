#include <fmt/format.h>

#include <cmath>

#include "reports/arena/parts.hpp"
#include "reports/jokenpo/parts.hpp"
#include "reports/jokenpo/reports.hpp"

namespace standoff::reports {
namespace {

using statistics::Estimate;

/// With the larger distance to an end of its interval, rounded up.
std::string with_margin(const Estimate& estimate, NumberFormat format) {
  const double margin =
      std::max(estimate.interval.upper - estimate.value, estimate.value - estimate.interval.lower);
  std::string value = format_number(estimate.value, format);
  if (!std::isfinite(margin)) return value;
  return fmt::format("{} ±{:.2f}", value, std::ceil(100 * margin) / 100);
}

/// Text is aligned on the left, so this lines up the decimal points.
std::string padded(const Estimate& estimate, NumberFormat format, std::size_t width) {
  const std::size_t digits = format_number(estimate.value, format).size();
  return std::string(width - std::min(width, digits), ' ') + with_margin(estimate, format);
}

void add_estimate_columns(std::vector<Column>& columns, const std::string& name) {
  columns.insert(columns.end(), {{name}, {name + "_lower"}, {name + "_upper"}});
}

void add_estimate_cells(Table::Row& row, const Estimate& estimate) {
  for (const double number : {estimate.value, estimate.interval.lower, estimate.interval.upper}) {
    row.emplace_back();
    if (std::isfinite(number)) row.back() = number;
  }
}

std::string finding_of(const jokenpo::Leaks& leaks) {
  std::vector<std::string> leaking;
  std::vector<std::string> protecting;
  for (const jokenpo::Leak& leak : leaks.parts) {
    if (leak.change.interval.upper < 0) leaking.push_back(leak.part);
    if (leak.change.interval.lower > 0) protecting.insert(protecting.begin(), leak.part);
  }
  std::string text = leaking.empty() ? "No single part was shown to leak."
                                     : fmt::format("The exploiter gains less without {}.",
                                                   list_words(leaking, "or"));
  if (!protecting.empty()) {
    text += fmt::format(" It gains more without {}.", list_words(protecting, "or"));
  }
  return text;
}

}  // namespace

void add_leaks(Document& document, const jokenpo::Leaks& leaks) {
  constexpr NumberFormat kGain = NumberFormat::fixed(2);
  std::vector<Table::Row> shown{{"nothing", "", padded(leaks.whole, kGain, 5), ""}};
  std::vector<Table::Row> rows;
  for (const auto& [part, option, gain, change] : leaks.parts) {
    shown.push_back(
        {part, option, padded(gain, kGain, 5), padded(change, NumberFormat::with_sign(2), 6)});
    rows.push_back({part, option});
    add_estimate_cells(rows.back(), gain);
    add_estimate_cells(rows.back(), change);
  }
  std::vector<Column> columns{{"part"}, {"option"}};
  add_estimate_columns(columns, "gain");
  add_estimate_columns(columns, "change");

  document.sections.push_back(
      {"Which parts leak",
       {Paragraph{finding_of(leaks)}, leaks_chart(leaks),
        Table({{"switched off"}, {"option"}, {"exploiter's gain"}, {"change"}}, std::move(shown)),
        Paragraph{
            fmt::format("Estimates with 95% margins, from up to {} each, by an exploiter that "
                        "knows of the change.",
                        count_of(leaks.games, "fresh game", "fresh games"))}}});
  const Table& table = document.main_table.emplace(std::move(columns), std::move(rows));
  document.data.emplace_back("leaks", Data::Object{{"games", leaks.games},
                                                   {"whole", mean_data(leaks.whole)},
                                                   {"parts", records_of(table)}});
}

void add_trade_off(Document& document, const jokenpo::TradeOff& trade_off) {
  constexpr NumberFormat kGain = NumberFormat::fixed(2);
  std::vector<std::string> names{"exploited"};
  names.insert(names.end(), jokenpo::kSimplePlayers.begin(), jokenpo::kSimplePlayers.end());
  const bool has_record = trade_off.outcomes.front().on_record.has_value();
  if (has_record) names.emplace_back("recorded");
  std::vector<Column> shown_columns{{"budget"}, {"at most", kGain}};
  std::vector<Column> columns{{"budget"}, {"ceiling"}};
  for (const std::string& name : names) {
    shown_columns.push_back({name});
    add_estimate_columns(columns, name);
  }

  std::vector<Table::Row> shown;
  std::vector<Table::Row> rows;
  for (const auto& [budget, ceiling, exploited, gains, on_record] : trade_off.outcomes) {
    const bool is_guarded = std::isfinite(budget);
    shown.push_back(
        {is_guarded ? format_shortest(budget) : "none", std::ceil(100 * ceiling) / 100});
    rows.push_back({is_guarded ? Cell(budget) : Cell(), ceiling});
    std::vector<Estimate> estimates{exploited};
    estimates.insert(estimates.end(), gains.begin(), gains.end());
    if (on_record) estimates.push_back(*on_record);
    for (const Estimate& estimate : estimates) {
      shown.back().emplace_back(padded(estimate, kGain, 5));
      add_estimate_cells(rows.back(), estimate);
    }
  }

  document.sections.push_back(
      {"The trade-off over the budget",
       {trade_off_chart(trade_off), Table(std::move(shown_columns), std::move(shown)),
        Paragraph{fmt::format(
            "Per game. No player can expect more than 'at most' (proven); 'exploited' is what the "
            "agent signals gains. The other columns are the ensemble's gains against simple "
            "players{}. Estimates with 95% margins, from {} each.{}",
            has_record ? " and on the recorded play" : "",
            count_of(trade_off.games, "fresh game", "fresh games"),
            has_record ? "" : " 'exploit --recorded FILE' adds its gain on recorded play.")}}});
  const Table& table = document.main_table.emplace(std::move(columns), std::move(rows));
  document.data.emplace_back(
      "trade_off", Data::Object{{"games", trade_off.games}, {"budgets", records_of(table)}});
}

}  // namespace standoff::reports
