// The one door to the commands, for the terminal and for other front ends.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>

#include "games/common/files.hpp"
#include "library/commands/arguments.hpp"
#include "reports/document.hpp"
#include "reports/render/render.hpp"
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

  /// Games, bots and files that the arguments may name. It may be null.
  std::shared_ptr<const Guests> guests{};
  /// An output whose name is a key here goes to that text, and to no file. It may be null.
  std::map<std::string, std::string>* kept_outputs = nullptr;
  /// Whether the result may be shown as a page later, though no page is written now.
  bool keeps_charts = false;
};

/// What reproduces a result.
struct Invocation {
  /// After the program's name, with the seed.
  std::vector<std::string> words{};
  std::uint64_t seed = 1;
  /// The command line cannot name a guest.
  bool has_guests = false;
  reports::DecimalMark decimal_mark = reports::DecimalMark::Point;
  /// The files that were read, which no output may replace.
  std::vector<std::filesystem::path> inputs{};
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
  Invocation invocation{};

  // These two may solve the game again. Neither is safe on several threads.

  /// For a solved game with states or keys: a seat's probabilities at one, by name. The place is
  /// written as for --state or --key. Without a seat it is the one that those flags would take.
  std::function<Data(std::optional<Player> seat, const std::string& place, const Monitor&)>
      strategy_at{};
  /// Where the document leaves out a large main table that no file was to get: one that has it.
  std::function<reports::Document(const Monitor&)> with_whole_table{};
};

/// What -o would have written to a file of this name, for any command but `export`.
std::string render_file(const Result& result, const std::filesystem::path& name,
                        const Monitor& monitor);

/// In the order of --help. Each has the flags of all games.
std::span<const Command> all_commands();

/// The command with only the flags and examples that apply to a game. Throws an InputError if the
/// command does not apply to it.
Command command_for_game(std::string_view command, std::string_view game);

/// Runs a command, and writes the files that its arguments name. Bad input throws an InputError.
Result run(std::string_view command, const Arguments& arguments, const Session& session);

std::string_view version();

}  // namespace standoff::commands
