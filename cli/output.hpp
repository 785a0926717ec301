// Where a command's document goes: the screen, and the files of -o.
#pragma once

#include <deque>
#include <span>
#include <string>
#include <vector>

#include "cli/atomic_file.hpp"
#include "cli/command.hpp"
#include "reports/render/render.hpp"
#include "reports/sharing.hpp"
#include "reports/written_file.hpp"

namespace standoff::cli {

inline constexpr std::string_view kSolutionFileHelp =
    "also write a .html, .md, .json or .csv file, the first chart as .svg, or the matrix game as "
    ".nfg; repeatable";

class Output {
 public:
  /// --json, -o and --decimal-comma.
  static std::vector<Parameter> parameters(
      std::string file_help =
          "also write a .html, .md, .json or .csv file, or the first chart as .svg; repeatable");

  /// Opens the files. Besides .html, .md and .svg they may have one of `extensions`.
  explicit Output(const Arguments& arguments,
                  std::vector<std::string> extensions = {".json", ".csv"});

  [[nodiscard]] std::deque<AtomicFile>& files() { return files_; }
  [[nodiscard]] bool writes(std::string_view extension) const;
  /// Whether a file is to be read by people, and so has charts.
  [[nodiscard]] bool writes_a_page() const;
  [[nodiscard]] reports::DecimalMark decimal_mark() const { return decimal_mark_; }

  /// Throws an InputError if a file would replace one of these.
  void protect(const std::vector<std::filesystem::path>& inputs) const;

  /// Throws an InputError if a CSV file of so many rows would not fit its disk.
  void require_space_for_rows(double rows, double bytes_per_row) const;

  /// Writes every file, then shows the document.
  /// `other_format` gives the contents of a file that no renderer knows.
  void deliver(const reports::Document& document,
               const std::function<std::string()>& other_format = {});
  /// The same, but without --json the screen has only the finding and the files' names.
  void deliver_briefly(const reports::Document& document);

  using TableRenderer = std::function<std::string(const AtomicFile&)>;

  /// For `export`, where `render_table` gives the contents of every file that is not a page.
  /// Without it, no such file is written.
  void deliver_export(
      const TableRenderer& render_table,
      const std::function<reports::Document(std::span<const reports::WrittenFile>)>& describe);

 private:
  void write(const reports::Document& document, const std::function<std::string()>& other_format);
  void show(const reports::Document& document) const;
  [[nodiscard]] reports::Origin origin_of(const AtomicFile& page,
                                          const reports::PublicNames& names) const;
  void write_page(const reports::Document& result, const AtomicFile& file) const;
  void write_csv(const reports::Document& document, const AtomicFile& file) const;

  Arguments::Invocation invocation_;
  std::uint64_t seed_;
  bool json_;
  reports::DecimalMark decimal_mark_;
  std::deque<AtomicFile> files_;
};

}  // namespace standoff::cli
