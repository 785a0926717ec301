// The one door to the commands, for the terminal and for other front ends.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>

#include "library/commands/arguments.hpp"
#include "reports/document.hpp"
#include "solvers/vocabulary.hpp"

namespace standoff::commands {

/// What a front end, such as the terminal, offers a command.
struct Session {
  /// Hears the progress of the current stage, and may throw to cancel.
  Monitor monitor{};
  /// Hears that a stage such as "Solving" starts, whose progress counts from 0.
  std::function<void(std::string_view)> begin_stage{};
  /// Hears how the stage stands, such as the gap so far.
  std::function<void(std::string_view)> show_status{};
  /// For `human` and for notes: shows text, and reads a line, or nothing at the end of the input.
  std::function<void(std::string_view)> tell{};
  std::function<std::optional<std::string>()> listen{};
};

/// It owns its data, and so outlives the call.
struct Result {
  reports::Document document;
  /// False if a check failed, such as a tolerance or --fail-above.
  bool has_passed = true;
  /// What a screen shows, if that is less than the document.
  std::optional<reports::Document> brief{};
  /// Gives the game in the one of Gambit's formats that the extension names, where it has any.
  std::function<std::string(std::string_view extension)> gambit_text{};
  /// The monitor cancelled the work, and this is the answer so far. No file was written.
  bool is_partial = false;
};

/// In the order of --help. Each has the flags of all games.
std::span<const Command> all_commands();

/// The command with only the flags and examples that apply to a game. Throws an InputError if the
/// command does not apply to it.
Command command_for_game(std::string_view command, std::string_view game);

/// Runs a command, and writes the files that its arguments name. Bad input throws an InputError.
Result run(std::string_view command, const Arguments& arguments, const Session& session);

std::string_view version();

}  // namespace standoff::commands
