// A new family of games gets one line here.
#include "library/commands/games/families.hpp"

namespace standoff::commands {

std::span<const Family> all_families() {
  // clang-format off
  static const std::vector<Family> kFamilies{
      duel_family(),
      jokenpo_family(),
      board_family(),
      lua_family(),
      matrix_family(),
      efg_family(),
  };
  // clang-format on
  return kFamilies;
}

}  // namespace standoff::commands
