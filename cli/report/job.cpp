#include "cli/report/job.hpp"

#include "games/common/input_error.hpp"

namespace standoff::cli {

Command game_report_command(std::vector<Parameter> own_flags, std::vector<std::string> examples,
                            Reporter reporter) {
  return {
      "report", "Write the full analysis of a game, or a bot's scorecard, as a page to share",
      join(
          {{game_parameter(),
            {"--agent", "AGENT", "write this agent's scorecard instead"},
            {"--against", "AGENT", "with --agent, an opponent; repeatable (default: all baselines)",
             Parameter::Count::Any},
            {"--effort", "X", "multiply the games played and the work of searching (default 1)"},
            seat_parameter()},
           std::move(own_flags),
           host_parameters(),
           Output::parameters("the report as .html or .md, its numbers as .json or .csv, or its "
                              "first chart as .svg; repeatable"),
           run_parameters()}),
      std::move(examples),
      [reporter](const Arguments& arguments) { return run_report(arguments, reporter); }};
}

ExitStatus run_report(const Arguments& arguments, Reporter reporter) {
  if (arguments.has("--against") && !arguments.has("--agent")) {
    throw InputError("--against belongs to --agent AGENT; add that");
  }
  for (const char* flag : {"--state", "--fields"}) {
    if (arguments.has(flag) && (arguments.has("--agent") || !arguments.has("GAME"))) {
      throw InputError("{} is for the maps of one GAME, without --agent; leave it out", flag);
    }
  }
  static_cast<void>(read_seat(arguments));  // Not every game has sides, but a bad one is an error.
  Output output(arguments);
  if (output.files().empty() && !arguments.has("--json")) {
    throw InputError("report needs a file to write, as in -o report.html");
  }
  ProgressBar bar("Analysing");
  reporter({arguments, arguments.text("GAME").value_or(""), output, read_host(arguments, bar),
            arguments.real("--effort", {1e-4, 100}).value_or(1), [&](reports::Document document) {
              bar.clear();
              document.data.insert(document.data.begin(),
                                   {{"finding", document.finding}, {"seed", read_seed(arguments)}});
              output.deliver_briefly(document);
            }});
  return ExitStatus::Done;
}

}  // namespace standoff::cli
