#include "games/duel/bots/bots.hpp"

namespace standoff::duel {

using arena::Recall;

std::span<const Baseline> contest_entries() {
  static constexpr std::array<Baseline, 17> kEntries{{
      {"monte", "learns its opponent and searches by Monte Carlo; the winner", Recall::PerOpponent,
       make_monte},
      {"cbeta", "a table fitted to a guess at the values", Recall::None, make_cbeta},
      {"studious", "counts what its opponent does in each state", Recall::PerOpponent,
       make_studious},
      {"fated", "any sensible action, at random", Recall::None, make_fated},
      {"hansolo", "follows a hidden plan, and may fire without ammo", Recall::None, make_hansolo},
      {"survivor", "shields, and fires once it has 3 ammo", Recall::None, make_survivor},
      {"specific", "reacts to the opponent's last action", Recall::None, make_specific},
      {"deceptive", "mostly random", Recall::None, make_deceptive},
      {"notsopatient", "shields, and saves ammo for the last turns", Recall::PerOpponent,
       make_notsopatient},
      {"barricade", "shields, loading every fifth turn", Recall::None, make_barricade},
      {"botrobot", "one fixed action for each state", Recall::None, make_botrobot},
      {"sadistic", "fixed rules that watch for repeated shields", Recall::None, make_sadistic},
      {"turtle", "shields, and fires one time in five", Recall::None, make_turtle},
      {"camto", "fixed rules that alternate between two answers", Recall::None, make_camto},
      {"opportunist", "load, metal, bullet, repeating", Recall::None, make_opportunist},
      {"gunclub", "load, bullet, repeating", Recall::None, make_gunclub},
      {"plasma", "loads until it can fire plasma", Recall::None, make_plasma},
  }};
  return kEntries;
}

const Baseline& uniform_baseline() {
  static constexpr Baseline kUniform{"uniform", "any action that it has the ammo for, at random",
                                     Recall::None, make_uniform};
  return kUniform;
}

}  // namespace standoff::duel
