// What all reports on a game in strategic form start with.
#pragma once

#include "games/matrix/matrix_game.hpp"
#include "reports/arena/parts.hpp"

namespace standoff::reports {

/// It opens with the finding, the figures and how the file was read.
inline Document begin_strategic(std::string kind, const matrix_game::StrategicGame& game,
                                const std::string& subject, const std::string& finding,
                                const Figures& figures) {
  Document document{.kind = std::move(kind),
                    .title = game.title + ": " + subject,
                    .sections = {{}},
                    .data = {{"game", game.spec}},
                    .finding = finding};
  if (!figures.empty()) document.sections.front().blocks.emplace_back(figures);
  add_reading(document, game.read_as, game.notes);
  return document;
}

}  // namespace standoff::reports
