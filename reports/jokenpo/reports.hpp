// What the commands say about jokenpô, and the files that they write.
#pragma once

#include <span>
#include <string>

#include "games/jokenpo/ensemble/model.hpp"
#include "games/jokenpo/exploit/exploit.hpp"
#include "games/jokenpo/exploit/learner.hpp"
#include "games/jokenpo/rules.hpp"
#include "games/jokenpo/showing.hpp"
#include "reports/document.hpp"
#include "reports/render/render.hpp"
#include "reports/tabular/reports.hpp"

namespace standoff::reports {

Document report_jokenpo_solution(const jokenpo::Solution& solution, Player seat);

Document report_showing(const jokenpo::Showing& showing);

enum class RoundsShown : bool { First, All };

Document report_jokenpo_replay(jokenpo::Replay found, const jokenpo::Rules& rules,
                               const std::string& agent, RoundsShown shown);

Document report_jokenpo_exploit(const jokenpo::Exploit& exploit);

/// Such as "an informed player".
std::string_view enemy_of(jokenpo::Threat threat);

Section sequence_section(const jokenpo::Moves& moves);

/// Of what jokenpo::survey returns.
Document report_jokenpo_survey(std::span<const jokenpo::Exploit> exploits);

/// Each adds its section and its JSON key, and makes its table the main one.
void add_leaks(Document& document, const jokenpo::Leaks& leaks);
void add_trade_off(Document& document, const jokenpo::TradeOff& trade_off);

/// The equilibrium as a table for a bot; `extension` is .json or .csv.
std::string equilibrium_table(std::string_view extension, const jokenpo::Solution& solution,
                              DecimalMark mark);

struct GuardBudgets {
  double payoff = 0;
  double win = 0;
};

/// The share of games that no player can pass, such as "51.7%".
std::string most_wins_in_words(const jokenpo::Rules& rules, double win_budget);

/// `budget` is empty if only tables were written.
Document report_jokenpo_export(const jokenpo::Rules& rules, std::optional<GuardBudgets> budget,
                               std::span<const WrittenFile> files);

// The files that standoff writes in order to read them again.

/// For `read_saved_model`.
std::string model_file(const jokenpo::Ensemble& model, jokenpo::Preset preset);

/// For `read_response`.
std::string response_file(const jokenpo::Response& response, const jokenpo::Rules& rules);

/// As CSV, for `enter_table`.
std::string table_file(const Table& table, const jokenpo::Rules& rules, DecimalMark mark);

}  // namespace standoff::reports
