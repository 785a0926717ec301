// A new family of games gets one line here.
#include "library/commands/games/registry.hpp"

namespace standoff::commands {

std::vector<MakeFamily> registry() {
  // clang-format off
  return {
      duel_family,
      jokenpo_family,
      board_family,
      lua_family,
      matrix_family,
      efg_family,
  };
  // clang-format on
}

}  // namespace standoff::commands
