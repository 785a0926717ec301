// A file to which each finished unit of a run is appended, so that the run can be resumed, or split
// over machines and joined. See docs/formats.md.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <mutex>
#include <span>
#include <string>
#include <system_error>
#include <vector>

#include "games/arena/bot_inputs.hpp"
#include "games/arena/tally.hpp"
#include "games/common/handles.hpp"

namespace standoff::arena {

/// The result of a part of a run that depends on no other: a match, or an elimination tournament.
struct Unit {
  /// One for each player.
  std::vector<Tally> tallies;
  /// In an elimination tournament, each player's points in each round that it played.
  std::vector<std::vector<std::uint64_t>> rounds{};
  /// The same for payoffs, if they and not the points decided the places.
  std::vector<std::vector<double>> round_payoffs{};
};

/// Named settings that decide a run's results. A journal is continued only if all agree.
using RunIdentity = std::map<std::string, std::string>;

/// How an identity names a game or an agent that was read from files.
std::string with_version(const std::string& spec, const std::string& version);

class Journal {
 public:
  /// Reads all `paths`, and appends to the first, which is created if need be. Throws an
  /// InputError if a file is not a journal of this run, or another process is writing to the first.
  Journal(std::span<const std::filesystem::path> paths, RunIdentity identity, BotInputs inputs);

  /// By index. A unit that was recorded twice is here once.
  [[nodiscard]] const std::map<std::uint64_t, Unit>& earlier_units() const { return units_; }

  /// Safe on several threads.
  void append(std::uint64_t index, const Unit& unit);

 private:
  struct Contents {
    /// Of the whole lines: a killed writer may have left part of one more.
    std::size_t length = 0;
    bool has_units = false;
    std::vector<RecordedInputs> inputs{};
  };

  Contents load(const std::filesystem::path& path);
  void write_line(const std::string& line);

  RunIdentity identity_;
  BotInputs inputs_;
  /// The files that the bots were seen to write, in any of the journals.
  std::set<std::string> logs_;
  /// Whether the first journal has no record of the inputs yet.
  bool lacks_inputs_ = false;
  std::filesystem::path path_;
  Descriptor file_;
  /// After the first, nothing more is written.
  std::error_code write_error_;
  std::map<std::uint64_t, Unit> units_;
  std::mutex mutex_;
};

/// The number of games in a match of a journal whose header has no record of its bots' inputs, as
/// the first release wrote them. Such a run was begun under that release's defaults.
std::optional<std::uint64_t> games_of_early_journal(std::span<const std::filesystem::path> paths);

}  // namespace standoff::arena
