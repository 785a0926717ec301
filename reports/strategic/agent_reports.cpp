// What `exploit` and `export` say about a game of three or more players.
#include <numeric>

#include "games/common/text.hpp"
#include "reports/matrix/parts.hpp"
#include "reports/matrix/reports.hpp"
#include "reports/strategic/parts.hpp"
#include "reports/strategic/reports.hpp"

namespace standoff::reports {
namespace {

bimatrix::Strategy exported_strategy(const StrategicExport& exported) {
  const std::vector<std::int64_t>& weights = exported.profile.weights[exported.seat];
  return bimatrix::strategy_of(bimatrix::Strategy(weights.begin(), weights.end()));
}

Data::Object exported_data(const StrategicExport& exported) {
  Data::Object data{{"seat", exported.seat + 1},
                    {"strategy", matrix_parts::strategy_data(exported.game.actions[exported.seat],
                                                             exported_strategy(exported),
                                                             matrix_parts::Notation::Decimal)}};
  if (exported.against.empty())
    data.emplace_back("regret", bimatrix::nearest(exported.profile.regret));
  if (!exported.against.empty()) data.emplace_back("against", exported.against);
  return data;
}

std::string strategic_header(const StrategicExport& exported, std::size_t seat, Language language) {
  // Users' text is kept from the ends of lines, and from the first two; see `mix_header`.
  return comment_lines(
      std::array{fmt::format("standoff table (format 1) for seat {} of a game of {} players",
                             seat + 1, exported.game.players.size()),
                 exported.against.empty()
                     ? "Regret if all seats play their tables: at most " +
                           format_at_most(bimatrix::enclose(0, exported.profile.regret).upper)
                     : "It guarantees nothing against other opponents.",
                 fmt::format("{} for {}.",
                             exported.against.empty() ? "An equilibrium strategy"
                                                      : "A response to " + exported.against,
                             exported.game.spec),
                 std::string(kLicenceNote)},
      language);
}

}  // namespace

Document report_deviations(const strategic::StrategicGame& game,
                           std::span<const arena::Entrant> agents, const strategic::Exploit& found,
                           std::uint64_t seed) {
  const bool is_sampled = found.exploitability.is_sampled;
  const strategic::Deviation& worst = found.deviations[found.worst_seat];
  const std::string finding =
      !is_sampled && worst.gain.value == 0
          ? "Nobody gains by deviating alone, so these strategies are an equilibrium."
          : fmt::format(
                "By switching to {}, {} gains {}.", game.actions[found.worst_seat][worst.action],
                game.players[found.worst_seat], exploitability_in_words(found.exploitability));
  double largest = 0;
  for (const strategic::Deviation& deviation : found.deviations)
    largest = std::max({largest, std::abs(deviation.payoff), deviation.gain.value});
  const NumberFormat format = format_up_to(largest).finer(2);
  std::vector<Column> columns{{"seat"},           {"player"},      {"agent"},
                              {"payoff", format}, {"best_action"}, {"gain", format}};
  if (is_sampled) columns.insert(columns.end(), {{"lower", format}, {"upper", format}});
  std::vector<Table::Row> rows;
  std::vector<std::string> labels;
  Data::Array gains;
  RangePlot plot{.axis = {"gain from deviating", format}, .subject = "player", .has_bars = true};
  for (const auto& [action, payoff, gain] : found.deviations) {
    const std::size_t seat = rows.size();
    rows.push_back({count_cell(seat + 1), game.players[seat], agents[seat].label, payoff,
                    game.actions[seat][action], gain.value});
    if (is_sampled)
      rows.back().insert(rows.back().end(), {gain.interval.lower, gain.interval.upper});
    plot.rows.push_back({game.players[seat],
                         {{gain.value, is_sampled ? std::optional(gain.interval) : std::nullopt}}});
    gains.emplace_back(gain.value);
    if (std::ranges::count(labels, agents[seat].label) == 0) labels.push_back(agents[seat].label);
  }
  Document document = begin_strategic(
      "exploit", game, list_words(labels, "and") + (labels.size() == 1 ? " in every seat" : ""),
      finding, {});
  const Table table(std::move(columns), std::move(rows));
  const std::string basis =
      is_sampled
          ? fmt::format(
                "Estimates from {}, with 95% intervals. The actions were picked in earlier games.",
                count_of(found.games, "fresh game", "fresh games"))
          : "Exact, rounded.";
  document.sections.push_back(
      {"",
       {Chart{"What each seat gains by deviating alone", plot, basis, Chart::Numbers::Nearby},
        table, Paragraph{.text = basis, .on_pages = ""}}});
  document.main_table = table;
  document.data.insert(document.data.end(),
                       {{"agent", agents.front().label},
                        {"seed", seed},
                        {"exploitability", exploitability_data(found.exploitability)},
                        {"gains", std::move(gains)},
                        {"seats", records_of(table)}});
  if (is_sampled) add_forfeits(document, agents, found.totals);
  return document;
}

Document report_strategic_export(const StrategicExport& exported,
                                 std::span<const WrittenFile> files) {
  const strategic::ExportedProfile& profile = exported.profile;
  const std::string& player = exported.game.players[exported.seat];
  const std::string plays =
      matrix_parts::describe(exported.game.actions[exported.seat], exported_strategy(exported));
  Figures figures;
  if (profile.limit) {
    figures.push_back({"Regret", format_at_most(bimatrix::enclose(0, profile.regret).upper),
                       fmt::format("proven bound, if all seats play their tables; the limit was {}",
                                   format_shortest(*profile.limit))});
  }
  Data written = add_written_files(figures, files);
  Document document = begin_strategic(
      "export", exported.game, "a strategy for a bot as " + player,
      exported.against.empty() ? fmt::format("{} plays {}. That is its part in an equilibrium, and "
                                             "guarantees nothing if others leave theirs.",
                                             player, plays)
                               : fmt::format("Against {} in the other seats, {} does best with {}.",
                                             exported.against, player, plays),
      figures);
  if (profile.limit && !profile.is_within_limit())
    lead_with_missed_limit(document, *profile.limit, bimatrix::enclose(0, profile.regret).upper);
  std::ranges::move(exported_data(exported), std::back_inserter(document.data));
  document.data.insert(document.data.end(),
                       {{"max_exploitability", profile.limit}, {"files", std::move(written)}});
  return document;
}

std::string render_strategic_file(const StrategicExport& exported, std::string_view extension,
                                  bool is_complete_bot, DecimalMark mark) {
  const strategic::StrategicGame& game = exported.game;
  if (extension == ".csv") {
    return strategy_as_csv(strategic_header(exported, exported.seat, Language::Python),
                           exported.seat, game.actions[exported.seat], exported_strategy(exported),
                           mark);
  }
  if (extension == ".json") {
    Document document{.kind = "table", .title = "", .data = exported_data(exported)};
    document.data.emplace(document.data.begin(), "game", game.spec);
    return render_json(document);
  }
  const Language language = language_from(extension);
  const auto code_of = [&](std::size_t seat) {
    return mix_code(strategic_header(exported, seat, language), game.actions[seat],
                    exported.profile.weights[seat], language);
  };
  if (!is_complete_bot) return code_of(exported.seat).as_file();
  std::vector<TableCode> by_seat;
  while (by_seat.size() < game.players.size()) by_seat.push_back(code_of(by_seat.size()));
  return jsonl_bot(by_seat, exported.seat);
}

}  // namespace standoff::reports
