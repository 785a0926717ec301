// Which actions of a zero-sum game are worth playing, and how sure that is. See docs/balance.md.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/common/context.hpp"
#include "games/hidden/game.hpp"
#include "games/matrix/matrix_game.hpp"
#include "games/tabular/tabular_game.hpp"
#include "solvers/stochastic/settings.hpp"

namespace standoff::balance {

using bimatrix::Both;
using bimatrix::kPlayers;

/// How an action fares over resampled charts.
struct Chances {
  double used = 0;
  /// 95%.
  Bounds share;
};

enum class Verdict : std::uint8_t {
  /// Best play cannot do without it, once the spare and the dead actions are gone.
  Needed,
  /// It ties with others, so an optimal strategy may use it or not.
  Optional,
  /// It ties in some states, but all such actions can be given up together.
  Spare,
  /// The games behind the chart are too few to tell.
  Uncertain,
  Dead,
  /// With hidden information: best play never comes to where it is open, though it may deter.
  Unreached,
};

struct Action {
  std::string name;
  /// In a matrix game, its probability in the optimal strategy of most entropy. Otherwise its
  /// share of the seat's moves in one equilibrium, which leaves out any spare actions.
  double share = 0;
  /// Over all optimal strategies. With states, each is the largest in any state. A game with
  /// hidden information has only the largest probability in one equilibrium.
  std::optional<double> min_share{};
  double max_share = 0;
  /// With states: whether the seat loses nothing without it and the other such actions. It is
  /// empty if that was not found out.
  std::optional<bool> is_spare{};
  /// A spare action has a `max_share` of 0, and here the most that a tie could give it.
  double tied_share = 0;
  /// With states or keys it is the least, and `nearest` names the place if that is above 0.
  double shortfall = 0;
  std::string nearest{};
  /// A mix that is never worse and sometimes better, or nothing.
  std::vector<std::pair<std::string, double>> dominated_by{};
  /// How often one game has it, on average. It is infinite if play may go on for ever.
  std::optional<double> uses{};
  std::optional<Chances> chances{};

  [[nodiscard]] Verdict verdict() const;
};

/// A pair of actions whose payoff is known only from some games.
struct Matchup {
  Both<std::size_t> actions;
  double games = 0;
  /// Its share of what one more game in every matchup would teach about the strategies.
  double weight = 0;
};

struct Resampling {
  std::uint64_t charts = 0;
  /// 95%, for the first player.
  Bounds value;
  /// The fewest and the most in a matchup.
  Bounds games;
  /// The first few, from the most useful.
  std::vector<Matchup> most_useful{};
};

struct Balance {
  enum class Kind : std::uint8_t { Matrix, States, Keys };

  Kind kind = Kind::Matrix;
  std::string spec{};
  std::string title{};
  std::string read_as{};
  std::vector<std::string> notes{};
  Both<std::string> players{"Player 1", "Player 2"};
  Both<std::vector<Action>> actions{};

  /// The first player's, proven.
  Bounds value{};
  bool reached_tolerance = true;
  /// The value at which neither seat is ahead.
  double even = 0;
  /// The power of ten that the payoffs are of.
  double magnitude = 1;

  // The rest is for matrix games.

  /// The first player's, after any pooling.
  matrix::Matrix payoffs{};
  /// If they are win rates, what stands for 100%.
  std::optional<int> sure_win{};
  std::optional<Resampling> resampling{};
  /// The action whose payoffs a sweep has changed, if any.
  std::string bonus_for{};

  /// Whether both seats have the same actions, with the same findings.
  [[nodiscard]] bool are_seats_alike() const;
};

/// An option of a game, and what it is set to.
struct Setting {
  std::string option;
  /// A decimal, as it would be typed.
  std::string text;
  mpq_class number;
};

struct MatrixRequest {
  /// It replaces the file's counts.
  std::optional<double> games_per_cell{};
  /// Adds so much to every payoff of the action that it names, in points if they are win rates.
  std::optional<Setting> bonus{};
  bool resamples = true;
  Context context{};
};

// Each throws an InputError if the game is beyond a limit.

Balance of_matrix(const matrix_game::MatrixGame& game, const MatrixRequest& request);
Balance of_states(const tabular::TabularGame& game, const stochastic::Settings& settings);
Balance of_tree(const hidden::Game& game, std::optional<double> tolerance, const Context& context);

/// `place` is the game or the state that has so many actions.
void require_few_actions(std::string_view place, std::size_t rows, std::size_t columns);

}  // namespace standoff::balance
