// Seats users' strategies and agents in the duel's arena.
#pragma once

#include <standoff/duel.hpp>

#include "games/duel/arena_game.hpp"
#include "library/cpp/boundary.hpp"

namespace standoff::v1::duel::detail {

struct Seating {
  /// Both arguments must outlive the result.
  static arena::Entrant enter(const Entrant& entrant, const core::duel::ArenaGame& game);
};

}  // namespace standoff::v1::duel::detail
