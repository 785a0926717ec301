// What the commands say about a game of any number of players in strategic form.
#pragma once

#include "games/strategic/exploit.hpp"
#include "games/strategic/solution.hpp"
#include "reports/figures.hpp"
#include "reports/render/render.hpp"

namespace standoff::reports {

Document report_strategic_solution(const strategic::StrategicGame& game,
                                   const strategic::Solution& solution);

/// The agents are by seat.
Document report_deviations(const strategic::StrategicGame& game,
                           std::span<const arena::Entrant> agents, const strategic::Exploit& found,
                           std::uint64_t seed);

struct StrategicExport {
  const strategic::StrategicGame& game;
  strategic::ExportedProfile profile;
  std::size_t seat = 0;
  /// Whom it is a response to; empty for an equilibrium.
  std::string against{};
};

Document report_strategic_export(const StrategicExport& exported,
                                 std::span<const WrittenFile> files);

/// As for a matrix game. A complete bot needs weights for every seat.
std::string render_strategic_file(const StrategicExport& exported, std::string_view extension,
                                  bool is_complete_bot, DecimalMark mark);

}  // namespace standoff::reports
