// The families of games that standoff comes with.
#pragma once

#include <vector>

namespace standoff::commands {

struct Family;

Family duel_family();
Family jokenpo_family();
Family board_family();
Family lua_family();
Family matrix_family();
Family efg_family();

using MakeFamily = Family (*)();

/// In the order in which help lists them.
std::vector<MakeFamily> registry();

}  // namespace standoff::commands
