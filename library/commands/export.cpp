#include "games/common/input_error.hpp"
#include "library/commands/definition.hpp"

namespace standoff::commands {
namespace {

std::vector<std::string> export_formats(const Job& job) {
  const std::string form = job.choice("--as");
  if (form == "stdio") return {".cpp", ".py", ".js", ".ts"};
  if (form == "jsonl") return {".py", ".js"};
  if (form == "player") return {".hpp"};
  return {".hpp", ".py", ".js", ".ts", ".json", ".csv"};
}

/// Writes no table unless it is within its limit.
Result run_export(Job& job) {
  if (job.files.outputs().empty())
    throw InputError("export needs a file to write, as in -o table.py");
  const std::unique_ptr<Analyses> analyses =
      open_game(job.arguments.all("GAME").front(), job, "Shrinking");
  const Exported exported = analyses->export_table(job.choice("--as"));
  std::vector<reports::WrittenFile> written;
  for (OutputFile& file : job.files.outputs()) {
    if (file.is_page() || !exported.render) continue;
    const std::string text = exported.render(file);
    file.write(text);
    written.push_back({.path = file.path(), .bytes = text.size()});
  }
  return {.document = exported.describe(written), .has_passed = exported.render != nullptr};
}

}  // namespace

Definition define_export() {
  return {.command = {"export",
                      "Write a small probability table for a bot, with its exploitability",
                      {game_parameter(), seat_parameter()},
                      {}},
          .shared = join({output_parameters("the table as .hpp, .py, .js, .ts, .json or .csv, or a "
                                            "report on it as .html or .md; repeatable"),
                          run_parameters()}),
          .run = run_export,
          .formats = export_formats};
}

}  // namespace standoff::commands
