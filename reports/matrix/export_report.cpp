#include <fmt/format.h>

#include "games/common/text.hpp"
#include "reports/arena/exploitability_parts.hpp"
#include "reports/matrix/mix_file.hpp"
#include "reports/matrix/parts.hpp"
#include "reports/matrix/reports.hpp"

namespace standoff::reports {

Document report_matrix_export(const matrix_game::MatrixGame& game,
                              const matrix_game::ExportedMix& exported,
                              std::span<const WrittenFile> files) {
  const matrix_game::Exploitation& judged = exported.exploitation;
  Figures figures{matrix_parts::figure_of("Exploitability", judged.shortfall)};
  if (exported.limit)
    figures.front().basis += "; the limit was " + format_shortest(*exported.limit);
  if (const auto& target = exported.target) {
    figures.push_back(matrix_parts::figure_of("Payoff", {target->payoff, target->payoff},
                                              "against " + target->agent));
  }
  figures.push_back({"Probabilities", fmt::format("in steps of 1/{}", exported.total)});
  Data file_data = add_written_files(figures, files);

  Document document = matrix_parts::begin_document(
      "export", game, "a strategy for a bot as " + game.players[judged.seat], std::move(figures));
  document.finding = fmt::format("At worst, this strategy falls short of the best guarantee by {}.",
                                 exploitability_in_words(judged.exploitability()));
  if (!exported.is_within_limit()) {
    document.sections.front().blocks.emplace_back(
        Paragraph{"No strategy with up to 15 digits was proven within the limit, so none was "
                  "written. Raise --max-exploitability to get this one.",
                  true});
  }
  std::ranges::move(exported_mix_data(game, exported), std::back_inserter(document.data));
  if (const auto& target = exported.target) {
    document.data.insert(document.data.end(), {{"against", target->agent},
                                               {"payoff", bimatrix::nearest(target->payoff)}});
  }
  document.data.insert(document.data.end(),
                       {{"max_exploitability", exported.limit}, {"files", std::move(file_data)}});
  return document;
}

}  // namespace standoff::reports
