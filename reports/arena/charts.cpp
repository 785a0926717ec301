#include "reports/arena/parts.hpp"

#include <algorithm>
#include <cmath>

namespace standoff::reports {
namespace {

/// More would be a blur; the tables have them all.
constexpr std::size_t kMostAgentsDrawn = 40;

std::span<const arena::Standing> leaders_of(const arena::Tournament& tournament) {
  return std::span(tournament.standings)
      .first(std::min(tournament.standings.size(), kMostAgentsDrawn));
}

std::string note_on_leaders(const arena::Tournament& tournament) {
  if (tournament.standings.size() <= kMostAgentsDrawn) return "";
  return " Only the first " + std::to_string(kMostAgentsDrawn) + " agents are drawn.";
}

NameAxis agent_axis(std::string label, const ArenaRequest& request,
                    const arena::Tournament& tournament) {
  NameAxis axis{std::move(label), {}};
  for (const arena::Standing& standing : leaders_of(tournament)) {
    axis.names.push_back(request.entrants[standing.entrant].label);
  }
  return axis;
}

void sort_by_value(std::vector<RangePlot::Row>& rows) {
  std::ranges::stable_sort(rows, std::greater(),
                           [](const RangePlot::Row& row) { return row.readings.front().value; });
}

}  // namespace

Reading best_known_mean(const arena::Scorecard& card, const arena::ExactFigures& exact) {
  if (const auto& known = exact.chances[card.opponent]) return {known->mean};
  return {card.score.mean.value, card.score.mean.interval};
}

Chart results_chart(const ArenaRequest& request, const arena::Evaluation& evaluation,
                    const arena::ExactFigures& exact) {
  const auto [least, most] = request.game.payoff_range;
  RangePlot plot{.axis = {"mean " + request.game.unit}, .subject = "opponent", .has_bars = true};
  double reach = 0;
  bool has_exact = false;
  bool has_estimate = false;
  for (const arena::Scorecard& card : evaluation.scorecards) {
    const auto [mean, interval] = card.score.mean;
    const Reading best = best_known_mean(card, exact);
    plot.rows.push_back({request.entrants[card.opponent].label, {best}});
    (best.interval ? has_estimate : has_exact) = true;
    reach = std::max({reach, std::abs(mean), std::min(interval.width(), most - least)});
  }
  plot.axis.format = NumberFormat::with_sign(format_up_to(reach).decimals);
  sort_by_value(plot.rows);
  return {request.entrants.front().label + " against each opponent", plot,
          !has_estimate ? "Exact."
          : has_exact   ? "A bracket is the 95% interval of an estimate. The other bars are exact."
                        : "Estimates, with their 95% intervals.",
          Chart::Numbers::Nearby};
}

Chart course_chart(const ArenaRequest& request, const arena::Tournament& tournament,
                   Table scoreboard) {
  const std::size_t rounds = tournament.standings.front().rounds.size();
  HeatMap map{{agent_axis("in finishing order", request, tournament),
               NameAxis::counting("round", 1, rounds)},
              {"share of the round's games won", NumberFormat::percent(0), {1}}};
  const NumberFormat payoff = format_up_to(request.game.payoff_range.width());
  if (tournament.goes_by_payoff) map.scale = {request.game.unit, payoff};
  for (std::size_t round = 0; round < rounds; ++round) {
    const auto plays = [&](const arena::Standing& standing) {
      return standing.rounds.size() > round;
    };
    const auto games = static_cast<double>(std::ranges::count_if(tournament.standings, plays) - 1) *
                       static_cast<double>(request.settings.games);
    for (std::size_t place = 0; place < map.rows.names.size(); ++place) {
      const arena::Standing& standing = tournament.standings[place];
      if (!plays(standing)) continue;
      const double share = standing.round_merits[round] / games;
      map.at(place, round) = {.value = share,
                              .text = tournament.goes_by_payoff
                                          ? format_number(share, payoff)
                                          : format_number(100 * share, NumberFormat::fixed(0))};
    }
  }
  return Chart{"The tournament's course", map, "", Chart::Numbers::Own, std::move(scoreboard)}
      .read_as(std::string("Exact for this tournament") +
               (tournament.goes_by_payoff ? "" : ", in percent") +
               ". A row ends where the agent left." + note_on_leaders(tournament));
}

Chart titles_chart(const ArenaRequest& request, const arena::Tournament& tournament) {
  RangePlot plot{.axis = {"chance of the title", NumberFormat::percent(1)},
                 .subject = "agent",
                 .has_bars = true};
  for (std::size_t entrant = 0; entrant < request.entrants.size(); ++entrant) {
    const auto [chance, interval] = tournament.title_chances[entrant];
    plot.rows.push_back({request.entrants[entrant].label, {{chance, interval}}});
  }
  sort_by_value(plot.rows);
  plot.rows.resize(std::min(plot.rows.size(), kMostAgentsDrawn));
  return {"Each agent's chance of the title", plot,
          "Estimates, with their 95% intervals." + note_on_leaders(tournament),
          Chart::Numbers::Nearby};
}

Chart cross_chart(const ArenaRequest& request, const arena::Tournament& tournament,
                  const arena::CrossTable& scores, Table table) {
  HeatMap map{
      {agent_axis("agent", request, tournament), agent_axis("opponent", request, tournament)},
      {"the row's payoff per 100 games", NumberFormat::fixed(0)}};
  const std::span<const arena::Standing> leaders = leaders_of(tournament);
  for (std::size_t row = 0; row < leaders.size(); ++row) {
    for (std::size_t column = 0; column < leaders.size(); ++column) {
      if (row == column) continue;
      const auto [mean, interval] =
          scores.scores[leaders[row].entrant][leaders[column].entrant].mean;
      map.at(row, column) = {100 * mean, Bounds{100 * interval.lower, 100 * interval.upper}};
    }
  }
  return Chart{"Who beats whom", map, "", Chart::Numbers::Own, std::move(table)}.read_as(
      "Estimates; each one's 95% interval shows under the pointer." + note_on_leaders(tournament));
}

}  // namespace standoff::reports
