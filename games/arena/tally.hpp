// What one player did in some games.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "solvers/statistics/intervals.hpp"

namespace standoff::arena {

struct Entrant;
struct Forfeit;

struct ForfeitNote {
  std::string cause;
  std::string stderr_tail;
};

struct Tally {
  std::uint64_t wins = 0;
  std::uint64_t draws = 0;
  std::uint64_t losses = 0;
  /// Also counted among the results.
  std::uint64_t forfeits = 0;
  statistics::Sample payoffs;
  /// Within its match, counted from 0.
  std::optional<std::uint64_t> first_loss;
  std::optional<ForfeitNote> first_forfeit;

  void add_forfeit(const Forfeit& forfeit);
  /// `later` holds later games.
  Tally& operator+=(const Tally& later);
};

/// What an interval takes to be independent.
enum class Independence : std::uint8_t { Games, Matches, Nothing };

/// One player's results over matches of equal length.
struct Score {
  Tally total;
  statistics::Estimate mean;
  Independence independence = Independence::Games;
};

/// How the games of a match may depend on each other. The later kinds need wider intervals.
enum class Dependence : std::uint8_t {
  None,
  /// A built-in player learns, in much the same way in every match.
  Learning,
  /// Nothing is known: a program may play badly in one process of ten.
  Unknown,
};

Dependence dependence_of(const Entrant& entrant);
Dependence dependence_between(const Entrant& one, const Entrant& other);

Score score_of(std::span<const Tally> matches, Dependence dependence, Bounds payoff_range);

}  // namespace standoff::arena
