#include <algorithm>
#include <cmath>

#include "games/common/text.hpp"
#include "reports/arena/parts.hpp"
#include "reports/balance/parts.hpp"
#include "reports/balance/reports.hpp"
#include "reports/figures.hpp"
#include "reports/matrix/charts.hpp"
#include "reports/matrix/parts.hpp"

namespace standoff::reports {
namespace balance_parts {
namespace {

constexpr std::size_t kMostDrawn = 20;
constexpr NumberFormat kShare = NumberFormat::probability(1);

/// A column of the table of actions. It is left out if no action has anything in it.
struct Aspect {
  Column column;
  std::function<Cell(const Action&)> cell;
};

std::vector<Aspect> aspects_of(const Balance& balance) {
  const bool is_matrix = balance.kind == Balance::Kind::Matrix;
  const auto if_any = [](const std::string& text) { return text.empty() ? Cell() : Cell(text); };
  std::vector<Aspect> aspects{{{"action"}, [](const Action& action) { return action.name; }}};
  if (is_matrix) {
    aspects.push_back({{"share", kShare}, [](const Action& action) { return action.share; }});
    aspects.push_back({{"may range from"}, [](const Action& action) {
                         const Bounds range{action.min_share.value_or(0), action.max_share};
                         if (range.width() == 0) return Cell();
                         constexpr NumberFormat kEnd = NumberFormat::percent(1);
                         return Cell(format_number(range.lower, kEnd) + " to " +
                                     format_number(range.upper, kEnd));
                       }});
  } else {
    aspects.push_back({{"uses a game", NumberFormat::fixed(3)}, [](const Action& action) {
                         const double uses = action.uses.value_or(0);
                         return std::isinf(uses) ? Cell("without end") : Cell(uses);
                       }});
    aspects.push_back({{"needed up to", kShare}, [](const Action& action) {
                         return action.min_share ? Cell(*action.min_share) : Cell();
                       }});
    aspects.push_back(
        {{"used up to", kShare}, [](const Action& action) { return action.max_share; }});
  }
  aspects.push_back({{"short by"}, [&balance, if_any](const Action& action) {
                       if (std::isinf(action.shortfall)) return Cell("not reached");
                       if (action.verdict() == Verdict::Spare) return Cell("a tie");
                       return if_any(
                           action.shortfall > 0 ? amount_in_words(balance, action.shortfall) : "");
                     }});
  aspects.push_back({{"dominated by"}, [if_any](const Action& action) {
                       return if_any(matrix_parts::picks_in_words(action.dominated_by));
                     }});
  aspects.push_back(
      {{"nearest at"}, [if_any](const Action& action) { return if_any(action.nearest); }});
  return aspects;
}

void add_table(Section& section, std::span<const Action> actions, std::vector<Aspect> aspects) {
  std::erase_if(aspects, [&](const Aspect& aspect) {
    return std::ranges::all_of(actions,
                               [&](const Action& action) { return aspect.cell(action) == Cell(); });
  });
  std::vector<Column> columns;
  for (const Aspect& aspect : aspects) columns.push_back(aspect.column);
  std::vector<Table::Row> rows;
  for (const std::size_t index : by_strength(actions)) {
    rows.emplace_back();
    for (const Aspect& aspect : aspects) rows.back().push_back(aspect.cell(actions[index]));
  }
  matrix_parts::add_excerpt(section, std::move(columns), std::move(rows), actions.size());
}

std::vector<std::size_t> strongest(std::span<const Action> actions) {
  std::vector<std::size_t> order = by_strength(actions);
  order.resize(std::min(order.size(), kMostDrawn));
  return order;
}

std::string left_out(std::size_t drawn, std::size_t all) {
  return drawn < all ? fmt::format(" Only the {} strongest actions are shown.", kMostDrawn) : "";
}

Chart share_bars(const Balance& balance, Player seat, const std::string& who) {
  const bool is_matrix = balance.kind == Balance::Kind::Matrix;
  const std::vector<Action>& actions = balance.actions[seat];
  RangePlot bars{
      .axis = {is_matrix ? "share of picks" : "share of moves", NumberFormat::percent(0)},
      .subject = "action",
      .has_bars = true};
  bool has_ties = false;
  for (const std::size_t index : strongest(actions)) {
    const Action& action = actions[index];
    Reading reading{action.share};
    if (is_matrix && action.min_share < action.max_share)
      reading.interval = {action.min_share.value_or(0), action.max_share};
    has_ties |= reading.interval.has_value();
    if (action.chances) reading.interval = action.chances->share;
    bars.rows.push_back({action.name, {reading}});
  }
  return Chart{fmt::format("What {} should play", who), bars,
               (is_matrix ? "The optimal strategy of most entropy." : "In one equilibrium.") +
                   left_out(bars.rows.size(), actions.size()),
               Chart::Numbers::Nearby}
      .read_as(balance.resampling ? "Lines are 95% intervals, from resampled charts."
               : has_ties         ? "Lines span all optimal strategies."
                                  : "");
}

Chart matchups(const Balance& balance, bool are_alike) {
  balance::Both<std::vector<std::size_t>> shown;
  balance::Both<NameAxis> axes;
  for (const Player seat : balance::kPlayers) {
    shown[seat] = strongest(balance.actions[seat]);
    axes[seat].label = !are_alike              ? balance.players[seat]
                       : seat == Player::First ? "pick"
                                               : "against";
    for (const std::size_t index : shown[seat])
      axes[seat].names.push_back(balance.actions[seat][index].name);
  }
  const HeatMap map = matchup_map(axes.first, axes.second, balance.even, balance.sure_win,
                                  [&](std::size_t row, std::size_t column) {
                                    return balance.payoffs(shown.first[row], shown.second[column]);
                                  });
  return {balance.sure_win ? "How often the row beats the column"
                           : "What the row gets against the column",
          map,
          "Rounded, with the strongest first." +
              left_out(map.cells.size(), balance.payoffs.entries().size())};
}

/// It explains only what the table has.
Paragraph how_to_read_table(const Balance& balance) {
  const auto if_any = [&](const auto& holds, const char* sentence) {
    return std::ranges::any_of(balance.actions.first, holds) ||
                   std::ranges::any_of(balance.actions.second, holds)
               ? sentence
               : "";
  };
  const auto is_short = [](const Action& action) { return action.shortfall > 0; };
  const auto is_dominated = [](const Action& action) { return !action.dominated_by.empty(); };
  const auto is_spare = [](const Action& action) { return action.verdict() == Verdict::Spare; };
  if (balance.kind == Balance::Kind::Matrix) {
    return Paragraph{
        fmt::format("{}{}{}",
                    balance.resampling ? "These figures are exact for the chart as it was sampled."
                                       : "These figures take the chart as exact.",
                    if_any(is_short,
                           " An action that is short would have to gain that much in every matchup "
                           "to come into use."),
                    if_any(is_dominated,
                           " A dominated action never does better than the action or mix named."))}
        .with_hint(balance.resampling ? ""
                                      : "With counts of games, in its cells or from "
                                        "--games-per-cell, they would also say how sure they are.");
  }
  if (balance.kind == Balance::Kind::Keys) {
    return {fmt::format(
        "These figures are of one equilibrium, at the keys that its play reaches; another may "
        "differ where actions tie. 'Used up to' is an action's largest share at any key.{}",
        if_any(is_short,
               " One that is short loses at least that much against the best action wherever it is "
               "open."))};
  }
  return {fmt::format(
      "'Uses a game' is how often an action is played in one game in which both play an "
      "equilibrium. The other figures cover every state that any play can reach, and are exact but "
      "for rounding. 'Needed up to' is the largest share that any state forces on best play, and "
      "'used up to' is the largest that best play allows.{}{}",
      if_any(is_short,
             " An action that is short would have to pay that much more in its nearest state."),
      if_any(is_spare, " An action that ties may be played, but is never needed."))};
}

Section play_section(const Balance& balance) {
  const std::vector<Player> seats = seats_shown(balance);
  Section section{"What to play", {}};
  for (const Player seat : seats) {
    if (balance.actions[seat].empty()) continue;
    section.blocks.emplace_back(
        share_bars(balance, seat, seats.size() == 1 ? "each side" : balance.players[seat]));
    std::vector<Aspect> aspects = aspects_of(balance);
    if (seats.size() > 1) aspects.front().column.name = balance.players[seat];
    add_table(section, balance.actions[seat], std::move(aspects));
  }
  section.blocks.emplace_back(how_to_read_table(balance));
  if (balance.kind == Balance::Kind::Matrix)
    section.blocks.emplace_back(matchups(balance, seats.size() == 1));
  return section;
}

std::string games_in_words(Bounds games) {
  if (games.width() == 0) return count_of(static_cast<std::uint64_t>(games.lower), "game", "games");
  return fmt::format("{} to {} games", with_commas(static_cast<std::uint64_t>(games.lower)),
                     with_commas(static_cast<std::uint64_t>(games.upper)));
}

Section certainty_section(const Balance& balance, const balance::Resampling& resampling) {
  Section section{
      "How sure that is",
      {Paragraph{fmt::format(
          "Each matchup rests on {}, so its true rate may differ. These estimates come "
          "from solving {} charts that were drawn from the rates that the games leave plausible.",
          games_in_words(resampling.games), with_commas(resampling.charts))}}};
  const std::vector<Player> seats = seats_shown(balance);
  const auto chances = [](const Action& action) {
    return action.chances.value_or(balance::Chances());
  };
  for (const Player seat : seats) {
    add_table(section, balance.actions[seat],
              {{{seats.size() == 1 ? "action" : balance.players[seat]},
                [](const Action& action) { return action.name; }},
               {{"charts that use it", NumberFormat::probability(0)},
                [&](const Action& action) { return chances(action).used; }},
               {{"share, 95% interval"}, [&](const Action& action) {
                  return format_interval(chances(action).share, NumberFormat::percent(0));
                }}});
  }
  if (resampling.most_useful.empty()) return section;
  section.blocks.emplace_back(Paragraph{"More games would help most in these matchups:"});
  std::vector<Table::Row> rows;
  for (const auto& [actions, games, weight] : resampling.most_useful) {
    rows.push_back({fmt::format("{} against {}", balance.actions.first[actions.first].name,
                                balance.actions.second[actions.second].name),
                    shown_value(balance, balance.payoffs(actions.first, actions.second)), games});
  }
  section.blocks.emplace_back(Table({{"matchup"},
                                     {balance.sure_win ? "wins" : "pays", value_format(balance)},
                                     {"games", NumberFormat::fixed(0)}},
                                    std::move(rows)));
  return section;
}

/// Seats that are alike need none, since neither is ahead.
Figures value_figures(const Balance& balance) {
  const NumberFormat format = value_format(balance);
  Figures figures;
  for (const Player seat : balance::kPlayers) {
    const auto own = [&](Bounds first) {
      const Bounds shown{shown_value(balance, first.lower), shown_value(balance, first.upper)};
      return seat == Player::First ? shown : Bounds{1 - shown.upper, 1 - shown.lower};
    };
    const Bounds value = own(balance.value);
    std::string basis =
        balance.kind == Balance::Kind::Matrix
            ? "with best play; exact, rounded"
            : "with best play; " + proven("", value.middle(), value, balance.magnitude).basis;
    if (balance.resampling)
      basis =
          "with best play; 95% interval " + format_interval(own(balance.resampling->value), format);
    figures.push_back({balance.players[seat] + (balance.sure_win ? " wins" : " gets"),
                       format_number(value.middle(), format), basis});
    if (!balance.sure_win) break;
  }
  return figures;
}

Data resampling_data(const Balance& balance, const balance::Resampling& resampling) {
  Data::Array matchups;
  for (const auto& [actions, games, weight] : resampling.most_useful) {
    matchups.emplace_back(Data::Object{{"row", balance.actions.first[actions.first].name},
                                       {"column", balance.actions.second[actions.second].name},
                                       {"games", games},
                                       {"weight", weight}});
  }
  return Data::Object{{"charts", resampling.charts},
                      {"value_interval", interval_data(resampling.value)},
                      {"more_games", std::move(matchups)}};
}

}  // namespace
}  // namespace balance_parts

Document report_balance(const balance::Balance& balance, const std::optional<balance::Sweep>& sweep,
                        std::uint64_t seed) {
  using namespace balance_parts;
  const std::string finding = sweep ? sweep_finding(*sweep) : advice(balance);
  Document document{.kind = "balance",
                    .title = balance.title + ": balance",
                    .sections = {{}},
                    .data = {{"game", balance.spec}, {"seed", seed}, {"finding", finding}},
                    .main_table = actions_table(balance, sweep),
                    .finding = finding};
  std::vector<Block>& opening = document.sections.front().blocks;
  if (!balance.are_seats_alike()) opening.emplace_back(value_figures(balance));
  add_reading(document, balance.read_as, balance.notes);
  if (balance.read_as.empty()) {
    for (const std::string& note : balance.notes) opening.emplace_back(Paragraph{note});
  }
  if (!reached_tolerance(balance, sweep)) {
    opening.emplace_back(
        Paragraph{"The solver did not reach its tolerance, so these findings may be wrong.", true}
            .with_hint("'solve' shows the gap."));
  }
  document.data.insert(document.data.end(), {{"value", bimatrix::simplest_within(balance.value)},
                                             {"lower", balance.value.lower},
                                             {"upper", balance.value.upper},
                                             {"even", balance.even},
                                             {"seats_alike", balance.are_seats_alike()},
                                             {"actions", actions_data(balance)}});
  Section play = play_section(balance);
  if (sweep) {
    document.sections.push_back(sweep_section(*sweep));
    play.heading += " as the game stands";
    play.blocks.emplace(play.blocks.begin(), Paragraph{advice(balance)});
  }
  document.sections.push_back(std::move(play));
  if (const auto& resampling = balance.resampling) {
    document.sections.push_back(certainty_section(balance, *resampling));
    document.data.emplace_back("resampling", resampling_data(balance, *resampling));
  }
  if (sweep) add_sweep_data(document.data, *sweep);
  return document;
}

}  // namespace standoff::reports
