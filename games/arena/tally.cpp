#include "games/arena/tally.hpp"

#include <algorithm>
#include <vector>

#include "games/arena/agent.hpp"

namespace standoff::arena {

void Tally::add_forfeit(const Forfeit& forfeit) {
  ++forfeits;
  if (!first_forfeit) first_forfeit = {forfeit.cause, forfeit.stderr_tail};
}

Tally& Tally::operator+=(const Tally& later) {
  wins += later.wins;
  draws += later.draws;
  losses += later.losses;
  forfeits += later.forfeits;
  payoffs += later.payoffs;
  if (!first_loss) first_loss = later.first_loss;
  if (!first_forfeit) first_forfeit = later.first_forfeit;
  return *this;
}

Dependence dependence_of(const Entrant& entrant) {
  if (entrant.recall == Recall::None) return Dependence::None;
  return entrant.is_foreign ? Dependence::Unknown : Dependence::Learning;
}

Dependence dependence_between(const Entrant& one, const Entrant& other) {
  return std::max(dependence_of(one), dependence_of(other));
}

Score score_of(std::span<const Tally> matches, Dependence dependence, Bounds payoff_range) {
  Score score;
  std::vector<statistics::Sample> groups;
  for (const Tally& match : matches) {
    score.total += match;
    groups.push_back(match.payoffs);
  }
  score.mean.value = score.total.payoffs.mean();
  if (dependence == Dependence::None) {
    score.mean.interval = independent_interval(score.total.payoffs, payoff_range);
  } else if (dependence == Dependence::Unknown) {
    score.independence = Independence::Matches;
    score.mean.interval = erratic_interval(groups, payoff_range);
  } else if (groups.size() > 1) {
    score.independence = Independence::Matches;
    score.mean.interval = grouped_interval(groups, payoff_range);
  } else {
    score.independence = Independence::Nothing;
    score.mean.interval = martingale_interval(score.total.payoffs, payoff_range);
  }
  return score;
}

}  // namespace standoff::arena
