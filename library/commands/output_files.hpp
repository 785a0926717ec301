// Files that appear whole or not at all, and never in place of an input.
#pragma once

#include <deque>
#include <filesystem>
#include <mutex>
#include <set>
#include <string>
#include <vector>

#include "library/commands/arguments.hpp"

namespace standoff::commands {

/// Until `commit`, what is written has no name, so even a killed process leaves nothing behind and
/// an earlier file stays as it was. Where the file system cannot do that, a hidden file stands in.
///
/// An earlier file keeps its owner, group and permissions. Where a new file cannot be given those,
/// `commit` copies the finished text into the earlier file.
class OutputFile {
 public:
  /// Throws an InputError if the path cannot be written, before any work is spent on it.
  explicit OutputFile(std::string path);
  /// Writes to a text in memory, and to no file.
  OutputFile(std::string name, std::string& kept)
      : path_(std::move(name)), target_(path_), kept_(&kept) {}
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  /// As the user typed it.
  [[nodiscard]] const std::string& path() const { return path_; }
  /// With symbolic links followed.
  [[nodiscard]] const std::filesystem::path& target() const { return target_; }
  /// In lower case, with its dot.
  [[nodiscard]] std::string extension() const;

  /// Whether it is for people to read, and so has charts.
  [[nodiscard]] bool is_page() const;
  /// Throws an InputError if the disk has no room for so much.
  void require_space(double bytes) const;
  void write(std::string_view text);
  /// Does nothing if nothing was written.
  void commit();

 private:
  void overwrite() const;
  [[noreturn]] void fail() const;

  std::string path_;
  std::filesystem::path target_;
  std::string* kept_ = nullptr;
  std::filesystem::path stand_in_;
  int descriptor_ = -1;
  bool stand_in_exists_ = false;
  bool overwrites_ = false;
  bool has_text_ = false;
};

/// Writes all of `text`, or throws std::system_error that names `what`. `check_in` may throw to
/// stop.
void write_all(int descriptor, std::string_view text, std::string_view what,
               void (*check_in)() = nullptr);

/// The files of one command. It hears of every input and every output, in any order, and throws an
/// InputError as soon as one file is both.
class Files {
 public:
  /// Safe on several threads. The file need not exist yet.
  void add_input(const std::filesystem::path& path);

  /// Opens those of -o. Besides .html, .md and .svg they may have one of `extensions`. For `kept`
  /// see Session.
  void open_outputs(const Arguments& arguments, std::vector<std::string> extensions,
                    std::map<std::string, std::string>* kept);
  [[nodiscard]] std::vector<std::filesystem::path> inputs() const {
    return {inputs_.begin(), inputs_.end()};
  }
  [[nodiscard]] std::deque<OutputFile>& outputs() { return outputs_; }
  [[nodiscard]] bool writes(std::string_view extension) const;
  [[nodiscard]] bool writes_a_page() const;

  /// Opens the file that a flag of its own names; null if it is not given. Without `extensions`
  /// any will do.
  OutputFile* open_side_file(const Arguments& arguments, std::string_view flag,
                             const std::vector<std::string>& extensions = {});

  /// Gives all that were written their names.
  void commit();

 private:
  void refuse_if_read(const OutputFile& file) const;

  std::mutex mutex_;
  std::set<std::filesystem::path> inputs_;
  std::deque<OutputFile> outputs_;
  std::deque<OutputFile> side_files_;
};

}  // namespace standoff::commands
