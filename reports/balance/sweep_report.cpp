// What a change of one option does.
#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "games/common/text.hpp"
#include "reports/balance/parts.hpp"
#include "reports/matrix/parts.hpp"

namespace standoff::reports::balance_parts {
namespace {

using balance::Sweep;

/// The finding names so many changes.
constexpr std::size_t kMostSentences = 3;

std::string option_in_words(const Sweep& sweep) {
  const std::string& option = sweep.balances.front().bonus_for;
  if (option.empty()) return sweep.settings.front().option;
  return fmt::format("{} added to {}", sweep.balances.front().sure_win ? "points" : "payoff",
                     option);
}

/// Such as "At hp=3" or "With 2 points added to Dhal".
std::string at_setting(const Sweep& sweep, std::size_t index) {
  const auto& [option, text, number] = sweep.settings[index];
  const std::string& action = sweep.balances.front().bonus_for;
  if (action.empty()) return fmt::format("At {}={}", option, text);
  const char* const unit = !sweep.balances.front().sure_win ? ""
                           : abs(number) == 1               ? " point"
                                                            : " points";
  return fmt::format("With {}{} added to {}", text, unit, action);
}

/// Such as "low comes into use, and jab drops out". Empty if nothing changes.
std::string changes_at(const Sweep& sweep, std::size_t setting) {
  std::vector<std::string> clauses;
  for (const bool comes : {true, false}) {
    std::vector<std::string> names;
    for (const Sweep::Change& change : sweep.changes) {
      if (change.setting != setting || change.comes_into_use != comes) continue;
      names.push_back(
          change.seat
              ? fmt::format("{}'s {}", sweep.balances[setting].players[*change.seat], change.action)
              : change.action);
    }
    if (names.empty()) continue;
    clauses.push_back(fmt::format("{} {}{} {}", matrix_parts::some_names(names),
                                  comes ? "come" : "drop", names.size() == 1 ? "s" : "",
                                  comes ? "into use" : "out"));
  }
  return joined(clauses, ", and ");
}

NameAxis settings_axis(const Sweep& sweep) {
  NameAxis axis{.label = option_in_words(sweep), .names = {}, .is_ordered = true};
  for (const balance::Setting& setting : sweep.settings) axis.names.push_back(setting.text);
  return axis;
}

std::string value_label(const Balance& balance) {
  return balance.players.first + (balance.sure_win ? " wins" : " gets");
}

Chart value_chart(const Sweep& sweep) {
  const Balance& first = sweep.balances.front();
  LinePlot::Line line{value_label(first), {}};
  for (const Balance& balance : sweep.balances)
    line.readings.push_back({shown_value(balance, balance.value.middle())});
  return {
      .title = "Who is ahead",
      .plot = LinePlot{.positions = settings_axis(sweep),
                       .axis = {line.name, value_format(first), {shown_value(first, first.even)}},
                       .lines = {line}},
      .caption = "With best play; proven, and rounded.",
      .numbers = Chart::Numbers::Nearby};
}

/// Of the actions that are used most.
Chart shares_chart(const Sweep& sweep, Player seat, const std::string& who) {
  constexpr std::size_t kMostLines = 8;
  std::vector<LinePlot::Line> lines;
  std::vector<double> peaks;
  std::map<std::string, std::size_t> places;
  for (std::size_t setting = 0; setting < sweep.balances.size(); ++setting) {
    for (const Action& action : sweep.balances[setting].actions[seat]) {
      if (action.share == 0) continue;
      const auto [place, is_new] = places.emplace(action.name, lines.size());
      if (is_new) lines.push_back({action.name, std::vector(sweep.balances.size(), Reading{0.0})});
      lines[place->second].readings[setting].value = action.share;
      peaks.resize(lines.size());
      // The action that is being changed is always drawn.
      peaks[place->second] = std::max(
          peaks[place->second], action.name == sweep.balances.front().bonus_for ? 2 : action.share);
    }
  }
  const bool is_matrix = sweep.balances.front().kind == Balance::Kind::Matrix;
  LinePlot plot{
      .positions = settings_axis(sweep),
      .axis = {is_matrix ? "share of picks" : "share of moves", NumberFormat::probability(0), {0}}};
  for (const std::size_t place : places_of_largest(peaks, kMostLines))
    plot.lines.push_back(lines[place]);
  const Table table = table_of(plot);
  plot.axis.format = NumberFormat::percent(0);
  return {.title = fmt::format("What {} plays", who),
          .plot = plot,
          .caption = fmt::format(
              "Each action's share in {}.{}",
              is_matrix ? "the optimal strategy of most entropy" : "one equilibrium",
              lines.size() > kMostLines ? " Only the most used actions are shown." : ""),
          .table = table};
}

/// Where the value stays the same, it has only the settings at which something changes.
Table settings_table(const Sweep& sweep) {
  const Balance& first = sweep.balances.front();
  std::vector<Column> columns{{option_in_words(sweep)}};
  if (sweep.most_even) columns.push_back({value_label(first), value_format(first)});
  if (!sweep.changes.empty()) columns.push_back({"change"});
  std::vector<Table::Row> rows;
  for (std::size_t setting = 0; setting < sweep.settings.size(); ++setting) {
    const std::string changes = changes_at(sweep, setting);
    if (changes.empty() && !sweep.most_even) continue;
    Table::Row& row = rows.emplace_back(Table::Row{sweep.settings[setting].text});
    if (sweep.most_even)
      row.emplace_back(shown_value(first, sweep.balances[setting].value.middle()));
    if (!sweep.changes.empty()) row.emplace_back(changes);
  }
  return {std::move(columns), std::move(rows)};
}

}  // namespace

std::string sweep_finding(const Sweep& sweep) {
  std::vector<std::string> sentences;
  for (std::size_t setting = 1; setting < sweep.settings.size(); ++setting) {
    const std::string changes = changes_at(sweep, setting);
    if (changes.empty()) continue;
    if (sentences.size() == kMostSentences) {
      sentences.emplace_back("The table has the later changes.");
      break;
    }
    sentences.push_back(fmt::format("{}, {}.", at_setting(sweep, setting), changes));
  }
  if (sentences.empty()) sentences.emplace_back("The same actions are in use at every setting.");
  const Balance& balance = sweep.balances[sweep.most_even.value_or(0)];
  const std::string value =
      format_number(shown_value(balance, balance.value.middle()), value_format(balance));
  if (sweep.most_even) {
    sentences.push_back(fmt::format("{} the seats are most even: {} {}.",
                                    at_setting(sweep, *sweep.most_even), value_label(balance),
                                    value));
  } else {
    sentences.emplace_back(balance.are_seats_alike()
                               ? "The seats are even at every setting."
                               : "No setting makes the seats more even than another.");
  }
  return joined(sentences, " ");
}

Section sweep_section(const Sweep& sweep) {
  const Balance& first = sweep.balances.front();
  Section section{"What a change does", {}};
  if (sweep.most_even) section.blocks.emplace_back(value_chart(sweep));
  if (const Table table = settings_table(sweep); sweep.most_even || table.size() > kMostSentences)
    section.blocks.emplace_back(table);
  const bool are_alike = std::ranges::all_of(sweep.balances, &Balance::are_seats_alike);
  for (const Player seat : balance::kPlayers) {
    const std::string who = are_alike ? "each side" : first.players[seat];
    Chart chart = shares_chart(sweep, seat, who);
    if (!std::get<LinePlot>(chart.plot).lines.empty()) {
      section.blocks.emplace_back(
          Paragraph{.text = fmt::format("The shares of {}:", who), .on_pages = ""});
      section.blocks.emplace_back(std::move(chart));
    }
    if (are_alike) break;
  }
  return section;
}

}  // namespace standoff::reports::balance_parts
