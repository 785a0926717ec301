// A stand-in for the current folder, so that a bot which keeps its state in files starts each match
// afresh and still finds everything under its usual relative path.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "games/common/handles.hpp"

namespace standoff::arena {

/// What the current folder holds, listed once for all its copies. Small files and folders are
/// copied, those that the command names first. The rest, and what lies above, are linked.
class FolderPlan {
 public:
  explicit FolderPlan(std::span<const std::string> command);

  /// Returns the place of the current folder under `root`.
  [[nodiscard]] std::filesystem::path build_in(const std::filesystem::path& root) const;

 private:
  enum class Step : std::uint8_t { Copy, Link, MakeFolder };

  void link_surroundings();
  void copy_contents();
  [[nodiscard]] std::vector<std::filesystem::path> entries_of(
      const std::filesystem::path& folder) const;
  [[nodiscard]] bool is_named(const std::filesystem::path& path) const;

  std::string command_;
  std::filesystem::path current_ = std::filesystem::current_path();
  /// Each folder comes before its contents.
  std::vector<std::pair<std::filesystem::path, Step>> steps_;
};

class FolderCopy {
 public:
  explicit FolderCopy(const FolderPlan& plan)
      : root_(std::filesystem::temp_directory_path()), path_(plan.build_in(root_.path())) {}

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  TemporaryFolder root_;
  std::filesystem::path path_;
};

}  // namespace standoff::arena
