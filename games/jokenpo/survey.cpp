#include "games/jokenpo/survey.hpp"

namespace standoff::jokenpo {

std::vector<Exploit> survey(const ArenaGame& game, const Work& work) {
  // The brackets come out a little wider than those of `exploit`.
  constexpr double kShareOfEffort = 0.25;
  const arena::Entrant ensemble = game.enter("ensemble");
  const auto against = [&](Threat threat, double from, double to) {
    return exploit(game, ensemble,
                   {.threat = threat, .wants_trade_off = threat == Threat::Informed},
                   work.part(from, to, kShareOfEffort));
  };
  return {against(Threat::Informed, 0, 0.6), against(Threat::Signals, 0.6, 0.75),
          against(Threat::Blind, 0.75, 1)};
}

}  // namespace standoff::jokenpo
