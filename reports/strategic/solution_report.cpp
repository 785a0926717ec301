#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "games/common/text.hpp"
#include "reports/matrix/parts.hpp"
#include "reports/strategic/parts.hpp"
#include "reports/strategic/reports.hpp"
#include "solvers/ranking.hpp"

namespace standoff::reports {
namespace {

class StrategicReport {
 public:
  StrategicReport(const strategic::StrategicGame& game, const strategic::Solution& solution)
      : game_(game),
        solution_(solution),
        goal_(solution.request.goal),
        notation_(solution.request.exact ? matrix_parts::Notation::Fraction
                                         : matrix_parts::Notation::Decimal) {}

  [[nodiscard]] Document document() const {
    Document document = begin_strategic(
        "solve", game_, fmt::format("{} players with {} actions", game_.players.size(), shape()),
        finding(), figures());
    if (!solution_.reached_tolerance()) {
      document.sections.front().blocks.emplace_back(
          Paragraph{fmt::format("The regret is above the tolerance of {}, so this is only near an "
                                "equilibrium.",
                                format_shortest(solution_.tolerance)),
                    true}
              .with_hint("Another --seed may do better."));
    }
    Data::Array actions;
    for (const matrix_game::Names& names : game_.actions) actions.push_back(Data::array_of(names));
    document.data.insert(document.data.end(), {{"players", Data::array_of(game_.players)},
                                               {"actions", std::move(actions)},
                                               {"tolerance", solution_.tolerance},
                                               {"tolerance_reached", solution_.reached_tolerance()},
                                               {"exact", solution_.regret() == 0}});
    if (solution_.correlated) {
      add_correlated(*solution_.correlated, document);
    } else {
      add_equilibria(document);
    }
    return document;
  }

 private:
  using Goal = strategic::Goal;

  [[nodiscard]] std::string shape() const { return matrix_game::shape_of(game_.actions); }

  [[nodiscard]] Data numbers(std::span<const mpq_class> exact) const {
    Data::Array list;
    for (const mpq_class& number : exact)
      list.push_back(matrix_parts::number_data(number, notation_));
    return list;
  }

  [[nodiscard]] Cell cell(const mpq_class& number) const {
    return solution_.request.exact ? Cell(number.get_str()) : Cell(bimatrix::nearest(number));
  }

  [[nodiscard]] std::string payoffs_in_words(const normal_form::Judgement& judgement) const {
    std::vector<std::string> parts;
    for (const mpq_class& payoff : judgement.payoffs)
      parts.push_back(
          fmt::format("{} gets {:.6g}", game_.players[parts.size()], bimatrix::nearest(payoff)));
    return list_words(parts, "and");
  }

  [[nodiscard]] std::string finding() const {
    if (const auto& found = solution_.correlated) {
      const std::vector<mpq_class>& payoffs = found->judgement.payoffs;
      return fmt::format(
          "The best {}correlated equilibrium pays {:.6g} in all: {}.",
          goal_ == Goal::Coarse ? "coarse " : "",
          bimatrix::nearest(std::accumulate(payoffs.begin(), payoffs.end(), mpq_class(0))),
          payoffs_in_words(found->judgement));
    }
    if (goal_ == Goal::One)
      return fmt::format("In the equilibrium found, {}.",
                         payoffs_in_words(solution_.equilibria.front().judgement));
    const std::string pure =
        solution_.pure_count == 0
            ? "no pure equilibrium"
            : count_of(solution_.pure_count, "pure equilibrium", "pure equilibria");
    if (goal_ == Goal::Pure) return fmt::format("The game has {}.", pure);
    if (solution_.equilibria.size() - solution_.pure_count >= strategic::kMostMixed) {
      return fmt::format(
          "The game has {}, and the search stopped at {} mixed ones. There may be infinitely many.",
          pure, strategic::kMostMixed);
    }
    return fmt::format(
        "The game has {}, and {} found {}. With three or more players no search can promise to "
        "find every mixed one, "
        "so there may be others.",
        pure, count_of(solution_.searches, "search", "searches"),
        count_of(solution_.equilibria.size() - solution_.pure_count, "mixed one", "mixed ones"));
  }

  [[nodiscard]] Figures figures() const {
    if (goal_ == Goal::Pure) return {};
    const mpq_class regret = solution_.regret();
    if (regret == 0) return {{"Regret", "0", "exact: nobody gains by deviating"}};
    return {{"Regret", format_at_most(bimatrix::enclose(0, regret).upper),
             "proven bound on what anyone gains by deviating"}};
  }

  [[nodiscard]] Chart mix_chart(const normal_form::Equilibrium& equilibrium) const {
    constexpr std::size_t kMostBars = 30;
    RangePlot bars{.axis = {"probability", NumberFormat::percent(1), {1}},
                   .subject = "action",
                   .has_bars = true};
    for (std::size_t player = 0; const bimatrix::Strategy& strategy : equilibrium.strategies) {
      for (std::size_t action = 0; action < strategy.size() && bars.rows.size() < kMostBars;
           ++action) {
        if (strategy[action] > 0)
          bars.rows.push_back({game_.players[player] + ": " + game_.actions[player][action],
                               {{bimatrix::nearest(strategy[action])}}});
      }
      ++player;
    }
    return {"How each player plays", bars, "The actions in use, in the first equilibrium; rounded.",
            Chart::Numbers::Nearby};
  }

  [[nodiscard]] Section one_equilibrium(const normal_form::Equilibrium& equilibrium) const {
    std::vector<Table::Row> rows;
    for (const bimatrix::Strategy& strategy : equilibrium.strategies) {
      const std::size_t player = rows.size();
      rows.push_back({game_.players[player],
                      matrix_parts::describe(game_.actions[player], strategy),
                      matrix_parts::describe(equilibrium.judgement.payoffs[player])});
    }
    return {"",
            {mix_chart(equilibrium), Table({{"player"}, {"plays"}, {"gets"}}, std::move(rows)),
             Paragraph{"There may be other equilibria."}.with_hint(
                 "'solve --pure' lists the pure ones, and 'solve --all' also searches for mixed "
                 "ones.")}};
  }

  [[nodiscard]] Section list() const {
    std::vector<Column> columns{{""}};
    for (const std::string& player : game_.players) columns.push_back({player});
    columns.push_back({"payoffs"});
    std::vector<Table::Row> rows;
    for (const auto& [strategies, judgement] : solution_.equilibria) {
      if (rows.size() == matrix_parts::kMostRowsShown) break;
      Table::Row row{count_cell(rows.size() + 1)};
      std::vector<std::string> payoffs;
      for (std::size_t player = 0; player < strategies.size(); ++player) {
        row.emplace_back(matrix_parts::describe(game_.actions[player], strategies[player]));
        payoffs.push_back(matrix_parts::describe(judgement.payoffs[player]));
      }
      row.emplace_back(joined(payoffs, ", "));
      rows.push_back(std::move(row));
    }
    Section section{"", {mix_chart(solution_.equilibria.front())}};
    matrix_parts::add_excerpt(section, std::move(columns), std::move(rows),
                              solution_.equilibria.size());
    return section;
  }

  void add_equilibria(Document& document) const {
    Data::Array records;
    std::vector<Table::Row> rows;
    for (const auto& [strategies, judgement] : solution_.equilibria) {
      Data::Array lists;
      for (std::size_t player = 0; player < strategies.size(); ++player) {
        lists.push_back(numbers(strategies[player]));
        for (std::size_t action = 0; const mpq_class& chance : strategies[player])
          rows.push_back({count_cell(records.size() + 1), count_cell(player + 1),
                          game_.actions[player][action++], cell(chance),
                          cell(judgement.payoffs[player])});
      }
      Data::Object record{{"strategies", lists},
                          {"payoffs", numbers(judgement.payoffs)},
                          {"regret", matrix_parts::number_data(judgement.regret(), notation_)}};
      if (lists.size() == 2) record.insert(record.end(), {{"row", lists[0]}, {"column", lists[1]}});
      records.emplace_back(std::move(record));
    }
    document.main_table = Table(
        {{"equilibrium"}, {"seat"}, {"action"}, {"probability"}, {"payoff"}}, std::move(rows));
    document.data.insert(document.data.end(),
                         {{"complete", goal_ == Goal::Pure}, {"equilibria", std::move(records)}});
    if (solution_.equilibria.empty()) return;
    Data::Array named;
    for (const bimatrix::Strategy& strategy : solution_.equilibria.front().strategies)
      named.push_back(
          matrix_parts::strategy_data(game_.actions[named.size()], strategy, notation_));
    document.data.emplace_back("strategies", std::move(named));
    document.sections.push_back(goal_ == Goal::One ? one_equilibrium(solution_.equilibria.front())
                                                   : list());
  }

  void add_correlated(const normal_form::CorrelatedEquilibrium& found, Document& document) const {
    std::vector<Column> columns;
    for (const std::string& player : game_.players) columns.push_back({player});
    columns.push_back({"probability"});
    normal_form::Distribution sorted = found.distribution;
    rank_by(sorted, [](const auto& outcome) { return bimatrix::nearest(outcome.second); });
    std::vector<Table::Row> rows;
    std::vector<Table::Row> shown;
    Data::Array outcomes;
    RangePlot bars{
        .axis = {"probability", NumberFormat::percent(1)}, .subject = "outcome", .has_bars = true};
    for (const auto& [outcome, chance] : sorted) {
      std::vector<std::string> names;
      for (const matrix_game::Names& own : game_.actions)
        names.push_back(own[game_.model.action_in(outcome, names.size())]);
      rows.emplace_back(names.begin(), names.end()).push_back(cell(chance));
      shown.emplace_back(names.begin(), names.end()).emplace_back(matrix_parts::describe(chance));
      outcomes.emplace_back(
          Data::Object{{"actions", Data::array_of(names)},
                       {"probability", matrix_parts::number_data(chance, notation_)}});
      if (bars.rows.size() < kMostOutcomesDrawn)
        bars.rows.push_back({joined(names, ", "), {{bimatrix::nearest(chance)}}});
    }
    Section section{"",
                    {Chart{"What the mediator draws", bars, "The likeliest outcomes; rounded.",
                           Chart::Numbers::Nearby}}};
    matrix_parts::add_excerpt(section, columns, std::move(shown), sorted.size());
    section.blocks.emplace_back(Paragraph{fmt::format(
        "A mediator draws one of these outcomes, and tells each player only their own action. "
        "Nobody gains by {}. {}",
        goal_ == Goal::Coarse ? "deciding beforehand to ignore the mediator"
                              : "doing anything else",
        found.is_exact ? "No other such lottery pays more in all."
                       : "By GLPK's arithmetic, no other such lottery pays more in all.")});
    document.sections.push_back(std::move(section));
    document.main_table = Table(std::move(columns), std::move(rows));
    document.data.emplace_back(
        "correlated",
        Data::Object{{"coarse", goal_ == Goal::Coarse},
                     {"payoffs", numbers(found.judgement.payoffs)},
                     {"regret", matrix_parts::number_data(found.judgement.regret(), notation_)},
                     {"outcomes", std::move(outcomes)}});
  }

  static constexpr std::size_t kMostOutcomesDrawn = 20;

  const strategic::StrategicGame& game_;
  const strategic::Solution& solution_;
  Goal goal_;
  matrix_parts::Notation notation_;
};

}  // namespace

Document report_strategic_solution(const strategic::StrategicGame& game,
                                   const strategic::Solution& solution) {
  return StrategicReport(game, solution).document();
}

}  // namespace standoff::reports
