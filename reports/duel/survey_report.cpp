#include "reports/duel/reports.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "reports/arena/parts.hpp"
#include "reports/arena/reports.hpp"
#include "reports/tabular/reports.hpp"
#include "solvers/ranking.hpp"

namespace standoff::reports {
namespace {

/// See render/assets/duel.js.
Widget duel_widget(const duel::Rules& rules, const tabular::CompactTable& table) {
  Data::Array verdicts;
  for (const duel::Verdicts& by_actions : duel::kVerdicts) {
    std::string letters;
    for (const duel::Verdict verdict : by_actions)
      letters += ".wdl"[static_cast<std::size_t>(verdict)];
    verdicts.emplace_back(std::move(letters));
  }
  Data::Array cells;
  for (const std::vector<tabular::CompactTable::Row>& cell : table.cells) {
    Data::Array rows;
    for (const auto& [from_turn, weights] : cell) {
      Data::Array row{Data(from_turn)};
      row.insert(row.end(), weights.begin(), weights.end());
      rows.emplace_back(std::move(row));
    }
    cells.emplace_back(std::move(rows));
  }
  return {
      Widget::Kind::Duel,
      Data::Object{{"actions", Data::array_of(std::vector<std::string>(duel::kActionNames.begin(),
                                                                       duel::kActionNames.end()))},
                   {"changes", Data::array_of(duel::kAmmoChange)},
                   {"turns", rules.turns},
                   {"maxAmmo", rules.max_ammo},
                   {"verdicts", std::move(verdicts)},
                   {"cap", table.cap},
                   {"cells", std::move(cells)}},
      fmt::format(
          "In a page with JavaScript you can play it here. In a terminal, 'standoff play {} human "
          "nash' plays the equilibrium.",
          rules.spec())};
}

void add_duel_to_play(Document& document, const duel::Rules& rules,
                      const tabular::ExportedTable& table) {
  Document exported = report_export(table, {});
  document.sections.push_back(
      {"Play against the table",
       {Paragraph{"Your opponent is the table that standoff exports. " + exported.finding},
        duel_widget(rules, table.table)}});
  document.data.emplace_back("export", std::move(exported.data));
}

void add_baselines(Document& document, const duel::Survey& survey) {
  std::vector<NamedExploitability> ranked;
  std::vector<Table::Row> rows;
  Data::Object records;
  // Among the contest's entries whose figure is proven.
  std::optional<std::size_t> soundest;
  for (std::size_t index = 0; index < survey.baselines.size(); ++index) {
    const std::string& label = survey.baselines[index].label;
    const arena::Exploitability& found = survey.exploitabilities[index];
    ranked.push_back({label, found});
    rows.push_back({label, found.estimate, found.bounds.lower, found.bounds.upper, found.method});
    records.emplace_back(label, exploitability_data(found));
    if (found.is_sampled || std::ranges::count(survey.field, label, &arena::Entrant::label) == 0)
      continue;
    if (!soundest || found.estimate < survey.exploitabilities[*soundest].estimate) soundest = index;
  }
  rank_by(ranked, [](const NamedExploitability& agent) { return -agent.found.estimate; });
  document.sections.push_back(
      {"How exploitable the baselines are",
       {exploitability_chart("What a best response gains against each", "agent", ranked)}});
  document.data.emplace_back("exploitability", std::move(records));
  document.main_table.emplace(
      std::vector<Column>{{"agent"}, {"exploitability"}, {"lower"}, {"upper"}, {"method"}},
      std::move(rows));
  if (!soundest) return;
  const std::string& label = survey.baselines[*soundest].label;
  const std::string gain = exploitability_in_words(survey.exploitabilities[*soundest]);
  document.finding += fmt::format(
      " Of the 2017 contest's bots that can be judged by proof, none is sounder than {}: a best "
      "response gains {}.",
      label, gain);
  document.gist = fmt::format("In the gun duel, a best response to the 2017 contest's {} gains {}.",
                              label, gain);
}

void add_tournaments(Document& document, const ArenaRequest& request, const duel::Survey& survey) {
  Document elimination = report_tournament(request, survey.elimination);
  Document round_robin = report_tournament(request, survey.round_robin);
  document.sections.push_back(
      {"The contest, played again", std::move(elimination.sections.front().blocks)});
  document.sections.push_back(std::move(round_robin.sections[1]));
  document.data.insert(document.data.end(), {{"tournament", std::move(elimination.data)},
                                             {"round_robin", std::move(round_robin.data)}});
}

}  // namespace

Document report_duel_survey(const duel::ArenaGame& game,
                            const std::shared_ptr<const tabular::Solution>& solution,
                            const duel::Survey& survey) {
  Document document = report_solution_in_pictures(solution);
  document.finding = value_in_words(*solution);
  document.sections.front().blocks.emplace(
      document.sections.front().blocks.begin(),
      Paragraph{
          "Both players start without ammo, and choose at once on each turn. Load adds 1 ammo. A "
          "bullet costs 1, and kills a player who chose load or the thermal shield. Plasma costs "
          "2, and "
          "kills one who chose load, a bullet or the metal shield. A win pays +1 and a loss -1; if "
          "the turns run out, it is a draw."});
  add_duel_to_play(document, game.rules(), survey.table);
  if (survey.cbeta) {
    document.sections.push_back(cbeta_section(*survey.cbeta));
    document.data.emplace_back("cbeta_fit", cbeta_data(*survey.cbeta));
  }
  add_baselines(document, survey);
  add_tournaments(document, {game.facts(), survey.field, survey.run}, survey);
  return document;
}

}  // namespace standoff::reports
