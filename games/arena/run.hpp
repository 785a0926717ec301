// Plays the independent units of a run on all threads, skipping those in its journals.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "games/arena/game.hpp"
#include "games/arena/journal.hpp"
#include "games/common/context.hpp"
#include "solvers/parallel.hpp"

namespace standoff::arena {

/// Part `index`, from 0, of `count`: every `count`th unit.
struct Shard {
  std::uint64_t index = 0;
  std::uint64_t count = 1;
};

/// In a match, as in the 2017 duel contest.
inline constexpr std::uint64_t kUsualGames = 100;

struct RunSettings {
  Context context{};
  /// In each match.
  std::uint64_t games = kUsualGames;
  /// Matches against each opponent, or tournaments.
  std::uint32_t repeats = 1;

  std::vector<std::filesystem::path> journals{};
  Shard shard{};
};

/// How much of a run is done.
struct Coverage {
  std::uint64_t units = 0;
  std::uint64_t from_journals = 0;
  std::uint64_t played = 0;

  [[nodiscard]] bool is_whole() const { return from_journals + played == units; }
};

class Run {
 public:
  using Player = std::function<Unit(std::uint64_t index, const Monitor&)>;
  using Check = std::function<bool(const Unit&)>;

  /// `schedule` names the kind of run, with whatever else decides its results.
  Run(const Game& game, std::span<const Entrant> entrants, const RunSettings& settings,
      std::string schedule, std::uint64_t unit_count);

  /// Sees to the units from the last call's end up to `end`. `fits` vets those from a journal.
  void advance(std::uint64_t end, const Player& play, const Check& fits);

  /// Those of other shards are empty, unless a journal had them.
  [[nodiscard]] const std::vector<Unit>& units() const { return units_; }
  [[nodiscard]] const Coverage& coverage() const { return coverage_; }
  /// How many of the units before `end` were in a journal.
  [[nodiscard]] std::uint64_t count_from_journals(std::uint64_t end) const;
  [[nodiscard]] ThreadPool& pool() { return pool_; }

 private:
  const RunSettings& settings_;
  ThreadPool pool_;
  std::optional<Journal> journal_;
  std::vector<Unit> units_;
  Coverage coverage_;
};

/// Whether a unit is a match of so many players and games.
bool is_match(const Unit& unit, std::size_t players, std::uint64_t games);

}  // namespace standoff::arena
