#include "reports/arena/reports.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "games/common/text.hpp"
#include "reports/arena/parts.hpp"
#include "reports/figures.hpp"
#include "reports/matrix/parts.hpp"
#include "solvers/ranking.hpp"

namespace standoff::reports {
namespace {

using arena::CrossTable;
using arena::Standing;
using arena::Tournament;

/// Whole totals need no decimals.
NumberFormat standings_format(const Tournament& tournament) {
  double largest = 0;
  bool is_whole = true;
  for (const Standing& standing : tournament.standings) {
    for (const double payoff : standing.round_merits) {
      largest = std::max(largest, std::abs(payoff));
      is_whole &= payoff == std::round(payoff);
    }
  }
  return NumberFormat::fixed(is_whole ? 0 : std::max(2, format_up_to(largest).decimals));
}

/// In an elimination the totals cover different numbers of rounds, and so say nothing of places.
bool shows_total(const Tournament& tournament) {
  return tournament.goes_by_payoff && tournament.cross_table;
}

std::vector<Column> place_columns(const Tournament& tournament) {
  std::vector<Column> columns{{"place"}, {"agent"}, {"points"}};
  if (shows_total(tournament)) columns.push_back({"payoff", standings_format(tournament)});
  return columns;
}

Table::Row row_of(const ArenaRequest& request, const Tournament& tournament, std::size_t place) {
  const Standing& standing = tournament.standings[place];
  Table::Row row{count_cell(place + 1), request.entrants[standing.entrant].label,
                 count_cell(standing.points)};
  if (shows_total(tournament)) row.emplace_back(standing.merit);
  return row;
}

/// `round_name` is a pattern for the heading of a round's column.
Table scoreboard(const ArenaRequest& request, const Tournament& tournament,
                 std::string_view round_name) {
  std::vector<Column> columns = place_columns(tournament);
  const NumberFormat format =
      tournament.goes_by_payoff ? standings_format(tournament) : NumberFormat{};
  const std::size_t rounds = tournament.standings.front().rounds.size();
  for (std::size_t round = 1; round <= rounds; ++round) {
    columns.push_back({fmt::format(fmt::runtime(round_name), round), format});
  }
  std::vector<Table::Row> rows;
  for (const Standing& standing : tournament.standings) {
    Table::Row row = row_of(request, tournament, rows.size());
    if (tournament.goes_by_payoff) {
      row.insert(row.end(), standing.round_merits.begin(), standing.round_merits.end());
    } else {
      for (const std::uint64_t points : standing.rounds) row.push_back(count_cell(points));
    }
    row.resize(columns.size());
    rows.push_back(std::move(row));
  }
  return {std::move(columns), std::move(rows)};
}

std::string outcome_of(const ArenaRequest& request, const Tournament& tournament) {
  if (!tournament.winner) return "The leaders tie, so nobody takes the title.";
  return fmt::format("{} takes the title, ahead of {}.", request.entrants[*tournament.winner].label,
                     request.entrants[tournament.standings[1].entrant].label);
}

std::string tournament_finding(const ArenaRequest& request, const Tournament& tournament) {
  if (request.settings.repeats == 1 || tournament.cross_table)
    return outcome_of(request, tournament);
  const auto most = std::ranges::max_element(tournament.titles);
  const auto entrant = static_cast<std::size_t>(most - tournament.titles.begin());
  if (*most == 0) return "The leaders tie in every tournament, so nobody takes a title.";
  return fmt::format(
      "{} {} the most titles, {} in {}. Its chance of the title lies in {} with 95% confidence.",
      request.entrants[entrant].label,
      std::ranges::count(tournament.titles, *most) > 1 ? "ties for" : "takes", *most,
      request.settings.repeats,
      format_interval(tournament.title_chances[entrant].interval, NumberFormat::percent(1)));
}

Section elimination(const ArenaRequest& request, const Tournament& tournament) {
  return {request.settings.repeats > 1 ? "The first tournament" : "",
          {Paragraph{outcome_of(request, tournament)},
           course_chart(request, tournament, scoreboard(request, tournament, "{}")),
           Paragraph{
               fmt::format("In a round each pair plays {}, and the lowest score leaves. Scores are "
                           "{}.",
                           count_of(request.settings.games, "game", "games"),
                           tournament.goes_by_payoff
                               ? "total payoffs, since those do not sum to a constant"
                               : "exact counts of wins")}
               .with_hint(request.settings.repeats > 1
                              ? ""
                              : "'tournament --repeat N' estimates the chances of the title.")}};
}

Section titles(const ArenaRequest& request, const Tournament& tournament) {
  std::vector<Standing> order = tournament.standings;
  rank_by(order, [&](const Standing& standing) { return tournament.titles[standing.entrant]; });
  constexpr NumberFormat kChance = NumberFormat::percent(1);
  std::vector<Table::Row> rows;
  for (const Standing& standing : order) {
    const statistics::Estimate chance = tournament.title_chances[standing.entrant];
    const std::size_t rest = order.size() - rows.size();
    const bool is_last_row = tournament.titles[standing.entrant] == 0 && rest > 1;
    rows.push_back({is_last_row ? fmt::format("each of the other {}", rest)
                                : request.entrants[standing.entrant].label,
                    count_cell(tournament.titles[standing.entrant]), chance.value,
                    format_interval(chance.interval, kChance)});
    if (is_last_row) break;
  }
  return {"Titles in " + count_of(request.settings.repeats, "tournament", "tournaments"),
          {titles_chart(request, tournament),
           Table({{"agent"}, {"titles"}, {"estimated chance", kChance}, {"95% interval"}},
                 std::move(rows))}};
}

Section ranking(const ArenaRequest& request, const Tournament& tournament,
                const CrossTable& table) {
  constexpr NumberFormat kElo = NumberFormat::with_sign(0);
  std::vector<Table::Row> rows;
  for (const Standing& standing : tournament.standings) {
    const std::size_t entrant = standing.entrant;
    Table::Row row = row_of(request, tournament, rows.size());
    if (request.game.is_zero_sum)
      row.insert(row.end(), {table.ratings[entrant].value,
                             format_interval(table.ratings[entrant].interval, kElo),
                             table.nash_weights[entrant], table.nash_averages[entrant]});
    rows.push_back(std::move(row));
  }
  if (!request.game.is_zero_sum) {
    return {
        "",
        {Table(place_columns(tournament), std::move(rows)),
         Paragraph{
             tournament.goes_by_payoff
                 ? "The payoffs do not sum to a constant, so places go by total payoff, and there "
                   "are no ratings. Points count the games in which an agent got more than its "
                   "opponent."
                 : "Points count wins. There are no ratings, since the payoffs do not sum to 0."}}};
  }
  const bool has_one_process = request.settings.repeats == 1 &&
                               std::ranges::any_of(request.entrants, &arena::Entrant::is_foreign);
  return {
      "",
      {Table({{"place"},
              {"agent"},
              {"points"},
              {"Elo", kElo},
              {"95% interval"},
              {"Nash weight", NumberFormat::probability(1)},
              {"Nash average", NumberFormat::with_sign(3)}},
             std::move(rows)),
       Paragraph{
           fmt::format(
               "Points count wins, in {} of {} for each pair. Elo is an estimate: a Bradley-Terry "
               "fit to wins and draws, with a mean of 0. The Nash average is the mean payoff "
               "against the mix of entrants "
               "that none of them beats, so weak or copied entrants do not sway it. It is exact "
               "for the cross table as sampled, and can jump with it.{}",
               count_of(request.settings.repeats, "match", "matches"),
               count_of(request.settings.games, "game", "games"),
               has_one_process ? " A program may play differently each time it starts, so one "
                                 "match says little about it."
                               : "")}
           .with_hint(has_one_process ? "Add '--repeat 50' for narrower intervals." : "")}};
}

Section cross_table(const ArenaRequest& request, const Tournament& tournament,
                    const CrossTable& table) {
  std::vector<Column> columns{{""}, {"against"}};
  std::vector<Table::Row> rows;
  double radius = 0;
  for (const Standing& standing : tournament.standings) {
    columns.push_back({std::to_string(rows.size() + 1), NumberFormat::fixed(0)});
    Table::Row row{count_cell(rows.size() + 1), request.entrants[standing.entrant].label};
    for (const Standing& opponent : tournament.standings) {
      row.emplace_back();
      if (opponent.entrant == standing.entrant) continue;
      const statistics::Estimate mean = table.scores[standing.entrant][opponent.entrant].mean;
      row.back() = 100 * mean.value;
      radius = std::max({radius, 100 * (mean.interval.upper - mean.value),
                         100 * (mean.value - mean.interval.lower)});
    }
    rows.push_back(std::move(row));
  }
  return {"Cross table",
          {cross_chart(request, tournament, table, Table(std::move(columns), std::move(rows))),
           Paragraph{fmt::format("Each row's payoff per 100 games: estimates whose 95% intervals "
                                 "reach at most {:.0f} either way.",
                                 std::ceil(radius))}
               .with_hint("--json has each interval.")}};
}

void add_evolution(Document& document, const ArenaRequest& request,
                   const arena::Evolution& evolution) {
  constexpr std::size_t kMostLines = 8;
  constexpr double kWorthNaming = 0.005;
  LinePlot plot{.positions = {"generation", {}, true},
                .axis = {"share of the population", NumberFormat::percent(0), {0}}};
  for (const int generation : evolution.generations)
    plot.positions.names.push_back(std::to_string(generation));
  std::vector<double> peaks;
  std::vector<std::pair<std::string, double>> survivors;
  Data::Object shares;
  for (const std::vector<double>& own : evolution.shares) {
    const std::string& label = request.entrants[peaks.size()].label;
    peaks.push_back(std::ranges::max(own));
    shares.emplace_back(label, Data::array_of(own));
    if (own.back() >= kWorthNaming) survivors.emplace_back(label, own.back());
  }
  for (const std::size_t entrant : places_of_largest(peaks, kMostLines)) {
    LinePlot::Line& line = plot.lines.emplace_back(request.entrants[entrant].label);
    for (const double share : evolution.shares[entrant]) line.readings.push_back({share});
  }
  document.sections.push_back(
      {"Evolution",
       {Paragraph{fmt::format(
            "A population starts with equal shares of the entrants, and each multiplies by how "
            "well it does in it. In generation {} it consists of {}. That need not be its end, "
            "since populations can cycle.",
            with_commas(static_cast<std::uint64_t>(evolution.generations.back())),
            survivors.empty() ? "many small groups" : matrix_parts::picks_in_words(survivors))},
        Chart{
            "How a population of the entrants evolves", plot,
            fmt::format("Replicator dynamics on {} mean payoffs, against themselves too.{}",
                        evolution.is_exact ? "the entrants' exact" : "the entrants' sampled",
                        peaks.size() > kMostLines ? " Only the most numerous are shown." : "")}}});
  document.data.emplace_back("evolution",
                             Data::Object{{"generations", Data::array_of(evolution.generations)},
                                          {"shares", std::move(shares)},
                                          {"exact", evolution.is_exact}});
}

Data standing_data(const ArenaRequest& request, const Tournament& tournament,
                   const Standing& standing) {
  const std::size_t entrant = standing.entrant;
  Data::Object record{{"agent", request.entrants[entrant].label},
                      {"points", standing.points},
                      {"rounds", Data::array_of(standing.rounds)}};
  if (tournament.goes_by_payoff) {
    record.insert(record.end(), {{"payoff", standing.merit},
                                 {"round_payoffs", Data::array_of(standing.round_merits)}});
  }
  if (!tournament.cross_table) return record;
  const CrossTable& table = *tournament.cross_table;
  Data::Object against;
  for (const Standing& opponent : tournament.standings) {
    if (opponent.entrant == entrant) continue;
    const arena::Score& score = table.scores[entrant][opponent.entrant];
    against.emplace_back(request.entrants[opponent.entrant].label,
                         Data::Object{{"wins", score.total.wins},
                                      {"draws", score.total.draws},
                                      {"losses", score.total.losses},
                                      {"mean", score.mean.value},
                                      {"interval", interval_data(score.mean.interval)}});
  }
  record.emplace_back("against", std::move(against));
  if (!request.game.is_zero_sum) return record;
  record.insert(record.end(), {{"rating", table.ratings[entrant].value},
                               {"rating_interval", interval_data(table.ratings[entrant].interval)},
                               {"nash_weight", table.nash_weights[entrant]},
                               {"nash_average", table.nash_averages[entrant]}});
  return record;
}

Data::Object data_of(const ArenaRequest& request, const Tournament& tournament) {
  Data::Array standings;
  Data::Object titles;
  Data::Object intervals;
  for (const Standing& standing : tournament.standings) {
    const std::string& label = request.entrants[standing.entrant].label;
    standings.push_back(standing_data(request, tournament, standing));
    titles.emplace_back(label, tournament.titles[standing.entrant]);
    intervals.emplace_back(label,
                           interval_data(tournament.title_chances[standing.entrant].interval));
  }
  Data::Object data = run_data(request, tournament.coverage);
  data.insert(
      data.end(),
      {{"schedule", tournament.cross_table ? "round-robin" : "elimination"},
       {"repeat", request.settings.repeats},
       {"games_per_match", request.settings.games},
       {"winner", tournament.winner ? Data(request.entrants[*tournament.winner].label) : Data()},
       {"standings", std::move(standings)},
       {"titles", std::move(titles)},
       {"title_intervals", std::move(intervals)}});
  return data;
}

}  // namespace

Document report_tournament(const ArenaRequest& request, const Tournament& tournament) {
  if (!tournament.coverage.is_whole())
    return report_shard("tournament", request, tournament.coverage);
  Document document{
      .kind = "tournament",
      .title = fmt::format("{}: {} of {} agents", request.game.title,
                           tournament.cross_table ? "round robin" : "elimination tournament",
                           request.entrants.size()),
      .data = data_of(request, tournament),
      .main_table = scoreboard(request, tournament, "round_{}"),
      .finding = tournament_finding(request, tournament)};
  if (tournament.cross_table) {
    document.sections = {ranking(request, tournament, *tournament.cross_table),
                         cross_table(request, tournament, *tournament.cross_table)};
  }
  if (tournament.evolution) add_evolution(document, request, *tournament.evolution);
  if (request.settings.repeats > 1) document.sections.push_back(titles(request, tournament));
  if (!tournament.cross_table) document.sections.push_back(elimination(request, tournament));
  if (request.game.seats > 2) {
    document.sections.front().blocks.emplace_back(Paragraph{fmt::format(
        "Copies of a pair fill the {} seats in turn, and swap them after each game. A side {}",
        request.game.seats,
        request.game.is_constant_sum
            ? "wins, for a payoff of +1 against -1, when one of its seats does."
            : "gets the mean payoff of its seats.")});
  }
  add_reading(document, request.game.read_as, request.game.notes);
  add_journal_note(document, request, tournament.coverage);
  add_forfeits(document, request.entrants, tournament.totals);
  return document;
}

}  // namespace standoff::reports
