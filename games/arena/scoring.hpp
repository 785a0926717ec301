// Scores a response to an agent on fresh matches, until it is clear what the response gains.
#pragma once

#include <functional>
#include <limits>
#include <optional>
#include <vector>

#include "games/arena/game.hpp"
#include "games/arena/tally.hpp"

namespace standoff::arena {

/// When judging from play may end before its budget is spent.
struct Stopping {
  /// Above 0, play ends once the interval is tight. Twice the precision halves what counts as so.
  double precision = 0;
  /// No interval is tight while it holds this gain.
  std::optional<double> limit{};
  /// Whether a Cancelled from the monitor ends play with what is known by then.
  bool keeps_partial_answer = false;
};

/// The payoffs are the agent's.
struct Stakes {
  Dependence dependence = Dependence::None;
  Bounds payoff_range;
  /// What perfect play secures. The response gains whatever the agent gets less.
  double value = 0;

  /// How far below a gain the end of a tight interval may lie. `spread` is the payoffs' standard
  /// deviation.
  [[nodiscard]] double tolerance(double gain, const Stopping& stopping, double spread = 0) const;
};

struct FreshScore {
  /// The agent's. Without any games, its mean is NaN and its interval the whole range.
  Score score{.total = {}, .mean = {std::numeric_limits<double>::quiet_NaN(), {}}};
  Stop ending = Stop::Interrupted;

  /// `most` is a proven bound.
  [[nodiscard]] Exploitability exploitability(double value, double most) const;
};

/// Plays so many more matches, and returns the agent's tally for each.
using PlayMatches = std::function<std::vector<Tally>(std::uint64_t count)>;

/// Its interval holds however play ends. The result does not depend on the number of threads.
FreshScore score_afresh(const PlayMatches& play, std::uint64_t most_matches, const Stakes& stakes,
                        const Stopping& stopping);

}  // namespace standoff::arena
