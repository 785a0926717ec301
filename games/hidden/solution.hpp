// Tables as strategies, and optimal play around the rows that a user has fixed.
#pragma once

#include <memory>

#include "games/hidden/game.hpp"
#include "solvers/extensive/general_sum.hpp"
#include "solvers/extensive/solve.hpp"

namespace standoff::hidden {

/// The rows of a table, for one seat.
struct PartialStrategy {
  /// It is uniform at the sets without a row.
  Strategy strategy;
  /// By set.
  std::vector<bool> has_row;
};

/// By seat. A table that names a seat has rows for that one only. One that names none has rows for
/// each seat that knows its keys.
struct TableRows {
  std::array<PartialStrategy, 2> rows;
  std::optional<Player> seat;
  /// How many keys have a row.
  std::size_t keys = 0;
  /// Describes the first row whose key the game lacks, if there is one.
  std::string stray_row;
};

/// `seat` replaces any that the file names. Throws an InputError if a row plays an action that is
/// not open.
TableRows read_rows(const Game& game, const std::string& path, const FileReader& reader,
                    std::optional<Player> seat = {});

/// Joins the rows of these tables, by seat. A key that both seats know is for `usual_seat`, unless
/// its table names one.
std::array<PartialStrategy, 2> read_locks(const Game& game, std::span<const std::string> paths,
                                          const FileReader& reader, Player usual_seat);

struct SolveRequest {
  extensive::Settings settings{};
  bool is_exact = false;
  /// These rows are fixed, and the rest is solved around them.
  std::optional<std::array<PartialStrategy, 2>> locks{};
};

/// Of a general-sum game's equilibrium, which has no value.
struct GeneralSumFacts {
  extensive::ProfileJudgement judgement;
  bool is_subgame_perfect = false;
};

struct Solution : extensive::Solution {
  std::optional<extensive::ExactSolution> exact{};
  /// By seat.
  std::array<std::size_t, 2> locked_sets{};
  std::optional<GeneralSumFacts> general_sum{};
};

Solution solve(const Game& game, const SolveRequest& request);

/// One of a seat's sets, when both seats play a profile.
struct SetInPlay {
  /// The probability that a game comes here.
  double reach = 0;
  /// What each action is then worth to the seat, with the rest played as the profile says. Empty
  /// where chance and the opponent never lead.
  std::vector<double> action_values{};
};

/// By set.
std::vector<SetInPlay> follow_profile(const Game& game, const extensive::Profile& profile,
                                      Player seat);

}  // namespace standoff::hidden
