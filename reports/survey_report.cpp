#include "reports/survey_report.hpp"
#include "reports/arena/parts.hpp"

namespace standoff::reports {

Document report_scorecard(ScorecardParts parts) {
  Document document{.kind = "report",
                    .title = parts.results.title,
                    .data = {{"agent", parts.agent}},
                    .main_table = parts.results.main_table,
                    .finding = parts.results.finding + ' ' + gist_of(parts.exploit)};
  parts.results.title = "Results";
  add_chapter(document, "eval", std::move(parts.results));
  parts.exploit.title = "Exploitability";
  add_chapter(document, "exploit", std::move(parts.exploit));
  if (parts.lost_game) {
    parts.lost_game->title = "A lost game";
    add_chapter(document, "lost_game", std::move(*parts.lost_game));
  } else {
    document.sections.push_back(
        {"A lost game",
         {Paragraph{parts.has_losses ? "It lost games, but none when they were played again."
                                     : "It lost no game against these opponents."}}});
    document.data.emplace_back("lost_game", Data());
  }
  return document;
}

Document report_all_games(std::vector<std::pair<std::string, Document>> games) {
  Document document{"report", "Three games, solved and measured"};
  std::vector<Table::Row> rows;
  for (auto& [name, game] : games) {
    document.finding += (rows.empty() ? "" : " ") + gist_of(game);
    rows.push_back({name, game.finding});
    add_chapter(document, name, std::move(game));
  }
  document.main_table.emplace(std::vector<Column>{{"game"}, {"finding"}}, std::move(rows));
  return document;
}

Document report_in_brief(const Document& whole, std::span<const std::string> paths) {
  Figures written;
  for (const std::string& path : paths) written.push_back({"Wrote", path});
  Document brief{whole.kind, whole.title, {{"", {written}}}};
  brief.finding = whole.finding;
  for (const auto& [key, value] : whole.data) {
    if (key == "read_as") add_reading(brief, std::get<std::string>(value.value()), {});
  }
  return brief;
}

}  // namespace standoff::reports
