#include <fmt/format.h>

#include <algorithm>

#include "games/common/text.hpp"
#include "reports/figures.hpp"
#include "reports/matrix/charts.hpp"
#include "reports/matrix/parts.hpp"
#include "reports/matrix/reports.hpp"
#include "reports/tabular/parts.hpp"

namespace standoff::reports {
namespace {

using namespace matrix_parts;
using matrix_game::Equilibrium;
using matrix_game::Solution;

Notation notation_of(const Solution& solution) {
  return solution.request.settings.exact ? Notation::Fraction : Notation::Decimal;
}

const char* article_of(std::size_t number) {
  const std::string digits = std::to_string(number);
  const bool is_teen =
      digits.size() % 3 == 2 && (digits.starts_with("11") || digits.starts_with("18"));
  return is_teen || digits.starts_with('8') ? "an" : "a";
}

std::string kind_of_game(const MatrixGame& game) {
  const std::optional<mpq_class>& sum = game.model.constant_sum;
  return fmt::format("{} {} × {} {}", article_of(game.actions.first.size()),
                     game.actions.first.size(), game.actions.second.size(),
                     !sum                  ? "general-sum game"
                     : has_win_rates(game) ? "chart of win rates"
                     : *sum == 0           ? "zero-sum game"
                                           : "game whose payoffs sum to " + describe(*sum));
}

std::string win_rate_in_words(const MatrixGame& game, const Solution& solution, Player player) {
  const auto& [lower, upper] = solution.equilibria.front().payoffs[player];
  const Bracket rate{win_rate(game, player, lower), win_rate(game, player, upper)};
  return format_number(rate.estimate(), NumberFormat::percent(1));
}

std::string picks_of(const MatrixGame& game, const Solution& solution, Player player) {
  std::vector<std::pair<std::string, double>> shares;
  for (const mpq_class& share : solution.equilibria.front().strategies[player]) {
    std::string name = game.actions[player][shares.size()];
    // An action without a label is named by its number.
    if (name == std::to_string(shares.size() + 1))
      name.insert(0, player == Player::First ? "row " : "column ");
    shares.emplace_back(name, bimatrix::nearest(share));
  }
  return picks_in_words(std::move(shares));
}

std::string win_finding(const MatrixGame& game, const Solution& solution) {
  const auto picks = [&](Player player) { return picks_of(game, solution, player); };
  const auto wins = [&](Player player) { return win_rate_in_words(game, solution, player); };
  const Player seat = solution.request.seat;
  if (play_alike(game, solution))
    return fmt::format("Pick {}. With best play, each side wins {}.", picks(seat), wins(seat));
  return fmt::format("With best play, {} wins {} by picking {}, and {} wins {} by picking {}.",
                     game.players[seat], wins(seat), picks(seat), game.players[other(seat)],
                     wins(other(seat)), picks(other(seat)));
}

Figures headline(const MatrixGame& game, const Solution& solution) {
  Figures figures;
  if (!game.model.constant_sum) return figures;
  if (!solution.is_exact()) {
    figures.push_back({"Gap", format_at_most(solution.payoff().bounds().width()),
                       "proven bound on the most that either player gains by deviating"});
  }
  if (solution.request.all)
    figures.push_back({"Extreme equilibria", with_commas(solution.equilibria.size()), "exact"});
  return figures;
}

std::string matrix_finding(const MatrixGame& game, const Solution& solution) {
  if (has_win_rates(game)) return win_finding(game, solution);
  const Player seat = solution.request.seat;
  const Equilibrium& first = solution.equilibria.front();
  const auto pays = [&](Player player) {
    const Figure figure = figure_of("", first.payoffs[player]);
    return fmt::format("{} ({})", figure.value, figure.basis);
  };
  if (game.model.constant_sum) {
    return fmt::format("With best play, the game is worth {} to {}, who picks {}.", pays(seat),
                       game.players[seat], picks_of(game, solution, seat));
  }
  const std::size_t count = solution.equilibria.size();
  return fmt::format(
      "{} {} gets {} by picking {}, and {} gets {} by picking {}.",
      !solution.request.all ? "In the equilibrium found,"
      : count == 1
          ? "The game has one equilibrium, in which"
          : fmt::format("The game has {} extreme equilibria. In the first,", with_commas(count)),
      game.players[seat], pays(seat), picks_of(game, solution, seat), game.players[other(seat)],
      pays(other(seat)), picks_of(game, solution, other(seat)));
}

Section strategy_section(const MatrixGame& game, const Solution& solution, Player player,
                         const std::string& who) {
  constexpr std::size_t kMostListedInFull = 20;
  const Strategy& strategy = solution.equilibria.front().strategies[player];
  const bool with_fractions =
      solution.is_exact() && std::ranges::none_of(strategy, &std::string::empty, short_fraction);
  std::vector<Column> columns{{"action"}, {"probability", NumberFormat::probability(2)}};
  if (with_fractions) columns.push_back({"exactly"});
  const bool has_rates = has_win_rates(game);
  columns.push_back(has_rates ? Column{"wins", NumberFormat::percent(2)}
                              : Column{"pays", payoff_format(game)});

  std::vector<Table::Row> rows;
  for (std::size_t action = 0; action < strategy.size(); ++action) {
    if (strategy[action] == 0 && strategy.size() > kMostListedInFull) continue;
    Table::Row row{game.actions[player][action], bimatrix::nearest(strategy[action])};
    if (with_fractions) row.emplace_back(short_fraction(strategy[action]));
    const mpq_class& payoff = solution.action_payoffs[player][action];
    row.emplace_back(bimatrix::nearest(has_rates ? win_rate(game, player, payoff) : payoff));
    rows.push_back(std::move(row));
  }
  const std::size_t listed = rows.size();
  Section section{who, {}};
  if (listed < strategy.size()) {
    section.heading += fmt::format(" uses {} of {} actions", listed, strategy.size());
  }
  add_excerpt(section, std::move(columns), std::move(rows), listed);
  return section;
}

Section list_section(const MatrixGame& game, const Solution& solution) {
  std::vector<Table::Row> rows;
  const auto result = [&](Player player, const mpq_class& payoff) {
    if (!has_win_rates(game)) return describe(payoff);
    return format_number(bimatrix::nearest(win_rate(game, player, payoff)),
                         NumberFormat::percent(1));
  };
  for (const auto& [strategies, payoffs] : solution.equilibria) {
    if (rows.size() == kMostRowsShown) break;
    rows.push_back({count_cell(rows.size() + 1), describe(game, Player::First, strategies.first),
                    describe(game, Player::Second, strategies.second),
                    result(Player::First, payoffs.first.lower) + ", " +
                        result(Player::Second, payoffs.second.lower)});
  }
  Section section;
  add_excerpt(section,
              {{""},
               {game.players.first},
               {game.players.second},
               {has_win_rates(game) ? "wins" : "payoffs"}},
              std::move(rows), solution.equilibria.size());
  return section;
}

Data equilibrium_data(const Equilibrium& equilibrium, Notation notation) {
  const auto chances = [&](const Strategy& strategy) {
    Data::Array numbers;
    for (const mpq_class& chance : strategy) numbers.push_back(number_data(chance, notation));
    return numbers;
  };
  return Data::Object{{"row", chances(equilibrium.strategies.first)},
                      {"column", chances(equilibrium.strategies.second)},
                      {"payoffs", Data::Array{number_data(equilibrium.payoffs.first, notation),
                                              number_data(equilibrium.payoffs.second, notation)}}};
}

Data::Object value_data(const Solution& solution) {
  const Notation notation = notation_of(solution);
  const Data value = number_data(solution.payoff(), notation);
  const Bounds bounds = solution.payoff().bounds();
  const bool in_fractions = notation == Notation::Fraction;
  return {{"value", value},
          {"lower", in_fractions ? value : bounds.lower},
          {"upper", in_fractions ? value : bounds.upper},
          {"gap", in_fractions ? Data("0") : bounds.width()},
          {"tolerance", solution.tolerance},
          {"tolerance_reached", solution.reached_tolerance()}};
}

void add_solution_data(Data::Object& data, const MatrixGame& game, const Solution& solution) {
  const Player seat = solution.request.seat;
  const Notation notation = notation_of(solution);
  const matrix_game::Profile& first = solution.equilibria.front().strategies;
  const std::optional<mpq_class>& sum = game.model.constant_sum;
  data.insert(data.end(), {{"seat", seat_number(seat)},
                           {"players", Data::Array{game.players.first, game.players.second}},
                           {"rows", Data::array_of(game.actions.first)},
                           {"columns", Data::array_of(game.actions.second)},
                           {"states", 1},
                           {"constant_sum", sum ? number_data(*sum, notation) : Data()}});
  if (sum) std::ranges::move(value_data(solution), std::back_inserter(data));
  if (has_win_rates(game)) {
    Data::Array rates;
    for (const Player player : bimatrix::kPlayers) {
      const auto& [lower, upper] = solution.equilibria.front().payoffs[player];
      rates.push_back(number_data(
          Bracket{win_rate(game, player, lower), win_rate(game, player, upper)}, notation));
    }
    data.emplace_back("win_rates", std::move(rates));
  }
  data.insert(data.end(), {{"exact", solution.is_exact()},
                           {"all", solution.request.all},
                           {"strategy", strategy_data(game, seat, first[seat], notation)},
                           {"opponent_strategy",
                            strategy_data(game, other(seat), first[other(seat)], notation)}});
  Data::Array equilibria;
  for (const Equilibrium& equilibrium : solution.equilibria) {
    equilibria.push_back(equilibrium_data(equilibrium, notation));
  }
  data.emplace_back("equilibria", std::move(equilibria));
}

Table equilibria_table(const MatrixGame& game, const Solution& solution) {
  const auto produce = [&game, &solution](const Table::RowVisitor& visit) {
    const auto cell = [&](const Bracket& number) -> Cell {
      if (notation_of(solution) == Notation::Fraction) return number.lower.get_str();
      return number.estimate();
    };
    std::int64_t number = 0;
    for (const auto& [strategies, payoffs] : solution.equilibria) {
      ++number;
      for (const Player player : bimatrix::kPlayers) {
        const Cell payoff = cell(payoffs[player]);
        for (std::size_t action = 0; action < strategies[player].size(); ++action) {
          const mpq_class& chance = strategies[player][action];
          visit({number, seat_number(player), game.actions[player][action], cell({chance, chance}),
                 payoff});
        }
      }
    }
  };
  return {{{"equilibrium"}, {"seat"}, {"action"}, {"probability"}, {"payoff"}},
          solution.equilibria.size() * (game.actions.first.size() + game.actions.second.size()),
          produce};
}

}  // namespace

Document report_matrix_solution(const std::shared_ptr<const MatrixGame>& shared_game,
                                Solution found) {
  const auto shared = std::make_shared<const Solution>(std::move(found));
  const MatrixGame& game = *shared_game;
  const Solution& solution = *shared;
  Document document = begin_document("solve", game, kind_of_game(game), headline(game, solution));
  if (!solution.reached_tolerance()) {
    document.sections.front().blocks.emplace_back(Paragraph{
        fmt::format("The tolerance of {} was not reached. The bracket shown is still proven.",
                    format_shortest(solution.tolerance)),
        true});
  }
  document.finding = matrix_finding(game, solution);
  document.sections.push_back(matrix_pictures(game, solution));
  if (solution.request.all) {
    document.sections.push_back(list_section(game, solution));
  } else {
    const Player seat = solution.request.seat;
    const bool are_alike = has_win_rates(game) && play_alike(game, solution);
    document.sections.push_back(
        strategy_section(game, solution, seat, are_alike ? "Each side" : game.players[seat]));
    if (!are_alike)
      document.sections.push_back(
          strategy_section(game, solution, other(seat), game.players[other(seat)]));
    document.sections.back().blocks.emplace_back(Paragraph{
        fmt::format("Each action {} against the other player's mix. There may be other equilibria.",
                    has_win_rates(game) ? "wins that often" : "pays that much")}
                                                     .with_hint(
                                                         "'solve --all' lists the extreme ones."));
  }
  if (has_win_rates(game)) {
    document.sections.front().blocks.emplace_back(
        Paragraph{"These figures take the chart's win rates as exact."}.with_hint(
            "'standoff balance' says how much they could change with more games."));
  }
  add_solution_data(document.data, game, solution);
  document.main_table = equilibria_table(game, solution);
  document.sources = {shared_game, shared};
  return document;
}

}  // namespace standoff::reports
