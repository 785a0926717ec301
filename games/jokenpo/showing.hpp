// One game, round by round, for `play`.
#pragma once

#include "games/arena/evaluation.hpp"
#include "games/jokenpo/arena_game.hpp"
#include "games/jokenpo/ensemble/ensemble_bot.hpp"
#include "games/jokenpo/replay.hpp"

namespace standoff::jokenpo {

struct ShownRound {
  Choice player;
  Choice opponent;
  /// The player's, after this round.
  int lead = 0;
  /// If the opponent is the ensemble.
  std::optional<Prediction> prediction;
};

/// As in traces, "the player" is the side that the ensemble studies; with no ensemble or two, it
/// is the first agent.
struct Showing {
  Rules rules;
  std::string player{};
  std::string opponent{};
  std::vector<ShownRound> rounds{};
  /// The player's: how many rounds had each result, and the payoff, which a forfeit decides.
  std::array<int, 3> results{};
  double payoff = 0;
  /// By entrant.
  std::vector<arena::Tally> tallies{};
};

/// A match between two entrants, as `eval` would play it.
class Exhibition {
 public:
  Exhibition(const ArenaGame& game, std::span<const arena::Entrant> entrants, std::uint64_t seed,
             const arena::GameNumber& number);

  /// Plays up to and including the numbered game. Call it once.
  Showing show(const Monitor& monitor);

  /// The opponent's, as far as play has come, if it is the ensemble; else null.
  [[nodiscard]] const Ensemble* model() const;

 private:
  [[nodiscard]] const EnsembleBot* ensemble_at(std::size_t entrant) const;

  const ArenaGame& game_;
  std::span<const arena::Entrant> entrants_;
  arena::GameNumber number_;
  statistics::StreamName stream_;
  arena::Lineup lineup_;
  /// Among the entrants.
  std::size_t opponent_;
};

/// Lets the one ensemble among the entrants start from the model in this file, if it exists. Throws
/// an InputError unless the file may be replaced by a later model.
EnsembleSetup continue_model(std::span<arena::Entrant> entrants, const std::filesystem::path& path,
                             const Rules& rules, const FileReader& reader);

}  // namespace standoff::jokenpo
