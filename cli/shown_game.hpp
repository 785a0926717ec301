// What `play` shares between games.
#pragma once

#include <string>
#include <vector>

#include "cli/output.hpp"
#include "games/arena/evaluation.hpp"

namespace standoff::cli {

Command play_command(std::vector<std::string> examples, ExitStatus (*run)(const Arguments&));

struct PlayedForShow {
  std::vector<arena::Entrant> entrants;
  arena::ShownGame shown;

  [[nodiscard]] const std::string& label_in(std::size_t seat) const {
    return entrants[shown.seated[seat]].label;
  }
};

/// From --match, --game, --games and --id.
arena::GameNumber read_game_number(const Arguments& arguments);

/// One for each seat. Protects their files and the game's from the output.
std::vector<arena::Entrant> enter_players(const Arguments& arguments, const arena::Game& game,
                                          const Output& output);

/// Enters the agents and plays the game that the flags name.
PlayedForShow play_for_show(const Arguments& arguments, const arena::Game& game,
                            const Output& output, const Monitor& monitor);

/// With the seed and any forfeit added.
ExitStatus deliver_game(const Arguments& arguments, Output& output, const PlayedForShow& played,
                        reports::Document document);

}  // namespace standoff::cli
