// Exact means and best replies in a repeated game, between agents that state their probabilities.
// They are exact but for rounding.
#pragma once

#include <map>

#include "games/repeated/game.hpp"

namespace standoff::repeated {

/// Empty if that would take more than a moment. The chances of winning are known only if they were
/// wanted, and the payoffs are fractions that are simple enough to count leads in.
std::optional<arena::ExactChances> evaluate(const Game& game, const Both<arena::Policy>& policies,
                                            bool wants_chances);

/// Whose total a reply looks after. Among replies that are as good for that, one for `Gain` is the
/// kindest to the agent.
enum class Aim : bool {
  /// It wins the most for itself.
  Gain,
  /// It leaves the agent the least.
  Harm,
};

struct Reply {
  /// Where the agent may be: a state, and what it remembers.
  using Place = std::pair<State, arena::Memory>;

  /// By round, the action to choose.
  std::vector<std::map<Place, std::size_t>> actions;
  /// The mean totals of the reply and of the agent.
  double payoff = 0;
  double agent_payoff = 0;
  /// What it chooses in each round of the likeliest game.
  std::vector<std::size_t> usual_line{};
};

/// `seat` is the agent's.
Reply best_reply(const Game& game, const arena::Policy& agent, Player seat, Aim aim,
                 const Monitor& monitor);

/// By round and state, the action that the reply is likeliest to choose there. This table is as
/// good as the reply unless the agent remembers more than the last round.
std::vector<std::vector<std::size_t>> table_of(const Game& game, const Reply& reply,
                                               const arena::Policy& agent, Player seat);

}  // namespace standoff::repeated
