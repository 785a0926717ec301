// Fixed probabilities as a user states them, after `mix:` or in a file, for any game.
#pragma once

#include <gmpxx.h>

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "games/tables/legend.hpp"
#include "solvers/vocabulary.hpp"

namespace standoff::tables {

struct StatedChance {
  /// Empty if the action is known by its place.
  std::string action;
  std::string probability;
  /// For messages.
  std::string place;
  /// From 0.
  std::optional<std::size_t> seat{};
};

/// How messages name the agent `mix:LIST`.
std::string name_of_mix(std::string_view list);

/// Reads what follows `mix:`, which is 0.5,0.3,0.2 or 1/3,2/3 or rock=0.5,paper=0.5.
std::vector<StatedChance> read_mix(std::string_view list);

/// A probability for each of a seat's actions; they sum to exactly 1. Throws an InputError that
/// names `owner` if the chances do not suit the actions.
std::vector<mpq_class> probabilities_of(std::span<const StatedChance> chances,
                                        std::span<const std::string> names, std::size_t seat,
                                        const std::string& owner);

/// Both steps at once, for all the actions in a seat's legend.
std::vector<double> read_mix(std::string_view list, const Legend& legend, Player seat);

/// Scales the probabilities of the actions that are open in a state, so that they sum to 1. If none
/// has any, all are equally likely.
void rescale_open_actions(std::span<double> mix);

}  // namespace standoff::tables
