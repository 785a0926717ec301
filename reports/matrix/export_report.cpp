#include <fmt/format.h>

#include "games/common/text.hpp"
#include "reports/arena/parts.hpp"
#include "reports/code/engine.hpp"
#include "reports/matrix/parts.hpp"
#include "reports/matrix/reports.hpp"
#include "reports/render/plain_text.hpp"
#include "reports/tabular/parts.hpp"

namespace standoff::reports {
namespace {

using namespace matrix_parts;
using matrix_game::ExportedMix;

std::string mix_header(const MatrixGame& game, const ExportedMix& exported, Language language) {
  const Figure figure = figure_of("", exported.exploitation.shortfall);
  // Users' text is kept from the ends of lines, where a backslash would continue a comment, and
  // from the first two, where Python looks for an encoding.
  return comment_lines(
      std::array{fmt::format("standoff table (format 1) for seat {} of a matrix game",
                             seat_number(exported.exploitation.seat)),
                 fmt::format("Exploitability as written: {} ({})", figure.value, figure.basis),
                 fmt::format("{} for {}.",
                             exported.target ? "A response to " + exported.target->agent
                                             : "An equilibrium strategy",
                             game.spec),
                 std::string(kLicenceNote)},
      language);
}

}  // namespace

std::string strategy_as_csv(std::string header, std::size_t seat,
                            std::span<const std::string> actions,
                            const bimatrix::Strategy& strategy, DecimalMark mark) {
  std::vector<Table::Row> rows;
  for (const mpq_class& chance : strategy)
    rows.push_back({count_cell(seat + 1), actions[rows.size()], bimatrix::nearest(chance)});
  std::ranges::replace_if(header, [](char c) { return c == ',' || c == ';' || c == '"'; }, ' ');
  return header + csv_text({{{"seat"}, {"action"}, {"probability"}}, std::move(rows)}, mark);
}

Document report_matrix_export(const matrix_game::MatrixGame& game,
                              const matrix_game::ExportedMix& exported,
                              std::span<const WrittenFile> files) {
  const matrix_game::Exploitation& judged = exported.exploitation;
  Figures figures;
  if (exported.limit)
    figures.push_back({"Limit", format_shortest(*exported.limit), "on that shortfall"});
  figures.push_back({"Probabilities", fmt::format("in steps of 1/{}", exported.total)});
  Data file_data = add_written_files(figures, files);

  Document document = matrix_parts::begin_document(
      "export", game, "a strategy for a bot as " + game.players[judged.seat], std::move(figures));
  document.finding = fmt::format("At worst, this strategy falls short of the best guarantee by {}.",
                                 exploitability_in_words(judged.exploitability()));
  if (const auto& target = exported.target) {
    const Figure payoff = figure_of("", {target->payoff, target->payoff});
    document.finding = fmt::format("Against {}, this strategy gets {} ({}). {}", target->agent,
                                   payoff.value, payoff.basis, document.finding);
  }
  if (exported.limit && !exported.is_within_limit())
    lead_with_missed_limit(document, *exported.limit, judged.shortfall.bounds().upper);
  std::ranges::move(exported_mix_data(game, exported), std::back_inserter(document.data));
  if (const auto& target = exported.target) {
    document.data.insert(document.data.end(), {{"against", target->agent},
                                               {"payoff", bimatrix::nearest(target->payoff)}});
  }
  document.data.insert(document.data.end(),
                       {{"max_exploitability", exported.limit}, {"files", std::move(file_data)}});
  return document;
}

Data::Object exported_mix_data(const MatrixGame& game, const ExportedMix& exported) {
  const matrix_game::Exploitation& judged = exported.exploitation;
  return {{"seat", seat_number(judged.seat)},
          {"exploitability", exploitability_data(judged.exploitability())},
          {"strategy", strategy_data(game, judged.seat, judged.strategy, Notation::Decimal)}};
}

std::string render_mix_file(const MatrixGame& game, const ExportedMix& exported,
                            std::string_view extension, DecimalMark mark) {
  const Player seat = exported.exploitation.seat;
  if (extension == ".csv") {
    return strategy_as_csv(mix_header(game, exported, Language::Python), seat_of(seat),
                           game.actions[seat], exported.exploitation.strategy, mark);
  }
  if (extension == ".json") {
    Document document{.kind = "table", .title = "", .data = exported_mix_data(game, exported)};
    document.data.emplace(document.data.begin(), "game", game.spec);
    return render_json(document);
  }
  return mix_code(game, exported, language_from(extension)).as_file();
}

TableCode mix_code(const MatrixGame& game, const ExportedMix& exported, Language language) {
  return mix_code(mix_header(game, exported, language), game.actions[exported.exploitation.seat],
                  exported.weights, language);
}

}  // namespace standoff::reports
