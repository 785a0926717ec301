#include <CLI/CLI.hpp>

#include "cli/command.hpp"
#include "cli/streams.hpp"
#include "games/common/input_error.hpp"

namespace standoff::cli {
namespace {

using Count = Parameter::Count;

void declare(CLI::App& app, const Parameter& parameter) {
  const std::string names =
      parameter.short_name.empty() ? parameter.name : parameter.short_name + "," + parameter.name;
  const bool is_flag = parameter.name.starts_with('-');
  if (is_flag && parameter.value_name.empty()) {
    app.add_flag(names)->description(parameter.help)->disable_flag_override();
    return;
  }
  CLI::Option* option = app.add_option(names)->description(parameter.help)->take_all();
  option->option_text(is_flag ? parameter.value_name : " ");
  if (!is_flag && parameter.count == Count::Any) option->expected(0, -1)->allow_extra_args();
}

Arguments collect(const CLI::App& app, const Command& command) {
  std::vector<std::string> flags;
  for (const Parameter& parameter : command.parameters) {
    if (parameter.name.starts_with('-')) flags.push_back(parameter.name);
  }
  for (const std::string& extra : app.remaining()) {
    if (extra == "--") continue;
    if (!extra.starts_with('-')) {
      throw InputError("{0}: unexpected argument '{1}'; see 'standoff {0} --help'", command.name,
                       extra);
    }
    throw InputError("{}: unknown flag '{}'; {}", command.name, extra,
                     suggest(extra.substr(0, extra.find('=')), flags));
  }

  Arguments::Values values;
  for (const Parameter& parameter : command.parameters) {
    const std::vector<std::string>& given = app.get_option(parameter.name)->results();
    require_count(command, parameter, given.size());
    values[parameter.name] = given;
  }
  return {values, {STANDOFF_VERSION, words_of(command, values)}};
}

}  // namespace

ExitStatus dispatch(const std::vector<Command>& commands, int argc, const char* const* argv) {
  CLI::App app(STANDOFF_DESCRIPTION ".", "standoff");
  app.set_version_flag("--version", "standoff " STANDOFF_VERSION);
  app.get_formatter()->label("SUBCOMMAND", "COMMAND");
  app.require_subcommand(0, 1);
  std::vector<std::string> names;
  for (const Command& command : commands) {
    names.push_back(command.name);
    CLI::App& parser = *app.add_subcommand(command.name, command.summary);
    parser.allow_extras()->group("Commands");
    for (const Parameter& parameter : command.parameters) declare(parser, parameter);
    std::string footer = "Examples:";
    for (const std::string& example : command.examples) footer += "\n  standoff " + example;
    parser.footer(footer);
  }
  app.footer("Start with 'standoff solve duel'. Each command has its own --help.");

  const std::string first = argc > 1 ? argv[1] : "";
  if (first.empty()) throw InputError("name a command: {}; or see --help", list_words(names, "or"));
  if (!first.starts_with('-') && std::ranges::find(names, first) == names.end()) {
    throw InputError("unknown command '{}'; {}", first, suggest(first, names));
  }
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    std::ostringstream text;
    app.exit(request, text, text);
    print(std::string(trim(text.str())) + '\n');
    return ExitStatus::Done;
  } catch (const CLI::ParseError& error) {
    throw InputError("{}; see --help", error.what());
  }

  for (const Command& command : commands) {
    if (app.got_subcommand(command.name)) {
      return command.run(collect(*app.get_subcommand(command.name), command));
    }
  }
  throw InputError("name a command: {}", list_words(names, "or"));
}

}  // namespace standoff::cli
