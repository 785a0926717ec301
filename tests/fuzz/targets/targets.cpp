#include "tests/fuzz/targets/targets.hpp"

#include <array>

#include "games/common/input_error.hpp"

namespace standoff::fuzz {

std::span<const Target> all_targets() {
  static constexpr std::array kTargets{
      Target{"agent_name", fuzz_agent_name},
      Target{"auction", fuzz_auction},
      Target{"board", fuzz_board},
      Target{"board_agent", fuzz_board_agent},
      Target{"efg", fuzz_efg},
      Target{"game_name", fuzz_game_name},
      Target{"jokenpo_agent", fuzz_jokenpo_agent},
      Target{"jokenpo_record", fuzz_jokenpo_record},
      Target{"journal", fuzz_journal},
      Target{"lua", fuzz_lua},
      Target{"matrix_csv", fuzz_matrix_csv},
      Target{"mix", fuzz_mix},
      Target{"nfg", fuzz_nfg},
      Target{"position", fuzz_position},
      Target{"reply", fuzz_reply},
      Target{"saved_duel", fuzz_saved_duel},
      Target{"saved_game", fuzz_saved_game},
      Target{"table_csv", fuzz_table_csv},
      Target{"table_json", fuzz_table_json},
  };
  return kTargets;
}

Outcome run(const Target& target, Workbench& bench, std::string_view input) {
  const Workbench::Visit visit(bench);
  try {
    target.read(bench, input);
    return Outcome::Accepted;
  } catch (const InputError& error) {
    const std::string_view message = error.what();
    require(!message.empty() && message.size() <= 1500, "a message is short but not empty");
    return Outcome::Refused;
  } catch (const OutOfWork&) {
    return Outcome::Accepted;
  } catch (const NotConfined&) {
    return Outcome::Skipped;
  }
}

}  // namespace standoff::fuzz
