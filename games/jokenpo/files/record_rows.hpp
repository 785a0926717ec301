// The readers of each format of recorded play, which `read_record` chooses between.
#pragma once

#include <optional>

#include "games/common/json_field.hpp"
#include "games/jokenpo/files/record.hpp"
#include "games/jokenpo/rules.hpp"

namespace standoff::jokenpo {

/// Any time, count or length in a signal.
inline constexpr Range<double> kSignalRange{0, 1e12};
inline constexpr Range<std::int64_t> kRoundNumbers{0, 1'000'000'000'000};

struct RecordRow {
  /// For messages.
  std::string place;
  std::string game = "1";
  std::optional<std::int64_t> number{};
  RecordedRound round{};
  bool is_against_ensemble = true;
};

/// Spells a small whole number one way, since programs write 1 as 1.0.
std::string game_name_of(std::string_view text);

std::vector<RecordRow> read_csv_rows(std::string_view text, const std::string& file,
                                     std::string_view named_columns);

/// One JSON object on each line.
std::vector<RecordRow> read_trace_lines(std::string_view text, const std::string& file);

/// A list of rounds, an object that has one, or the page's saved state.
std::vector<RecordRow> read_json_rows(const JsonField& root);

/// As traces and outside bots write them. What is left out keeps its default.
Signals read_signals(const JsonField& node);

// Moves in a user's JSON, named in either language. Every fault throws an InputError.

Move move_in(const JsonField& field);

/// An object with a number for each move. Given `missing`, a move may be left out.
PerMove per_move_in(const JsonField& field, Range<double> range,
                    std::optional<double> missing = {});

}  // namespace standoff::jokenpo
