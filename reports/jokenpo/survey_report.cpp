#include <fmt/format.h>

#include "reports/arena/exploitability_parts.hpp"
#include "reports/jokenpo/charts.hpp"
#include "reports/jokenpo/exploit_report.hpp"

namespace standoff::reports {

Document report_jokenpo_survey(std::span<const jokenpo::Exploit> exploits) {
  const jokenpo::Exploit& informed = exploits.front();
  Document document{
      .kind = "report",
      .title = informed.rules.title(),
      .data = {{"game", informed.rules.spec()}},
      .finding = fmt::format("A player who knows the adaptive opponent's model gains {}.",
                             exploitability_in_words(informed.exploitability)),
      .gist =
          fmt::format("In {} rounds of jokenpô, a player who knows the opponent's model gains {}.",
                      informed.rules.rounds, exploitability_in_words(informed.exploitability))};
  std::vector<NamedExploitability> threats;
  Figures brackets;
  std::vector<NamedAttack> attacks;
  Section weights{"The predictors' weights as it happens", {}};
  for (const jokenpo::Exploit& exploit : exploits) {
    const std::string threat(name_of(exploit.threat));
    const arena::Exploitability& found = exploit.exploitability;
    threats.push_back({threat, found});
    brackets.push_back(
        {threat, format_interval(found.bounds, NumberFormat::fixed(2)),
         found.is_sampled
             ? "payoff per game; the lower end with 95% confidence, the upper end proven"
             : "payoff per game; proven"});
    document.data.emplace_back(threat, report_jokenpo_exploit(exploit).data);
    if (!exploit.study) continue;
    attacks.push_back({threat, exploit.study->attack});
    if (exploit.sequence) continue;
    weights.blocks.emplace_back(
        attack_weights_chart({std::string(enemy_of(exploit.threat)), exploit.study->attack}));
  }
  document.sections = {
      {"How exploitable the ensemble is",
       {Paragraph{
            "The ensemble predicts a player's next move, and plays to beat it. An informed player "
            "knows its model, one with signals also fakes hover and hesitation, and a blind one "
            "plays a fixed sequence. Uniform play would concede nothing to any of them."},
        brackets, exploitability_chart("What each threat gains", "threat", threats),
        gain_by_round_chart(attacks)}},
      std::move(weights)};
  if (const auto& study = informed.study) {
    add_leaks(document, study->leaks);
    if (study->trade_off) add_trade_off(document, *study->trade_off);
  }
  if (const auto& sequence = exploits.back().sequence) {
    document.sections.push_back(sequence_section(*sequence));
    std::vector<Block>& blocks = document.sections.back().blocks;
    blocks.emplace(
        blocks.begin(),
        Paragraph{fmt::format("Played from the first round, whatever happens, it gains {}.",
                              exploitability_in_words(exploits.back().exploitability))});
  }
  return document;
}

}  // namespace standoff::reports
