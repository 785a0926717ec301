#include "reports/tabular/reports.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "games/common/text.hpp"
#include "reports/arena/parts.hpp"
#include "reports/figures.hpp"
#include "reports/gambit.hpp"
#include "reports/tabular/maps.hpp"
#include "reports/tabular/parts.hpp"

namespace standoff::reports {
namespace {

using tabular::StrategyTable;

enum class Audience : bool { Screen, File };

/// On the screen, more actions than this are given in words, or only if they are used.
constexpr std::size_t kMostActionColumns = 8;

double magnitude_of(const tabular::Solution& solution) {
  return solution.game->model().payoff_magnitude();
}

Table table_of(const tabular::Solution& solution, const StrategyTable& table, Audience audience) {
  const Player seat = solution.request.seat;
  const tables::Legend& legend = solution.game->legend(seat);
  const bool with_turn = audience == Audience::File && solution.focus.position.turn;
  const bool with_seat =
      audience == Audience::File && (seat == Player::Second || !legend.is_grid());
  const bool in_words = audience == Audience::Screen && legend.actions.size() > kMostActionColumns;

  std::vector<Column> columns;
  if (with_turn) columns.push_back({legend.own_column("turn")});
  add_field_columns(columns, legend);
  columns.push_back(
      {legend.own_column("value"), NumberFormat().for_magnitude(magnitude_of(solution))});
  if (in_words) {
    columns.push_back({"plays"});
  } else {
    add_action_columns(columns, legend, NumberFormat::probability(1));
  }
  if (with_seat) columns.push_back({legend.own_column("seat")});

  const auto fill = [=, &solution, &legend](const StrategyTable::Layer& layer, std::size_t index,
                                            Table::Row& row) {
    if (with_turn) row.emplace_back(layer.turn());
    add_field_cells(row, solution.game->coordinates(layer.state(index), seat), legend);
    row.emplace_back(layer.value(index));
    if (in_words) {
      row.emplace_back(mix_in_words(layer.probabilities(index), legend.actions));
    } else {
      add_cells(row, layer.probabilities(index));
    }
    if (with_seat) row.emplace_back(seat_number(seat));
  };
  return {std::move(columns), table.rows(), [fill, &table](const Table::RowVisitor& visit) {
            Table::Row row;
            for (const StrategyTable::Layer& layer : table.layers()) {
              for (std::size_t index = 0; index < layer.size(); ++index, row.clear()) {
                fill(layer, index, row);
                visit(row);
              }
            }
          }};
}

Section summary(const tabular::Solution& solution) {
  const std::string scope =
      solution.request.up_to
          ? fmt::format(" with {} up to {}", solution.game->legend().fields.front(),
                        *solution.request.up_to)
          : "";
  const Figure gap{"Gap", format_at_most(solution.gap),
                   fmt::format("no value is off by more than this, over {}{}",
                               count_of(solution.states, "state", "states"), scope)};
  Section section{"", {Figures{gap}}};
  if (!solution.reached_tolerance()) {
    section.blocks.emplace_back(Paragraph{
        fmt::format("The tolerance of {} was not reached. The bounds shown are still proven.",
                    format_shortest(solution.tolerance)),
        true});
  }
  return section;
}

Section corner(const tabular::Solution& solution) {
  const std::string when = solution.focus.position.turn
                               ? fmt::format("on turn {}", solution.corner.layers().front().turn())
                               : "on any turn";
  const char* const where = solution.game->legend().is_grid() ? "" : ", near the start";
  return {
      "How to play " + when + where,
      {table_of(solution, solution.corner, Audience::Screen),
       Paragraph().with_hint("--state explains one state, and -o FILE.csv writes all of them.")}};
}

std::vector<std::size_t> actions_to_show(std::span<const double> strategy) {
  std::vector<std::size_t> shown;
  for (std::size_t action = 0; action < strategy.size(); ++action) {
    if (strategy.size() <= kMostActionColumns || strategy[action] > 0) shown.push_back(action);
  }
  return shown;
}

Section stage_game(const tabular::Solution& solution) {
  const tabular::TabularGame& game = *solution.game;
  const tabular::SolvedPosition& focus = solution.focus;
  const Player seat = solution.request.seat;
  const std::vector<std::size_t> replies = actions_to_show(focus.opponent_strategy);
  constexpr NumberFormat kDigits = NumberFormat::fixed(6);
  // A column of payoffs starts with a probability, which needs its digits in a game of any size.
  const NumberFormat payoffs = kDigits.for_magnitude(std::min(1.0, magnitude_of(solution)));

  std::vector<Column> columns{{"you \\ opponent"}, {"plays", kDigits}};
  std::vector<Table::Row> rows{{"plays", {}}};
  for (const std::size_t reply : replies) {
    columns.push_back({game.action(focus.state, other(seat), reply).name, payoffs});
    rows.front().emplace_back(focus.opponent_strategy[reply]);
  }
  for (const std::size_t action : actions_to_show(focus.strategy)) {
    Table::Row& row = rows.emplace_back();
    row = {game.action(focus.state, seat, action).name, focus.strategy[action]};
    for (const std::size_t reply : replies) row.emplace_back(focus.payoffs(action, reply));
  }
  const bool is_whole = (rows.size() - 1) * replies.size() == focus.payoffs.entries().size();
  return {game.legend().fields.empty() && !focus.position.turn
              ? "The matrix game"
              : "The matrix game at " + in_words(focus.position, game.legend()),
          {Table(std::move(columns), std::move(rows)),
           Paragraph{fmt::format("Each payoff is yours: what the move pays, plus the value of what "
                                 "follows, proven to "
                                 "within the gap. Weighted by your mix, no column pays less than "
                                 "the value; weighted by "
                                 "the opponent's, no row pays more.{}",
                                 is_whole ? "" : " Unused actions are left out.")}
               .with_hint(is_whole ? "" : "'solve -o FILE.nfg' writes them all.")}};
}

Data rung_data(const matrix::RungCounts& rungs) {
  using matrix::Rung;
  return Data::Object{{"previous_support", rungs[Rung::PreviousSupport]},
                      {"neighbour_support", rungs[Rung::NeighbourSupport]},
                      {"simplex", rungs[Rung::Simplex]},
                      {"extended_precision", rungs[Rung::ExtendedPrecision]},
                      {"glpk", rungs[Rung::Glpk]},
                      {"exact", rungs[Rung::Exact]}};
}

Data::Object data_of(const tabular::Solution& solution) {
  const tables::Legend& legend = solution.game->legend();
  const tabular::SolvedPosition& focus = solution.focus;
  Data::Array payoffs;
  for (std::size_t row = 0; row < focus.payoffs.rows(); ++row) {
    const std::size_t width = focus.payoffs.columns();
    payoffs.push_back(Data::array_of(focus.payoffs.entries().subspan(row * width, width)));
  }
  return {
      {"game", legend.spec},
      {"seat", seat_number(solution.request.seat)},
      {"state", position_data(focus.position, legend)},
      {"value", focus.value},
      {"lower", focus.bounds.lower},
      {"upper", focus.bounds.upper},
      {"strategy",
       strategy_data(*solution.game, focus.state, solution.request.seat, focus.strategy)},
      {"opponent_strategy", strategy_data(*solution.game, focus.state, other(solution.request.seat),
                                          focus.opponent_strategy)},
      {"payoffs", std::move(payoffs)},
      {"gap", solution.gap},
      {"states", solution.states},
      {"up_to", solution.request.up_to},
      {"tolerance", solution.tolerance},
      {"tolerance_reached", solution.reached_tolerance()},
      {"stage_games", rung_data(solution.rungs)}};
}

Document describe_solution(const tabular::Solution& solution) {
  const tabular::SolvedPosition& focus = solution.focus;
  const Player seat = solution.request.seat;
  const tables::Legend& legend = solution.game->legend(seat);
  Document document{"report",
                    title_of(legend, seat),
                    {summary(solution)},
                    {{"game", legend.spec}, {"solution", data_of(solution)}},
                    table_of(solution, solution.table, Audience::File),
                    value_in_words(solution)};
  if (focus.strategy.size() > 1) {
    document.finding += fmt::format(
        " {}, an equilibrium plays {}.", solution.request.focus ? "There" : "At the start",
        mix_in_words(solution.game->by_legend(focus.state, seat, focus.strategy), legend.actions));
  }
  if (solution.request.focus) document.sections.push_back(stage_game(solution));
  if (solution.map && !solution.map->slice().sides.empty()) {
    document.sections.push_back(state_maps(solution, *solution.map));
    if (const auto ending = last_turns(solution, *solution.map))
      document.sections.push_back(*ending);
  }
  return document;
}

}  // namespace

std::string stage_game_as_nfg(const tabular::Solution& solution) {
  const tabular::TabularGame& game = *solution.game;
  const tabular::SolvedPosition& focus = solution.focus;
  const Player seat = solution.request.seat;
  return render_nfg(
      title_of(game.legend(), seat) + " at " + in_words(focus.position, game.legend()),
      action_names_in(game, focus.state, seat), action_names_in(game, focus.state, other(seat)),
      focus.payoffs);
}

std::string value_in_words(const tabular::Solution& solution) {
  const tabular::SolvedPosition& focus = solution.focus;
  const NumberFormat format = format_up_to(solution.game->model().payoff_scale()).finer(2);
  const std::string value = format_number(focus.value, format);
  const bool is_sharp = format_number(focus.bounds.lower, format) == value &&
                        format_number(focus.bounds.upper, format) == value;
  return fmt::format(
      "With best play, {} is worth {} to seat {} ({}).",
      solution.request.focus ? in_words(focus.position, solution.game->legend()) : "the game",
      value, seat_number(solution.request.seat),
      is_sharp ? "proven to these digits"
               : "proven to lie in " + format_bounds(focus.bounds, magnitude_of(solution)));
}

Document report_solution(const std::shared_ptr<const tabular::Solution>& shared) {
  const tabular::Solution& solution = *shared;
  Document document = describe_solution(solution);
  document.sources = {shared};
  document.kind = "solve";
  document.data = data_of(solution);
  if (!solution.request.focus) document.sections.push_back(corner(solution));
  return document;
}

Document report_solution_in_pictures(const std::shared_ptr<const tabular::Solution>& shared) {
  const tabular::Solution& solution = *shared;
  Document document = describe_solution(solution);
  document.sources = {shared};
  // A game without fields has no maps, and would otherwise show nothing of its play.
  if (solution.game->legend().fields.empty() && !solution.request.focus) {
    document.sections.push_back(stage_game(solution));
  }
  return document;
}

}  // namespace standoff::reports
