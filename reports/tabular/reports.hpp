// What the commands say about a game with a table of states, and the tables that they write.
#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "games/tables/policy_table.hpp"
#include "games/tabular/exploit/exploit.hpp"
#include "games/tabular/shrink.hpp"
#include "games/tabular/solve.hpp"
#include "reports/document.hpp"
#include "reports/figures.hpp"
#include "reports/render/render.hpp"

namespace standoff::reports {

Document report_solution(const std::shared_ptr<const tabular::Solution>& shared);

/// The same for `report`, without the table of the first states.
Document report_solution_in_pictures(const std::shared_ptr<const tabular::Solution>& shared);

/// One sentence.
std::string value_in_words(const tabular::Solution& solution);

/// The matrix game of the state in focus, for Gambit; the seat's actions are the rows.
std::string stage_game_as_nfg(const tabular::Solution& solution);

struct ExploitSubject {
  const tabular::TabularGame& game;
  const arena::Entrant& agent;
  const tabular::ExploitRequest& request;
};

Document report_exploit(const ExploitSubject& subject, const tabular::Exploit& exploit);

/// Says where the response was saved, and what that table gains.
void add_saved_response(Document& document, const tabular::Exploit& exploit,
                        const std::string& path);

Document report_export(const tabular::ExportedTable& exported, std::span<const WrittenFile> files);

/// The facts that the report and the table's own JSON share.
Data::Object export_data(const tabular::ExportedTable& exported);

/// For a complete bot, which also holds this table.
void add_other_seat(Document& document, const tabular::ExportedTable& exported);

/// The table as a file that `eval` and `play` accept. `extension` is .csv or .json.
std::string table_file(const tabular::ExportedTable& exported, std::string_view extension,
                       DecimalMark mark);

/// `file` must name its seat, and its rows must hold from their turn on.
std::string response_file(const tables::TableFile& file, const tables::Legend& legend,
                          std::string_view extension, DecimalMark mark);

/// A CSV file that starts with `comments`, or a JSON file that starts with `data`.
std::string table_file(const Table& table, const std::string& comments, Data::Object data,
                       std::string_view extension, DecimalMark mark);

}  // namespace standoff::reports
