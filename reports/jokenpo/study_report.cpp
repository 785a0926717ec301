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
  return value.ends_with('%') ? fmt::format("{} ±{:.1f}", value, std::ceil(1000 * margin) / 10)
                              : fmt::format("{} ±{:.2f}", value, std::ceil(100 * margin) / 100);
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

std::vector<std::pair<std::string, Estimate>> named_estimates(const jokenpo::Measure& measure) {
  std::vector<std::pair<std::string, Estimate>> named{{"exploited", measure.exploited}};
  for (std::size_t player = 0; player < measure.gains.size(); ++player)
    named.emplace_back(jokenpo::kSimplePlayers[player], measure.gains[player]);
  if (measure.on_record) named.emplace_back("recorded", *measure.on_record);
  return named;
}

/// For the screen. A ceiling is rounded up to a multiple of 1 / `steps`.
Table measure_table(std::span<const jokenpo::BudgetOutcome> outcomes, const std::string& budget,
                    jokenpo::Measure jokenpo::BudgetOutcome::* measure, NumberFormat format,
                    double steps) {
  std::vector<Column> columns{{budget}, {"at most", format}};
  for (const auto& [name, estimate] : named_estimates(outcomes.front().*measure))
    columns.push_back({name});
  std::vector<Table::Row> rows;
  for (const jokenpo::BudgetOutcome& outcome : outcomes) {
    if ((outcome.*measure).ceiling == 0) continue;  // Uniform play gives a row of zeros.
    rows.push_back({std::isfinite(outcome.budget) ? format_shortest(outcome.budget) : "none",
                    std::ceil(steps * (outcome.*measure).ceiling) / steps});
    for (const auto& [name, estimate] : named_estimates(outcome.*measure))
      rows.back().emplace_back(std::isnan(estimate.value) ? "" : padded(estimate, format, 6));
  }
  return {std::move(columns), std::move(rows)};
}

/// For scripts. The columns of the share of games won start with `wins_`.
Table outcome_table(std::span<const jokenpo::BudgetOutcome> outcomes, const std::string& budget) {
  std::vector<Column> columns;
  std::vector<Table::Row> rows;
  for (const jokenpo::BudgetOutcome& outcome : outcomes) {
    columns = {{budget}};
    rows.push_back({std::isfinite(outcome.budget) ? Cell(outcome.budget) : Cell()});
    for (const auto& [prefix, measure] :
         {std::pair(std::string(), outcome.payoff), {"wins_", outcome.wins}}) {
      columns.push_back({prefix + "ceiling"});
      rows.back().emplace_back(measure.ceiling);
      for (const auto& [name, estimate] : named_estimates(measure)) {
        add_estimate_columns(columns, prefix + name);
        add_estimate_cells(rows.back(), estimate);
      }
    }
  }
  return {std::move(columns), std::move(rows)};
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
  const bool has_record = trade_off.budgets.front().payoff.on_record.has_value();
  const auto shown = [](std::span<const jokenpo::BudgetOutcome> outcomes,
                        const std::string& budget) {
    return std::vector<Block>{Paragraph{"Wins minus losses in a game:"},
                              measure_table(outcomes, budget, &jokenpo::BudgetOutcome::payoff,
                                            NumberFormat::fixed(2), 100),
                              Paragraph{"The share of games won:"},
                              measure_table(outcomes, budget, &jokenpo::BudgetOutcome::wins,
                                            NumberFormat::percent(1), 1000)};
  };
  Section budgets{"The trade-off over the budget", shown(trade_off.budgets, "budget")};
  budgets.blocks.emplace(budgets.blocks.begin(), trade_off_chart(trade_off));
  Section win_budgets{"The trade-off over the win budget",
                      shown(trade_off.win_budgets, "win budget")};
  win_budgets.blocks.emplace_back(
      Paragraph{fmt::format("No player can expect more than 'at most' (proven). 'exploited' is "
                            "what the agent signals "
                            "gains, or how often signals-win wins. The other columns are the "
                            "ensemble's own results "
                            "against simple players{}. Estimates with 95% margins, from {} each.",
                            has_record ? " and on the recorded play" : "",
                            count_of(trade_off.games, "fresh game", "fresh games"))}
          .with_hint(has_record ? ""
                                : "'exploit --recorded FILE' adds its results on recorded play."));
  document.sections.insert(document.sections.end(), {std::move(budgets), std::move(win_budgets)});
  const Table& table = document.main_table.emplace(outcome_table(trade_off.budgets, "budget"));
  document.data.emplace_back(
      "trade_off", Data::Object{{"games", trade_off.games},
                                {"budgets", records_of(table)},
                                {"win_budgets",
                                 records_of(outcome_table(trade_off.win_budgets, "win_budget"))}});
}

}  // namespace standoff::reports
