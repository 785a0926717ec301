#include "reports/arena/reports.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "games/arena/agent_spec.hpp"
#include "games/common/text.hpp"
#include "reports/arena/parts.hpp"
#include "reports/figures.hpp"

namespace standoff::reports {
namespace {

using arena::Evaluation;
using arena::ExactFigures;
using arena::Independence;
using arena::Scorecard;

/// Three decimals, or more in a game whose payoffs are small.
NumberFormat mean_format(const EvaluationRequest& request) {
  return NumberFormat::with_sign(
      std::max(3, format_up_to(request.game.payoff_range.width()).decimals));
}

std::string command_line(std::vector<std::string> words) {
  std::ranges::transform(words, words.begin(), arena::quote_word);
  return joined(words, " ");
}

bool has_exact_chances(const ExactFigures& exact) {
  return std::ranges::any_of(exact.chances, [](const auto& known) { return known.has_value(); });
}

std::optional<std::string> replay_command(const EvaluationRequest& request,
                                          const Evaluation& evaluation, const Scorecard& card) {
  // A sequential test swaps seats even where `play` would not.
  if (!card.first_loss || (evaluation.verdict && !request.game.rotates_seats)) return std::nullopt;
  std::vector<std::string> words{"standoff", "play", request.game.spec};
  for (std::size_t seat = 0; seat < request.game.seats; ++seat) {
    words.push_back(request.entrants[seat == request.seat ? 0 : card.opponent].spec);
  }
  words.insert(words.end(), {"--match", std::to_string(card.first_loss->match + 1), "--game",
                             std::to_string(card.first_loss->game + 1), "--seed",
                             std::to_string(request.settings.context.seed)});
  const std::size_t seats = request.game.seats;
  if (request.game.rotates_seats &&
      card.first_loss->first_shift(seats) !=
          arena::GameNumber{card.first_loss->match}.first_shift(seats)) {
    words.insert(words.end(), {"--games", std::to_string(request.settings.games)});
  }
  // Only a user's program can tell one id from another.
  if (card.opponent > 1 &&
      (request.entrants.front().is_foreign || request.entrants[card.opponent].is_foreign)) {
    for (const int id : card.first_loss->ids) words.push_back(fmt::format("--id={}", id));
  }
  words.insert(words.end(), request.replay_flags.begin(), request.replay_flags.end());
  return command_line(std::move(words));
}

Table::Row counts_of(const EvaluationRequest& request, const Scorecard& card) {
  const arena::Tally& total = card.score.total;
  return {request.entrants[card.opponent].label, count_cell(total.wins), count_cell(total.draws),
          count_cell(total.losses), card.score.mean.value};
}

Table results_table(const EvaluationRequest& request, const Evaluation& evaluation,
                    const ExactFigures& exact) {
  const bool has_forfeited = std::ranges::any_of(
      evaluation.scorecards, [](const Scorecard& card) { return card.score.total.forfeits > 0; });
  const bool was_forfeited_to =
      std::ranges::any_of(evaluation.scorecards,
                          [](const Scorecard& card) { return card.opponent_total.forfeits > 0; });
  const NumberFormat mean = mean_format(request);
  std::vector<Column> columns{{"opponent"}, {"wins"},       {"draws"},
                              {"losses"},   {"mean", mean}, {"95% interval"}};
  constexpr NumberFormat kChance = NumberFormat::percent(1);
  if (has_exact_chances(exact)) {
    columns.insert(columns.end(),
                   {{"exact mean", mean}, {"win", kChance}, {"draw", kChance}, {"loss", kChance}});
  }
  if (has_forfeited) columns.push_back({"forfeits"});
  if (was_forfeited_to) columns.push_back({"opponent's forfeits"});
  std::vector<Table::Row> rows;
  for (const Scorecard& card : evaluation.scorecards) {
    Table::Row& row = rows.emplace_back(counts_of(request, card));
    row.emplace_back(format_interval(card.score.mean.interval, mean));
    if (const auto& known = exact.chances[card.opponent]) {
      row.insert(row.end(), {known->mean, known->win, known->draw, known->loss});
    } else if (has_exact_chances(exact)) {
      row.resize(row.size() + 4);
    }
    if (has_forfeited) row.push_back(count_cell(card.score.total.forfeits));
    if (was_forfeited_to) row.push_back(count_cell(card.opponent_total.forfeits));
  }
  return {std::move(columns), std::move(rows)};
}

Table file_table(const EvaluationRequest& request, const Evaluation& evaluation) {
  std::vector<Table::Row> rows;
  for (const Scorecard& card : evaluation.scorecards) {
    Table::Row& row = rows.emplace_back(counts_of(request, card));
    row.insert(row.end(),
               {card.score.mean.interval.lower, card.score.mean.interval.upper,
                count_cell(card.score.total.payoffs.count), count_cell(card.score.total.forfeits),
                count_cell(card.opponent_total.forfeits)});
  }
  return {{{"opponent"},
           {"wins"},
           {"draws"},
           {"losses"},
           {"mean"},
           {"lower"},
           {"upper"},
           {"games"},
           {"forfeits"},
           {"opponent_forfeits"}},
          std::move(rows)};
}

Data result_data(const EvaluationRequest& request, const Evaluation& evaluation,
                 const Scorecard& card, const std::optional<arena::ExactChances>& exact) {
  constexpr std::array kIndependent{"games", "matches", "nothing"};
  const arena::Tally& total = card.score.total;
  return Data::Object{
      {"opponent", request.entrants[card.opponent].label},
      {"games", total.payoffs.count},
      {"wins", total.wins},
      {"draws", total.draws},
      {"losses", total.losses},
      {"forfeits", total.forfeits},
      {"opponent_forfeits", card.opponent_total.forfeits},
      {"mean", card.score.mean.value},
      {"interval", interval_data(card.score.mean.interval)},
      {"independent", kIndependent[static_cast<std::size_t>(card.score.independence)]},
      {"exact", exact ? Data(Data::Object{{"win", exact->win},
                                          {"draw", exact->draw},
                                          {"loss", exact->loss},
                                          {"mean", exact->mean}})
                      : Data()},
      {"replay_loss", replay_command(request, evaluation, card)}};
}

Paragraph method_of(const EvaluationRequest& request, const Evaluation& evaluation,
                    const ExactFigures& exact) {
  std::string text =
      fmt::format("Each mean is an estimate of the {}, from {} of {}, {}.", request.game.unit,
                  count_of(evaluation.matches, "match", "matches"),
                  count_of(request.settings.games, "game", "games"),
                  request.game.rotates_seats || evaluation.verdict
                      ? "changing seats after each game"
                      : fmt::format("all from seat {}", request.seat + 1));
  if (has_exact_chances(exact))
    text += " Exact figures are given where both agents state their probabilities.";
  const auto any_is = [&](Independence kind) {
    return std::ranges::any_of(evaluation.scorecards, [kind](const Scorecard& card) {
      return card.score.independence == kind;
    });
  };
  if (evaluation.verdict) return {text + " The interval allows for stopping early."};
  std::string_view hint;
  if (any_is(Independence::Nothing)) {
    text += " Where a player can remember, the interval holds for this one match as it went.";
    hint = "'eval --matches 10' gives one that holds for any match.";
  }
  if (any_is(Independence::Matches) && evaluation.matches > 1) {
    text += " Where a player can remember, the interval counts only matches as independent.";
  } else if (any_is(Independence::Matches)) {
    text +=
        " A program may play differently each time it starts, so one match says little about it.";
    hint = "Add '--matches 50' for a narrower interval.";
  }
  return Paragraph{text}.with_hint(hint);
}

/// Whether a mean above 0 is a lead.
bool has_leads(const EvaluationRequest& request) {
  return request.game.is_zero_sum && request.game.rotates_seats;
}

/// An exact mean decides where there is one, unless it is too small to show. Among many estimates
/// one often misses by luck, so a lead must be clear of all their noise together.
std::string standing_of(const Evaluation& evaluation, const ExactFigures& exact,
                        NumberFormat format) {
  const double least = std::pow(10.0, -format.decimals) / 2;
  std::size_t ahead = 0;
  std::size_t behind = 0;
  for (const Scorecard& card : evaluation.scorecards) {
    const Reading known = best_known_mean(card, exact);
    const double value = known.value.value_or(0);
    Bounds mean{value - least, value + least};
    if (known.interval) mean = evaluation.joint_interval(card);
    ahead += mean.lower > 0 ? 1U : 0U;
    behind += mean.upper < 0 ? 1U : 0U;
  }
  return fmt::format("is ahead of {}, behind {}, and level or too close to call against {}",
                     count_of(ahead, "opponent", "opponents"), behind,
                     evaluation.scorecards.size() - ahead - behind);
}

/// To follow the agent's name.
std::string results_in_words(const EvaluationRequest& request, const Evaluation& evaluation,
                             const ExactFigures& exact) {
  const NumberFormat format = mean_format(request);
  if (evaluation.scorecards.size() > 1 && has_leads(request))
    return standing_of(evaluation, exact, format);
  const Scorecard& worst = *std::ranges::min_element(
      evaluation.scorecards, {},
      [&](const Scorecard& card) { return best_known_mean(card, exact).value; });
  const auto [mean, interval] = best_known_mean(worst, exact);
  return fmt::format("gets {} a game against {}{} ({})", format_reading(mean, {}, format),
                     request.entrants[worst.opponent].label,
                     evaluation.scorecards.size() > 1 ? ", its worst result here" : "",
                     interval ? "an estimate; 95% interval " + format_interval(*interval, format)
                              : "exact to these digits");
}

bool can_be_beaten(const std::optional<arena::Exploitability>& known) {
  constexpr double kRounding = 1e-6;
  return known && known->bounds.lower > kRounding * known->payoff_magnitude;
}

/// A scorecard has its own chapter for the exploitability.
bool leads_with_exploitability(const EvaluationRequest& request, const Evaluation& evaluation,
                               const ExactFigures& exact) {
  return !request.is_for_scorecard && !evaluation.verdict && can_be_beaten(exact.exploitability);
}

std::string evaluation_finding(const EvaluationRequest& request, const Evaluation& evaluation,
                               const ExactFigures& exact) {
  const std::string& label = request.entrants.front().label;
  const std::string results = results_in_words(request, evaluation, exact);
  if (!exact.exploitability || !leads_with_exploitability(request, evaluation, exact))
    return fmt::format("{} {}.", label, results);
  return fmt::format("{} can be {} by {}. It {}.", label,
                     has_leads(request) ? "beaten" : "held below the game's value",
                     exploitability_in_words(*exact.exploitability), results);
}

void add_verdict(Document& document, const EvaluationRequest& request, statistics::Sign verdict) {
  const auto index = static_cast<std::size_t>(verdict);
  constexpr std::array kNames{"undecided", "better", "worse", "equal"};
  constexpr std::array kSentences{"No verdict yet between {0} and {1}.",
                                  "{0} is better than {1}, head to head.",
                                  "{0} is worse than {1}, head to head.",
                                  "{0} and {1} are equal to within {2} a game, head to head."};
  std::string text = fmt::format(fmt::runtime(kSentences[index]), request.entrants[0].label,
                                 request.entrants[1].label, request.margin);
  if (verdict != statistics::Sign::Undecided)
    text += " Such a verdict is wrong at most 1 time in 40.";
  else
    document.sections.front().blocks.emplace_back(
        Paragraph().with_hint("To get one, raise --matches or --margin."));
  document.finding = text;
  document.data.emplace_back("sprt",
                             Data::Object{{"verdict", kNames[index]}, {"margin", request.margin}});
}

void add_exploitability(Document& document, const EvaluationRequest& request,
                        const Evaluation& evaluation, const ExactFigures& exact) {
  const std::optional<arena::Exploitability>& known = exact.exploitability;
  document.data.emplace_back("exploitability", known ? exploitability_data(*known) : Data());
  if (known) {
    if (!leads_with_exploitability(request, evaluation, exact))
      document.sections.front().blocks.emplace_back(exploitability_figures(*known));
    if (!can_be_beaten(known)) return;
  }
  if (request.entrants.front().pace == arena::Pace::Person || !request.can_be_typed) return;
  std::vector<std::string> words{"standoff", "exploit", request.game.spec,
                                 request.entrants.front().spec};
  if (request.seat == 1) words.insert(words.end(), {"--seat", "2"});
  document.sections.push_back({known ? "To find its leaks" : "To measure its exploitability",
                               {Verbatim{command_line(std::move(words)), true}}});
}

void add_lost_game(Document& document, const EvaluationRequest& request,
                   const Evaluation& evaluation) {
  const Scorecard& worst = *std::ranges::max_element(
      evaluation.scorecards, {}, [](const Scorecard& card) { return card.score.total.losses; });
  if (const std::optional<std::string> command = replay_command(request, evaluation, worst)) {
    document.sections.push_back(
        {"A game lost to " + request.entrants[worst.opponent].label, {Verbatim{*command, true}}});
  }
}

}  // namespace

Document report_evaluation(const EvaluationRequest& request, const Evaluation& evaluation,
                           const ExactFigures& exact) {
  if (!evaluation.coverage.is_whole()) return report_shard("eval", request, evaluation.coverage);
  const std::string& label = request.entrants.front().label;
  Document document{"eval",
                    fmt::format("{}: {}", request.game.title, label),
                    {{}},
                    run_data(request, evaluation.coverage),
                    file_table(request, evaluation)};

  Data::Array results;
  std::vector<arena::Tally> totals(request.entrants.size());
  for (const Scorecard& card : evaluation.scorecards) {
    results.push_back(result_data(request, evaluation, card, exact.chances[card.opponent]));
    totals.front() += card.score.total;
    totals[card.opponent] += card.opponent_total;
  }
  document.data.insert(document.data.end(), {{"agent", label},
                                             {"seat", request.seat + 1},
                                             {"matches", evaluation.matches},
                                             {"games_per_match", request.settings.games},
                                             {"results", std::move(results)}});

  std::vector<Block>& blocks = document.sections.front().blocks;
  document.finding = evaluation_finding(request, evaluation, exact);
  if (evaluation.verdict) add_verdict(document, request, *evaluation.verdict);
  if (const arena::Tally& own = totals.front(); own.forfeits > 0) {
    document.finding += fmt::format(" {} forfeited {} of {}.", label, with_commas(own.forfeits),
                                    count_of(own.payoffs.count, "game", "games"));
  }
  blocks.emplace_back(results_chart(request, evaluation, exact));
  blocks.emplace_back(results_table(request, evaluation, exact));
  blocks.emplace_back(method_of(request, evaluation, exact));
  add_reading(document, request.game.read_as, request.game.notes);
  add_journal_note(document, request, evaluation.coverage);
  if (!request.is_for_scorecard) add_exploitability(document, request, evaluation, exact);
  add_forfeits(document, request.entrants, totals);
  if (!request.is_for_scorecard && request.can_be_typed && request.game.is_constant_sum)
    add_lost_game(document, request, evaluation);
  return document;
}

}  // namespace standoff::reports
