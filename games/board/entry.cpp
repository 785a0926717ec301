#include "games/board/entry.hpp"

#include "games/board/arena_game.hpp"
#include "games/board/bots/agents.hpp"

namespace standoff::board {

GameEntry entry() {
  return {"board", "a property-trading game with auctions, for 2 to 6 players", option_help(),
          agent_help(),
          [](const Named& spec, const arena::Host& host) -> std::unique_ptr<arena::Game> {
            return std::make_unique<ArenaGame>(Rules::read(spec.options, host.encoding), host);
          }};
}

}  // namespace standoff::board
