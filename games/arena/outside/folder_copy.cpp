#include "games/arena/outside/folder_copy.hpp"

#include <unistd.h>

#include <algorithm>
#include <deque>

#include "games/common/files.hpp"
#include "games/common/text.hpp"

namespace standoff::arena {
namespace {

namespace fs = std::filesystem;

// A copy is made for every match, so it must cost less than a few moves.
constexpr std::size_t kMostCopies = 500;
constexpr std::uintmax_t kMostCopiedBytes = 16'000'000;
constexpr std::size_t kMostLinksBeside = 2000;

bool is_program(const fs::path& file) {
  const std::string start = access(file.c_str(), X_OK) == 0 ? start_of_file(file, 4) : "";
  return start.starts_with("#!") || start.ends_with("ELF");
}

}  // namespace

FolderPlan::FolderPlan(std::span<const std::string> command) : command_(joined(command, " ")) {
  link_surroundings();
  copy_contents();
}

bool FolderPlan::is_named(const fs::path& path) const {
  return command_.find(path.filename().string()) != std::string::npos;
}

std::vector<fs::path> FolderPlan::entries_of(const fs::path& folder) const {
  std::error_code unreadable;
  std::vector<fs::path> entries(fs::directory_iterator(folder, unreadable), {});
  std::ranges::sort(entries);
  std::ranges::stable_partition(entries, [&](const fs::path& entry) { return is_named(entry); });
  return entries;
}

void FolderPlan::link_surroundings() {
  for (fs::path own = current_; own.has_relative_path(); own = own.parent_path()) {
    std::vector<fs::path> beside = entries_of(own.parent_path());
    std::erase(beside, own);
    std::ranges::stable_partition(beside, [&](const fs::path& entry) {
      std::error_code error;
      return is_named(entry) || is_directory(entry, error);
    });
    beside.resize(std::min(beside.size(), kMostLinksBeside));
    for (fs::path& entry : beside) steps_.emplace_back(std::move(entry), Step::Link);
  }
}

void FolderPlan::copy_contents() {
  std::size_t planned = 0;
  std::uintmax_t bytes = 0;
  for (std::deque folders{current_}; !folders.empty();) {
    const fs::path folder = std::move(folders.front());
    folders.pop_front();
    const std::vector<fs::path> entries = entries_of(folder);
    if (folder != current_) {
      const bool fits = is_named(folder) || planned + entries.size() <= kMostCopies;
      steps_.emplace_back(folder, fits ? Step::MakeFolder : Step::Link);
      if (!fits) continue;
    }
    for (const fs::path& entry : entries) {
      std::error_code error;
      const fs::file_status status = symlink_status(entry, error);
      if (is_directory(status) && entry.filename() != ".git") {
        folders.insert(is_named(entry) ? folders.begin() : folders.end(), entry);
        continue;
      }
      // A program is no state, and may not be allowed to run from the temporary folder.
      const bool is_copied = is_regular_file(status) && access(entry.c_str(), R_OK) == 0 &&
                             !is_program(entry) && ++planned <= kMostCopies &&
                             file_size(entry, error) <= kMostCopiedBytes - bytes;
      if (is_copied) bytes += file_size(entry, error);
      steps_.emplace_back(entry, is_copied ? Step::Copy : Step::Link);
    }
  }
}

fs::path FolderPlan::build_in(const fs::path& root) const {
  fs::path own = root / current_.relative_path();
  create_directories(own);
  for (const auto& [original, step] : steps_) {
    const fs::path place = root / original.relative_path();
    std::error_code error;
    if (step == Step::MakeFolder) create_directory(place, error);
    if (step == Step::Link) create_symlink(original, place, error);
    if (step == Step::Copy) copy_file(original, place, error);
    if (error && error != std::errc::no_such_file_or_directory) {
      throw std::system_error(error,
                              "cannot copy the current folder for a bot to " + root.string());
    }
  }
  return own;
}

}  // namespace standoff::arena
