// What the commands say about a game with hidden information.
#pragma once

#include "games/hidden/exploit.hpp"
#include "reports/document.hpp"

namespace standoff::reports {

struct TreeSubject {
  std::shared_ptr<const hidden::Game> game;
  Player seat = Player::First;
  /// The seat and the set to explain.
  std::optional<std::pair<Player, std::size_t>> focus{};
};

Document report_tree_solution(const TreeSubject& subject,
                              const std::shared_ptr<const hidden::Solution>& solution);

/// The same for `report`, with the play of both seats.
Document report_tree_survey(const TreeSubject& subject,
                            const std::shared_ptr<const hidden::Solution>& solution);

Document report_tree_exploit(const hidden::ArenaGame& game, const arena::Entrant& agent,
                             const hidden::ExploitRequest& request, const hidden::Exploit& exploit);

/// With a `watcher`, the sections show that seat's moves only. The data always hold the whole game.
Document report_tree_play(const hidden::ArenaGame& game, const arena::PlayedGame& played,
                          std::optional<Player> watcher);

/// Adds keys of every length to `list`, so that an author can see what `observe` gives away.
void add_sample_keys(Document& document, const hidden::Game& game);

/// From each action to its probability, which is a fraction in text if the solution is exact.
Data strategy_at_key(const hidden::Game& game, const hidden::Solution& solution, Player seat,
                     std::size_t set);

}  // namespace standoff::reports
