// Writes a result to the files of -o, in the formats that their extensions name.
#include <algorithm>

#include "games/common/input_error.hpp"
#include "library/commands/definition.hpp"
#include "reports/render/plain_text.hpp"
#include "reports/sharing.hpp"

namespace standoff::commands {
namespace {

/// Flags go before a `--`, which only arguments follow.
void add_flag(std::vector<std::string>& words, const std::string& flag, const std::string& value) {
  words.insert(std::ranges::find(words, "--"), {flag, value});
}

/// A page shows a control character or a stray byte as \xNN, which a shell reads inside $'...'.
std::string shell_word(const std::string& word) {
  if (reports::printable(word) == word) return arena::quote_word(word);
  return "$'" + reports::printable(replace_all(replace_all(word, "\\", "\\\\"), "'", "\\'")) + "'";
}

reports::Origin origin_of(const OutputFile& page, std::vector<std::string> words,
                          const reports::PublicNames& names, std::uint64_t seed) {
  // A page is made to be shared, so it does not name the folder that it was written to.
  add_flag(words, "-o", std::filesystem::path(page.path()).filename().string());
  reports::Origin origin{"standoff", seed, std::string(version())};
  for (const std::string& word : words) {
    origin.command += ' ' + shell_word(names.in(word));
    origin.hides_bots |= names.in(word) != word;
  }
  return origin;
}

void write_page(const reports::Document& result, OutputFile& file,
                const std::vector<std::string>& words, std::uint64_t seed) {
  // A saved game brings the names of its players with it.
  std::vector<std::string> specs = words;
  for (const auto& [key, value] : result.data) {
    const auto* const players = std::get_if<Data::Array>(&value.value());
    if (result.kind != "replay" || key != "players" || players == nullptr) continue;
    for (const Data& player : *players) specs.push_back(std::get<std::string>(player.value()));
  }
  const reports::PublicNames names(specs);
  const reports::Document document = for_sharing(result, names);
  const reports::Origin origin = origin_of(file, words, names, seed);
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

void write_csv(const reports::Document& document, OutputFile& file, const Job& job) {
  if (!document.main_table) {
    throw InputError("-o '{}': this result has no table; use .md or .json", file.path());
  }
  job.begin_stage("Writing");
  const auto lines = static_cast<double>(document.main_table->size() + 1);
  double written = 0;
  render_csv(*document.main_table, job.decimal_mark, [&](std::string_view piece) {
    file.write(piece);
    written += static_cast<double>(std::ranges::count(piece, '\n'));
    job.context.monitor.report(written / lines);
  });
}

}  // namespace

void save(const Result& result, Job& job, std::vector<std::string> words) {
  if (!job.arguments.has("--seed")) add_flag(words, "--seed", std::to_string(job.context.seed));
  for (OutputFile& file : job.files.outputs()) {
    if (file.is_page()) continue;
    if (job.command.name == "export") {
      add_flag(words, "-o", file.path());  // The page names this file.
    } else if (file.extension() == ".csv") {
      write_csv(result.document, file, job);
    } else {
      file.write(file.extension() == ".json" ? render_json(result.document)
                                             : result.gambit_text(file.extension()));
    }
  }
  for (OutputFile& file : job.files.outputs()) {
    if (file.is_page()) write_page(result.document, file, words, job.context.seed);
  }
  job.context.monitor.check_in();
  job.files.commit();
}

}  // namespace standoff::commands
