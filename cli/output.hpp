// Where a command's document goes: the screen, and the files of -o.
#pragma once

#include <deque>
#include <span>
#include <string>
#include <vector>

#include "cli/atomic_file.hpp"
#include "cli/command.hpp"
#include "reports/render/render.hpp"

namespace standoff::cli {

class Output {
 public:
  /// --json, -o and --decimal-comma.
  static std::vector<Parameter> parameters(std::string file_help =
                                               "also write a .md, .json or "
                                               ".csv file; repeatable");

  /// Opens the files, which must have one of `extensions`.
  explicit Output(const Arguments& arguments,
                  const std::vector<std::string>& extensions = {".md", ".json", ".csv"});

  [[nodiscard]] std::deque<AtomicFile>& files() { return files_; }
  [[nodiscard]] bool writes(std::string_view extension) const;
  [[nodiscard]] reports::DecimalMark decimal_mark() const { return decimal_mark_; }

  /// Throws an InputError if a file would replace one of these.
  void protect(const std::vector<std::filesystem::path>& inputs) const;

  /// Throws an InputError if a CSV file of so many rows would not fit its disk.
  void require_space_for_rows(double rows, double bytes_per_row) const;

  /// Writes every file, then shows the document.
  /// `other_format` gives the contents of a file that no renderer knows.
  void deliver(const reports::Document& document,
               const std::function<std::string()>& other_format = {});
  /// Only on standard output.
  void show(const reports::Document& document) const;

 private:
  void write_csv(const reports::Document& document, const AtomicFile& file) const;

  bool json_;
  reports::DecimalMark decimal_mark_;
  std::deque<AtomicFile> files_;
};

}  // namespace standoff::cli
