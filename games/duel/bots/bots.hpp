// The entries of the 2017 contest, rewritten from descriptions of their behaviour with their quirks
// kept, and the baseline `uniform`. In their rules a is the bot's ammo, b the opponent's, t the
// turn.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "games/arena/agent.hpp"
#include "games/arena/agent_spec.hpp"
#include "games/duel/bot.hpp"
#include "games/duel/rules.hpp"
#include "games/tabular/tabular_arena.hpp"

namespace standoff::duel {

struct Baseline {
  std::string_view name;
  std::string_view summary;
  arena::Recall recall;
  std::unique_ptr<Bot> (*create)(const Rules&);
};

/// The 17 entries, in the order in which they finished.
std::span<const Baseline> contest_entries();
const Baseline& uniform_baseline();

/// Load, and each other action that is affordable and can matter against the opponent's ammo.
constexpr bool is_sensible(Action action, int ammo, int opponent_ammo) {
  if (action == Action::Metal) return opponent_ammo >= 1;
  if (action == Action::Thermal) return opponent_ammo >= 2;
  return ammo >= ammo_cost(action);
}

constexpr bool is_shield(Action action) {
  return action == Action::Metal || action == Action::Thermal;
}

using tabular::kLongestGame;

std::unique_ptr<Bot> make_barricade(const Rules& rules);
std::unique_ptr<Bot> make_botrobot(const Rules& rules);
std::unique_ptr<Bot> make_camto(const Rules& rules);
std::unique_ptr<Bot> make_cbeta(const Rules& rules);
std::unique_ptr<Bot> make_deceptive(const Rules& rules);
std::unique_ptr<Bot> make_fated(const Rules& rules);
std::unique_ptr<Bot> make_gunclub(const Rules& rules);
std::unique_ptr<Bot> make_hansolo(const Rules& rules);
std::unique_ptr<Bot> make_monte(const Rules& rules);
std::unique_ptr<Bot> make_notsopatient(const Rules& rules);
std::unique_ptr<Bot> make_opportunist(const Rules& rules);
std::unique_ptr<Bot> make_plasma(const Rules& rules);
std::unique_ptr<Bot> make_sadistic(const Rules& rules);
std::unique_ptr<Bot> make_specific(const Rules& rules);
std::unique_ptr<Bot> make_studious(const Rules& rules);
std::unique_ptr<Bot> make_survivor(const Rules& rules);
std::unique_ptr<Bot> make_turtle(const Rules& rules);
std::unique_ptr<Bot> make_uniform(const Rules& rules);

/// A person, reached through the host's `tell` and `listen`. A line holds an action's name, or one
/// or more symbols. The end of the input is an InputError.
arena::Entrant enter_human(const std::string& label, const Rules& rules, const arena::Host& host);

/// A bot that plays from a probability table. Throws an InputError if some opponent could lead it
/// into a state that the table lacks.
arena::Entrant enter_table(const arena::AgentSpec& spec, const FileReader& reader,
                           const Rules& rules);

}  // namespace standoff::duel
