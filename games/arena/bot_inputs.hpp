// What outside bots bring to a run besides their commands, so that a journal never joins the
// results of two versions of a bot.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "games/arena/agent.hpp"
#include "games/arena/outside/bot_files.hpp"

namespace standoff::arena {

/// As a journal stores them.
struct RecordedInputs {
  std::string time_limits;
  /// A digest of each file's contents, by path.
  std::map<std::string, std::string> files;
};

class BotInputs {
 public:
  /// Reads every file of every bot, but for `journals`.
  BotInputs(std::span<const Entrant> entrants, std::span<const std::filesystem::path> journals);

  /// Empty if there is no outside bot.
  [[nodiscard]] const std::optional<RecordedInputs>& record() const { return record_; }

  /// How these inputs differ from earlier ones, in words. The `logs` do not count.
  [[nodiscard]] std::optional<std::string> difference_from(const RecordedInputs& earlier,
                                                           const std::set<std::string>& logs) const;

  /// Of each word of the commands that is a file, the system's programs included.
  [[nodiscard]] std::vector<std::string> digests_of_words() const;

  /// The files that have been written since the last call, and so are the bots' own. Throws an
  /// InputError if code, or binary data that a command names, has changed.
  std::vector<std::string> take_new_logs();

 private:
  /// Its size and time, which change whenever it is written.
  using Stamp = std::pair<std::uintmax_t, std::filesystem::file_time_type>;
  struct Watched {
    FileRole role;
    Stamp stamp;
  };

  [[nodiscard]] bool is_journal(const std::filesystem::path& file) const;

  std::set<std::vector<std::string>> commands_;
  std::vector<std::filesystem::path> journals_;
  std::map<std::string, Watched> watched_;
  std::set<std::string> logs_;
  std::optional<RecordedInputs> record_;
};

}  // namespace standoff::arena
