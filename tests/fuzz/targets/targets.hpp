// Each reader, and the first use of what it read. See tests/fuzz/README.md.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "tests/fuzz/targets/workbench.hpp"

namespace standoff::fuzz {

/// Throws an InputError to refuse the input. Any other exception is a finding.
using Reader = void(Workbench& bench, std::string_view input);

Reader fuzz_table_csv, fuzz_table_json;
Reader fuzz_matrix_csv, fuzz_nfg, fuzz_efg, fuzz_mix, fuzz_lua;
Reader fuzz_board, fuzz_position, fuzz_board_agent, fuzz_auction;
Reader fuzz_saved_duel, fuzz_saved_game, fuzz_jokenpo_record, fuzz_jokenpo_agent, fuzz_journal;
Reader fuzz_game_name, fuzz_agent_name, fuzz_reply;

struct Target {
  std::string_view name;
  Reader* read;
};

std::span<const Target> all_targets();

enum class Outcome : std::uint8_t { Accepted, Refused, Skipped };

Outcome run(const Target& target, Workbench& bench, std::string_view input);

}  // namespace standoff::fuzz
