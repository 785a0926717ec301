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

reports::Origin origin_of(const std::filesystem::path& page, const Invocation& invocation,
                          const reports::PublicNames& names) {
  // A page is made to be shared, so it does not name the folder that it was written to.
  std::vector<std::string> words = invocation.words;
  add_flag(words, "-o", page.filename().string());
  reports::Origin origin{"standoff", invocation.seed, std::string(version())};
  if (invocation.has_guests) return {"", origin.seed, origin.version};
  for (const std::string& word : words) {
    origin.command += ' ' + shell_word(names.in(word));
    origin.hides_bots |= names.in(word) != word;
  }
  return origin;
}

std::string render_page(const reports::Document& result, const std::filesystem::path& name,
                        const Invocation& invocation) {
  // A saved game brings the names of its players with it.
  std::vector<std::string> specs = invocation.words;
  for (const auto& [key, value] : result.data) {
    const auto* const players = std::get_if<Data::Array>(&value.value());
    if (result.kind != "replay" || key != "players" || players == nullptr) continue;
    for (const Data& player : *players) specs.push_back(std::get<std::string>(player.value()));
  }
  const reports::PublicNames names(specs);
  const reports::Document document = for_sharing(result, names);
  const reports::Origin origin = origin_of(name, invocation, names);
  const std::string extension = lower_case(name.extension().string());
  if (extension == ".md") return render_markdown(document, origin);
  if (extension == ".html") return render_html(document, origin);
  const reports::Chart* const chart = first_chart(document);
  if (chart == nullptr)
    throw InputError("-o '{}': this result has no chart; use .html", name.string());
  return render_svg(document.title, *chart, origin);
}

const reports::Table& main_table_of(const reports::Document& document, const std::string& name) {
  if (!document.main_table)
    throw InputError("-o '{}': this result has no table; use .md or .json", name);
  return *document.main_table;
}

void write_csv(const reports::Document& document, OutputFile& file, const Job& job) {
  const reports::Table& table = main_table_of(document, file.path());
  job.begin_stage("Writing");
  const auto lines = static_cast<double>(table.size() + 1);
  double written = 0;
  render_csv(table, job.decimal_mark, [&](std::string_view piece) {
    file.write(piece);
    written += static_cast<double>(std::ranges::count(piece, '\n'));
    job.context.monitor.report(written / lines);
  });
}

}  // namespace

std::string render_file(const Result& result, const std::filesystem::path& name,
                        const Monitor& monitor) {
  const std::string extension = lower_case(name.extension().string());
  if (extension == ".json") return render_json(result.document);
  if (extension == ".html" || extension == ".md" || extension == ".svg")
    return render_page(result.document, name, result.invocation);
  if (extension == ".csv") {
    const reports::Document whole =
        result.with_whole_table ? result.with_whole_table(monitor) : result.document;
    return csv_text(main_table_of(whole, name.string()), result.invocation.decimal_mark);
  }
  throw InputError("'{}': the extension sets the format; use .html, .md, .svg, .json or .csv",
                   name.string());
}

void save(Result& result, Job& job, std::vector<std::string> words) {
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
  result.invocation = {.words = std::move(words),
                       .seed = job.context.seed,
                       .has_guests = job.has_guests(),
                       .decimal_mark = job.decimal_mark,
                       .inputs = job.files.inputs()};
  for (OutputFile& file : job.files.outputs()) {
    if (file.is_page()) file.write(render_page(result.document, file.path(), result.invocation));
  }
  job.context.monitor.check_in();
  job.files.commit();
}

}  // namespace standoff::commands
