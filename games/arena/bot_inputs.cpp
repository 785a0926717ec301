#include "games/arena/bot_inputs.hpp"

#include <algorithm>

#include "games/common/files.hpp"
#include "games/common/input_error.hpp"

namespace standoff::arena {
namespace {

auto stamp_of(const std::filesystem::path& file) {
  std::error_code missing;
  return std::pair(file_size(file, missing), last_write_time(file, missing));
}

bool is_named_as_log(const std::filesystem::path& file) {
  return file.extension() == ".log" || file.stem().extension() == ".log";
}

bool is_binary(const std::filesystem::path& file) {
  return start_of_file(file, 4096).find('\0') != std::string::npos;
}

}  // namespace

BotInputs::BotInputs(std::span<const Entrant> entrants,
                     std::span<const std::filesystem::path> journals)
    : journals_(journals.begin(), journals.end()) {
  for (const Entrant& entrant : entrants) {
    if (entrant.time_limits.empty()) continue;
    if (!record_) record_ = {entrant.time_limits, {}};
    if (entrant.command.empty() || !commands_.insert(entrant.command).second) continue;
    for (const auto& [file, role] : files_of_bot(entrant.command)) {
      if (is_journal(file) || is_named_as_log(file) ||
          !watched_.try_emplace(file, role, stamp_of(file)).second)
        continue;
      record_->files[file] = digest_of_file(file);
    }
  }
}

bool BotInputs::is_journal(const std::filesystem::path& file) const {
  return std::ranges::any_of(journals_, [&](const std::filesystem::path& journal) {
    std::error_code missing;
    return equivalent(file, journal, missing);
  });
}

std::optional<std::string> BotInputs::difference_from(const RecordedInputs& earlier,
                                                      const std::set<std::string>& logs) const {
  const RecordedInputs now = record_.value_or(RecordedInputs{});
  if (now.time_limits != earlier.time_limits) {
    return fmt::format("its bots had {}, not {}", earlier.time_limits, now.time_limits);
  }
  for (const auto& [file, contents] : earlier.files) {
    if (logs.contains(file) || !now.files.contains(file)) continue;
    if (now.files.at(file) != contents) return fmt::format("'{}' has changed since", file);
  }
  for (const auto& [file, contents] : earlier.files) {
    if (!logs.contains(file) && !now.files.contains(file))
      return fmt::format("'{}' has gone since", file);
  }
  // A file that is only mentioned, or that lies among logs, is one that the bot made.
  std::set<std::filesystem::path> log_folders;
  for (const std::filesystem::path log : logs) log_folders.insert(log.parent_path());
  log_folders.erase("");
  for (const auto& [file, watched] : watched_) {
    if (watched.role == FileRole::Mentioned || logs.contains(file) || earlier.files.contains(file))
      continue;
    if (watched.role == FileRole::Code ||
        !log_folders.contains(std::filesystem::path(file).parent_path())) {
      return fmt::format("'{}' has appeared since", file);
    }
  }
  return std::nullopt;
}

std::vector<std::string> BotInputs::digests_of_words() const {
  std::vector<std::string> digests;
  for (const std::vector<std::string>& command : commands_) {
    for (const std::string& word : command) {
      std::error_code error;
      if (std::filesystem::is_regular_file(word, error)) digests.push_back(digest_of_file(word));
    }
  }
  return digests;
}

std::vector<std::string> BotInputs::take_new_logs() {
  std::vector<std::string> written;
  for (auto& [file, watched] : watched_) {
    const Stamp now = stamp_of(file);
    if (logs_.contains(file) || now == watched.stamp) continue;
    const bool is_same = record_ && digest_of_file(file) == record_->files.at(file);
    if (is_same) {
      watched.stamp = now;
    } else if (watched.role == FileRole::Code ||
               (watched.role == FileRole::Named && is_binary(file))) {
      throw InputError("'{}' changed during the run; put it back to resume, or use a new journal",
                       file);
    } else {
      written.push_back(file);
    }
  }
  for (const std::vector<std::string>& command : commands_) {
    for (const std::filesystem::path& file : files_under(command)) {
      if (!watched_.contains(file) && !logs_.contains(file) && !is_journal(file))
        written.push_back(file);
    }
  }
  logs_.insert(written.begin(), written.end());
  return written;
}

}  // namespace standoff::arena
