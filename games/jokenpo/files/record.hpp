// Recorded play: traces, CSV, the page's history, and what `play` writes.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "games/common/files.hpp"
#include "games/jokenpo/ensemble/model.hpp"
#include "games/jokenpo/rules.hpp"

namespace standoff::jokenpo {

/// What a trace says that the ensemble predicted.
struct TracedForecast {
  double level = 0;
  double epsilon = 0;
  Mix q{};
  Mix mix{};
};

struct RecordedRound {
  /// As the file numbers it, or else from 1.
  std::int64_t number = 0;
  Move player = Move::Rock;
  std::optional<Move> opponent{};
  Signals signals{};
  std::optional<TracedForecast> traced{};
};

/// One player's rounds against one model, which may last through several restarts.
struct RecordedGame {
  std::string name;
  std::vector<RecordedRound> rounds;
};

struct Record {
  std::string source;
  /// In the order in which they first appear. Neither the list nor any game is empty.
  std::vector<RecordedGame> games;
  /// Whether a replay takes the opponent's moves as given. It does if the file calls them the
  /// ensemble's own; else the ensemble takes that opponent's place, and draws its moves.
  bool follows_opponent = false;
  /// The length of a game, if the file says.
  std::optional<Rules> rules{};
  /// The page runs the preset `deployed`.
  bool is_from_page = false;
};

/// Tells the formats apart by their contents. Throws an InputError that names the place of a fault.
Record read_record(const std::filesystem::path& path, const FileReader& reader,
                   std::string_view named_columns = {});

// An ensemble's state on disk: as the page keeps it in the browser, or as standoff writes it.

/// The `kind` of standoff's own file.
inline constexpr std::string_view kModelKind = "jokenpo_model";

struct SavedModel {
  bool is_from_page = false;
  Preset preset = Preset::Deployed;
  /// A model keeps the decay with which it was created.
  std::optional<double> decay{};
  ModelState state{};
  /// The rows of markov2 that the file leaves out; they hold the initial counts.
  std::vector<std::size_t> unvisited{};
};

/// Throws an InputError that names the place of a fault.
SavedModel read_saved_model(const std::filesystem::path& path, const FileReader& reader);

}  // namespace standoff::jokenpo
