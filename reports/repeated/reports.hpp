// What the commands say about a repeated game.
#pragma once

#include "games/repeated/exploit.hpp"
#include "reports/render/render.hpp"

namespace standoff::reports {

Document report_repeated_play(const repeated::ArenaGame& game, const arena::PlayedGame& played);

Document report_repeated_exploit(const repeated::ArenaGame& game, const arena::Entrant& agent,
                                 const repeated::ExploitRequest& request,
                                 const repeated::Exploit& found);

/// The reply's table, for the seat opposite the agent's, as .csv or .json.
std::string repeated_response_file(const repeated::Game& game, const repeated::Exploit& found,
                                   Player agent_seat, std::string_view extension, DecimalMark mark);

}  // namespace standoff::reports
