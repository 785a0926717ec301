#include "cli/output.hpp"

#include <algorithm>

#include "cli/progress_bar.hpp"
#include "cli/streams.hpp"
#include "games/common/input_error.hpp"

namespace standoff::cli {

std::vector<Parameter> Output::parameters(std::string file_help) {
  return {{"--output", "FILE", std::move(file_help), Parameter::Count::Any, "-o"},
          {"--json", "", "print one JSON object instead of the screen"},
          {"--decimal-comma", "", "CSV has decimal commas, and semicolons between cells"}};
}

Output::Output(const Arguments& arguments, const std::vector<std::string>& extensions)
    : json_(arguments.has("--json")),
      decimal_mark_(arguments.has("--decimal-comma") ? reports::DecimalMark::Comma
                                                     : reports::DecimalMark::Point) {
  for (const std::string& path : arguments.all("--output")) {
    const std::string extension = lower_case(std::filesystem::path(path).extension().string());
    if (std::ranges::find(extensions, extension) == extensions.end()) {
      throw InputError("-o '{}': the extension sets the format; use {}", path,
                       list_words(extensions, "or"));
    }
    const AtomicFile& file = files_.emplace_back(path);
    if (std::ranges::count(files_, file.target(), &AtomicFile::target) > 1) {
      throw InputError("-o '{}' is given twice; keep one", path);
    }
  }
}

bool Output::writes(std::string_view extension) const {
  return std::ranges::find(files_, extension, &AtomicFile::extension) != files_.end();
}

void Output::protect(const std::vector<std::filesystem::path>& inputs) const {
  for (const AtomicFile& file : files_) file.require_apart_from(inputs);
}

void Output::require_space_for_rows(double rows, double bytes_per_row) const {
  for (const AtomicFile& file : files_) {
    if (file.extension() == ".csv") file.require_space(rows * bytes_per_row);
  }
}

void Output::deliver(const reports::Document& document,
                     const std::function<std::string()>& other_format) {
  for (const AtomicFile& file : files_) {
    const std::string extension = file.extension();
    if (extension == ".csv") {
      write_csv(document, file);
    } else if (extension == ".md") {
      file.write(render_markdown(document));
    } else {
      file.write(extension == ".json" ? render_json(document) : other_format());
    }
  }
  for (AtomicFile& file : files_) file.commit();
  show(document);
}

void Output::show(const reports::Document& document) const {
  print(json_ ? render_json(document) : render_terminal(document, terminal_style()));
}

void Output::write_csv(const reports::Document& document, const AtomicFile& file) const {
  if (!document.main_table) {
    throw InputError("-o '{}': this result has no table; use .md or .json", file.path());
  }
  ProgressBar bar("Writing");
  const Monitor monitor = bar.monitor();
  const auto lines = static_cast<double>(document.main_table->size() + 1);
  double written = 0;
  render_csv(*document.main_table, decimal_mark_, [&](std::string_view piece) {
    file.write(piece);
    written += static_cast<double>(std::ranges::count(piece, '\n'));
    monitor.report(written / lines);
  });
}

}  // namespace standoff::cli
