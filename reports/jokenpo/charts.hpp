// Pictures of jokenpô. Those over the rounds show only the first ones of a long game.
#pragma once

#include <span>
#include <string>

#include "games/jokenpo/exploit/exploit.hpp"
#include "games/jokenpo/replay.hpp"
#include "reports/chart.hpp"

namespace standoff::reports {

inline constexpr std::size_t kMostRoundsDrawn = 60;

struct NamedAttack {
  std::string name;
  const jokenpo::Attack& attack;
};

Chart gain_by_round_chart(std::span<const NamedAttack> attacks);
Chart attack_weights_chart(const NamedAttack& attack);
/// Of one game.
Chart weights_chart(std::span<const jokenpo::Prediction> rounds);
Chart sequence_chart(std::span<const jokenpo::Move> moves);
Chart leaks_chart(const jokenpo::Leaks& leaks);
Chart trade_off_chart(const jokenpo::TradeOff& trade_off);

}  // namespace standoff::reports
