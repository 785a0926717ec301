// An exported table as source code without dependencies.
#pragma once

#include <cstdint>
#include <span>

#include "games/tabular/shrink.hpp"
#include "reports/code/engine.hpp"

namespace standoff::reports {

/// Code that offers `probabilities` and `choose`, and what a complete bot must know to call them.
struct TableCode {
  Language language = Language::Python;
  std::string source;
  /// What JavaScript exports.
  std::string_view names = "ACTIONS, choose, probabilities";
  /// Whether `choose` takes the turn, and then these fields of the state, before u.
  bool takes_turn = false;
  std::vector<std::string> fields{};
  /// If `choose` returns symbols, a literal that maps them to the names that a bot sends.
  std::string names_of_symbols{};

  [[nodiscard]] std::string as_file() const { return source + script_exports(names, language); }
};

/// A grid's code clamps every number to the table. Other tables look their states up by name, and
/// throw for one that the game does not have.
TableCode table_code(const tabular::ExportedTable& exported, Language language);

/// A grid's functions in C++, for a file that has its own header and includes.
std::string grid_functions(const tabular::ExportedTable& exported);

/// Says what the table is and how exploitable it is.
std::string table_header(const tabular::ExportedTable& exported, Language language);
/// The first line of every table that is written, which the reader knows.
std::string table_stamp(const tables::Legend& legend, Player seat);

/// For a single choice, whose `choose(u)` returns an action's name.
TableCode mix_code(std::string header, std::span<const std::string> actions,
                   std::span<const std::int64_t> weights, Language language);

/// A complete bot that speaks JSON lines, in Python or JavaScript. The table of `seat` stands at
/// its top.
std::string jsonl_bot(std::span<const TableCode> by_seat, std::size_t seat);
std::string jsonl_bot(const TableCode& own, Player seat, const TableCode& other_seat);

}  // namespace standoff::reports
