// A file that appears whole or not at all.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace standoff::cli {

/// Until `commit`, what is written has no name, so even a killed process leaves nothing behind and
/// an earlier file stays as it was. Where the file system cannot do that, a hidden file stands in.
///
/// An earlier file keeps its owner, group and permissions. Where a new file cannot be given those,
/// `commit` copies the finished text into the earlier file.
class AtomicFile {
 public:
  /// Throws an InputError if the path cannot be written, before any work is spent on it.
  explicit AtomicFile(std::string path);
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;
  ~AtomicFile();

  /// As the user typed it.
  [[nodiscard]] const std::string& path() const { return path_; }
  /// With symbolic links followed.
  [[nodiscard]] const std::filesystem::path& target() const { return target_; }
  /// In lower case, with its dot.
  [[nodiscard]] std::string extension() const;

  /// Throws an InputError if this would replace one of the inputs, which need not exist yet.
  void require_apart_from(const std::vector<std::filesystem::path>& inputs) const;
  /// Throws an InputError if the disk has no room for so much.
  void require_space(double bytes) const;
  void write(std::string_view text) const;
  void commit();

 private:
  void overwrite() const;
  [[noreturn]] void fail() const;

  std::string path_;
  std::filesystem::path target_;
  std::filesystem::path stand_in_;
  int descriptor_ = -1;
  bool stand_in_exists_ = false;
  bool overwrites_ = false;
};

}  // namespace standoff::cli
