// The gun duel, from the "Futuristic Gun Duel" contest (Programming Puzzles & Code Golf, 2017).
//
// Both players start without ammo and choose at once on each turn:
//
//   load     0   +1 ammo
//   bullet   1   -1 ammo   kills a player who chose load or thermal
//   plasma   2   -2 ammo   kills a player who chose load, bullet or metal
//   metal    -
//   thermal  =
//
// Firing without the ammo loses at once; if both do it, the game is drawn. So is a game that runs
// out of turns. A win pays +1 and a loss -1.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "games/common/options.hpp"
#include "solvers/vocabulary.hpp"

namespace standoff::duel {

enum class Action : std::uint8_t { Load, Bullet, Plasma, Metal, Thermal };

inline constexpr std::size_t kActionCount = 5;
inline constexpr std::array kActions{Action::Load, Action::Bullet, Action::Plasma, Action::Metal,
                                     Action::Thermal};
inline constexpr std::array<std::string_view, kActionCount> kActionNames{"load", "bullet", "plasma",
                                                                         "metal", "thermal"};
inline constexpr std::string_view kActionSymbols = "012-=";

constexpr std::size_t index_of(Action action) {
  return static_cast<std::size_t>(action);
}

constexpr std::string_view name_of(Action action) {
  return kActionNames[index_of(action)];
}

constexpr std::optional<Action> action_of(char symbol) {
  for (const Action action : kActions) {
    if (kActionSymbols[index_of(action)] == symbol) return action;
  }
  return std::nullopt;
}

inline constexpr std::array<int, kActionCount> kAmmoChange{1, -1, -2, 0, 0};

constexpr int ammo_cost(Action action) {
  return std::max(0, -kAmmoChange[index_of(action)]);
}

constexpr bool kills(Action shot, Action target) {
  if (shot == Action::Bullet) return target == Action::Load || target == Action::Thermal;
  return shot == Action::Plasma && target != Action::Plasma && target != Action::Thermal;
}

/// What a turn decides, for the first player.
enum class Verdict : std::uint8_t { Undecided, Win, Draw, Loss };

/// When at least one player has fired without ammo or given no valid answer.
constexpr Verdict verdict_of_faults(bool first_is_at_fault, bool second_is_at_fault) {
  if (!first_is_at_fault) return Verdict::Win;
  return second_is_at_fault ? Verdict::Draw : Verdict::Loss;
}

constexpr Verdict judge(int ammo, Action action, int opponent_ammo, Action opponent_action) {
  const bool misfires = ammo_cost(action) > ammo;
  const bool opponent_misfires = ammo_cost(opponent_action) > opponent_ammo;
  if (misfires || opponent_misfires) return verdict_of_faults(misfires, opponent_misfires);
  if (kills(action, opponent_action)) return Verdict::Win;
  return kills(opponent_action, action) ? Verdict::Loss : Verdict::Undecided;
}

/// The rules tell apart only 0, 1, and 2 or more ammo. This numbers the nine cases.
constexpr std::size_t ammo_class(int ammo, int opponent_ammo) {
  const int index = std::min(ammo, 2) * 3 + std::min(opponent_ammo, 2);
  return static_cast<std::size_t>(index);
}

/// By own action, then the opponent's.
using Verdicts = std::array<Verdict, kActionCount * kActionCount>;

/// `judge` as a table, by `ammo_class`.
inline constexpr std::array<Verdicts, 9> kVerdicts = [] {
  std::array<Verdicts, 9> all{};
  int ammo = 0;
  for (Verdicts& verdicts : all) {
    Verdict* verdict = verdicts.data();
    for (const Action row : kActions) {
      for (const Action column : kActions) *verdict++ = judge(ammo / 3, row, ammo % 3, column);
    }
    ++ammo;
  }
  return all;
}();

struct Rules {
  static constexpr int kContestTurns = 100;
  static constexpr int kNoCap = 1'000'000'000;

  /// Empty if unlimited; playing for ever is then a draw.
  std::optional<int> turns = kContestTurns;
  /// Loading at the cap is legal and adds nothing.
  int max_ammo = kNoCap;
  /// What a draw pays the first player, from -1 to 1.
  double draw_value = 0;

  [[nodiscard]] constexpr int ammo_after(int ammo, Action action) const {
    return std::min(ammo + kAmmoChange[index_of(action)], max_ammo);
  }

  /// For the player in `seat`, of that player's own verdict. Undecided pays like a draw.
  [[nodiscard]] constexpr double payoff(Verdict verdict, Player seat) const {
    const double draw = sign_of(seat) * draw_value;
    return std::array{draw, 1.0, draw, -1.0}[static_cast<std::size_t>(verdict)];
  }

  /// Reads what follows `duel:`.
  static Rules read(std::string_view text);
  /// Such as `duel:turns=37`; options at their defaults are left out.
  [[nodiscard]] std::string spec() const;
  /// Such as "Gun duel, 37 turns".
  [[nodiscard]] std::string title() const;
};

std::span<const OptionHelp> option_help();

}  // namespace standoff::duel
