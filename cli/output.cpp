#include "cli/output.hpp"

#include <algorithm>
#include <array>

#include "cli/common_flags.hpp"
#include "cli/progress_bar.hpp"
#include "cli/streams.hpp"
#include "games/arena/agent_spec.hpp"
#include "games/common/input_error.hpp"
#include "games/common/text.hpp"
#include "reports/render/plain_text.hpp"
#include "reports/survey_report.hpp"

namespace standoff::cli {

namespace {

constexpr std::array<std::string_view, 3> kPageExtensions{".html", ".md", ".svg"};

bool is_page(const AtomicFile& file) {
  return std::ranges::count(kPageExtensions, file.extension()) > 0;
}

/// Flags go before a `--`, which only arguments follow.
void add_flag(std::vector<std::string>& words, const std::string& flag, const std::string& value) {
  words.insert(std::ranges::find(words, "--"), {flag, value});
}

/// A page shows a control character or a stray byte as \xNN, which a shell reads inside $'...'.
std::string shell_word(const std::string& word) {
  if (reports::printable(word) == word) return arena::quote_word(word);
  return "$'" + reports::printable(replace_all(replace_all(word, "\\", "\\\\"), "'", "\\'")) + "'";
}

}  // namespace

std::vector<Parameter> Output::parameters(std::string file_help) {
  return {{"--output", "FILE", std::move(file_help), Parameter::Count::Any, "-o"},
          {"--json", "", "print one JSON object instead of the screen"},
          {"--decimal-comma", "", "CSV has decimal commas, and semicolons between cells"}};
}

Output::Output(const Arguments& arguments, std::vector<std::string> extensions)
    : invocation_(arguments.invocation()),
      seed_(read_seed(arguments)),
      json_(arguments.has("--json")),
      decimal_mark_(arguments.has("--decimal-comma") ? reports::DecimalMark::Comma
                                                     : reports::DecimalMark::Point) {
  if (!arguments.has("--seed")) add_flag(invocation_.words, "--seed", std::to_string(seed_));
  extensions.insert(extensions.end(), kPageExtensions.begin(), kPageExtensions.end());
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

bool Output::writes_a_page() const {
  return std::ranges::any_of(files_, is_page);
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
  write(document, other_format);
  show(document);
}

void Output::deliver_briefly(const reports::Document& document) {
  write(document, {});
  std::vector<std::string> paths;
  for (const AtomicFile& file : files_) paths.push_back(file.path());
  show(json_ ? document : report_in_brief(document, paths));
}

void Output::deliver_export(
    const TableRenderer& render_table,
    const std::function<reports::Document(std::span<const reports::WrittenFile>)>& describe) {
  std::vector<reports::WrittenFile> written;
  for (const AtomicFile& file : files_) {
    if (is_page(file)) continue;
    add_flag(invocation_.words, "-o", file.path());  // The page names this file.
    if (!render_table) continue;
    const std::string text = render_table(file);
    file.write(text);
    written.push_back({file.path(), text.size()});
  }
  const reports::Document document = describe(written);
  for (const AtomicFile& file : files_) {
    if (is_page(file)) write_page(document, file);
  }
  for (AtomicFile& file : files_) {
    if (is_page(file) || render_table) file.commit();
  }
  show(document);
}

void Output::write(const reports::Document& document,
                   const std::function<std::string()>& other_format) {
  for (const AtomicFile& file : files_) {
    if (is_page(file)) {
      write_page(document, file);
    } else if (file.extension() == ".csv") {
      write_csv(document, file);
    } else {
      file.write(file.extension() == ".json" ? render_json(document) : other_format());
    }
  }
  for (AtomicFile& file : files_) file.commit();
}

reports::Origin Output::origin_of(const AtomicFile& page, const reports::PublicNames& names) const {
  std::vector<std::string> words = invocation_.words;
  // A page is made to be shared, so it does not name the folder that it was written to.
  add_flag(words, "-o", std::filesystem::path(page.path()).filename().string());
  reports::Origin origin{"standoff", seed_, invocation_.version};
  for (const std::string& word : words) {
    origin.command += ' ' + shell_word(names.in(word));
    origin.hides_bots |= names.in(word) != word;
  }
  return origin;
}

void Output::write_page(const reports::Document& result, const AtomicFile& file) const {
  // A saved game brings the names of its players with it.
  std::vector<std::string> specs = invocation_.words;
  for (const auto& [key, value] : result.data) {
    const auto* const players = std::get_if<reports::Data::Array>(&value.value());
    if (result.kind != "replay" || key != "players" || players == nullptr) continue;
    for (const reports::Data& player : *players)
      specs.push_back(std::get<std::string>(player.value()));
  }
  const reports::PublicNames names(specs);
  const reports::Document document = for_sharing(result, names);
  const reports::Origin origin = origin_of(file, names);
  if (file.extension() != ".svg") {
    file.write((file.extension() == ".md" ? reports::render_markdown : reports::render_html)(
        document, origin));
    return;
  }
  const reports::Chart* const chart = first_chart(document);
  if (chart == nullptr)
    throw InputError("-o '{}': this result has no chart; use .html", file.path());
  file.write(render_svg(document.title, *chart, origin));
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
