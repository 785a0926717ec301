#include <CLI/CLI.hpp>

#include "cli/help/help.hpp"
#include "cli/parser.hpp"
#include "cli/process.hpp"
#include "cli/progress_bar.hpp"
#include "cli/streams.hpp"
#include "games/common/input_error.hpp"
#include "library/commands/output_files.hpp"

namespace standoff::cli {
namespace {

using Count = Parameter::Count;

void declare(CLI::App& app, const Parameter& parameter) {
  const std::string names =
      parameter.short_name.empty() ? parameter.name : parameter.short_name + "," + parameter.name;
  if (parameter.is_switch()) {
    app.add_flag(names)->disable_flag_override();
    return;
  }
  CLI::Option* option = app.add_option(names)->take_all();
  if (!parameter.is_flag() && parameter.count == Count::Any) {
    option->expected(0, -1)->allow_extra_args();
  }
}

/// `word` as typed, such as `--sead=5`.
std::string suggest_flag(std::string_view word, std::span<const std::string> flags) {
  word = word.substr(0, word.find('='));
  const auto is_longer = [&](const std::string& flag) { return flag.starts_with(word); };
  if (std::ranges::count_if(flags, is_longer) == 1) {
    return fmt::format("did you mean '{}'?", *std::ranges::find_if(flags, is_longer));
  }
  if (flags.size() <= 2 || is_near_miss(word, flags)) return suggest(word, flags);
  return fmt::format("the nearest is '{}', and --help lists them all", nearest_choice(word, flags));
}

void refuse_extras(const CLI::App& app, const Command& command) {
  std::vector<std::string> flags;
  for (const Parameter& parameter : command.parameters) {
    if (parameter.is_flag()) flags.push_back(parameter.name);
  }
  flags.emplace_back("--help");
  for (const std::string& extra : app.remaining()) {
    if (extra == "--") continue;
    if (!extra.starts_with('-')) {
      throw InputError("{0}: unexpected argument '{1}'; see 'standoff {0} --help'", command.name,
                       extra);
    }
    throw InputError("{}: unknown flag '{}'; {}", command.name, extra, suggest_flag(extra, flags));
  }
}

/// Says plainly what CLI11 calls a mismatch: a flag without its value, or a switch with one.
void refuse_mismatch(const Command& command, std::span<const std::string> words) {
  for (const Parameter& parameter : command.parameters) {
    const auto has_value = [&](const std::string& word) {
      return word.starts_with(parameter.name + '=');
    };
    if (parameter.is_switch() && std::ranges::any_of(words, has_value)) {
      throw InputError("{}: {} takes no value; leave that out", command.name, parameter.name);
    }
    if (parameter.is_flag() && !parameter.is_switch() && parameter.is_called(words.back())) {
      throw InputError("{}: {} needs a value; add {}", command.name, words.back(),
                       parameter.value_name);
    }
  }
}

/// Someone who asks for help gets it, whatever else is wrong with the command line.
Command for_game_if_known(const Command& command, const std::string& game) {
  try {
    return commands::command_for_game(command.name, game);
  } catch (const InputError&) {
    return command;
  }
}

/// Makes two words of `-o=FILE`, where CLI11 would take the sign for a part of the value.
std::vector<std::string> split_short_flags(const Command& command,
                                           std::span<const std::string> words) {
  const auto takes_value = [&](std::string_view word) {
    return std::ranges::any_of(command.parameters, [&](const Parameter& parameter) {
      return parameter.is_flag() && !parameter.is_switch() && parameter.is_called(word);
    });
  };
  std::vector<std::string> parts;
  auto word = words.begin();
  for (; word != words.end() && *word != "--"; ++word) {
    if (word->find('=') == 2 && takes_value(word->substr(0, 2))) {
      parts.insert(parts.end(), {word->substr(0, 2), word->substr(3)});
      continue;
    }
    parts.push_back(*word);
    if (takes_value(*word) && word + 1 != words.end()) parts.push_back(*++word);
  }
  parts.insert(parts.end(), word, words.end());
  return parts;
}

/// `words` follow the command's name. Help is for one game if they name it.
std::optional<Arguments> parse_or_help(const Command& command, std::span<const std::string> words) {
  CLI::App app;
  app.allow_extras();
  for (const Parameter& parameter : command.parameters) declare(app, parameter);
  try {
    const std::vector<std::string> parts = split_short_flags(command, words);
    app.parse(std::vector(parts.rbegin(), parts.rend()));
  } catch (const CLI::CallForHelp&) {
    const bool names_game = command.find("GAME") != nullptr && app.count("GAME") > 0;
    print(command_help(names_game
                           ? for_game_if_known(command, app.get_option("GAME")->results().front())
                           : command,
                       terminal_style().width));
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    refuse_mismatch(command, words);
    throw InputError("{0}: {1}; see 'standoff {0} --help'", command.name, error.what());
  }
  refuse_extras(app, command);

  Arguments::Values values;
  for (const Parameter& parameter : command.parameters)
    values[parameter.name] = app.get_option(parameter.name)->results();
  Arguments arguments(std::move(values));
  arguments.require_counts(command);
  return arguments;
}

commands::Result run_with_progress(const std::string& name, const Arguments& arguments) {
  std::ranges::for_each(arguments.all("GAME"), make_piped_game_rereadable);
  ProgressBar bar;
  const auto tell = [&bar](std::string_view text) {
    bar.hide();
    print_to_stderr(text);
  };
  try {
    return commands::run(
        name, arguments,
        {.monitor = bar.monitor(),
         .begin_stage = [&bar](std::string_view stage) { bar.begin(stage); },
         .show_status = [&bar](std::string_view status) { bar.show_status(status); },
         .tell = tell,
         .listen = read_line});
  } catch (const Interrupted&) {
    if (!arguments.has("--journal")) throw;
    throw Interrupted("interrupted; the same command resumes the run from its journal");
  }
}

ExitStatus run_command(const Command& command, std::span<const Command> all,
                       std::span<const std::string> words) {
  const std::optional<Arguments> arguments = parse_or_help(command, words);
  if (!arguments) return ExitStatus::Done;
  if (command.name == "help" || command.name == "completion") {
    print(command.name == "help" ? help_text(all, *arguments) : completion_script(*arguments));
    return ExitStatus::Done;
  }
  const commands::Result result = run_with_progress(command.name, *arguments);
  const std::string text =
      arguments->has("--json")
          ? render_json(result.document)
          : render_terminal(result.brief ? *result.brief : result.document, terminal_style());
  // A partial answer is the reply to Ctrl-C, which must therefore not stop it.
  if (result.is_partial) {
    commands::write_all(STDOUT_FILENO, text, "to standard output");
    throw_if_interrupted();
  }
  print(text);
  return result.has_passed ? ExitStatus::Done : ExitStatus::CheckFailed;
}

[[noreturn]] void refuse_leading_flag(const std::vector<Command>& commands, std::string_view flag) {
  for (const Command& command : commands) {
    for (const Parameter& parameter : command.parameters) {
      if (parameter.is_called(flag.substr(0, flag.find('=')))) {
        throw InputError("{} belongs to a command; put the command first", flag);
      }
    }
  }
  const std::vector<std::string> flags{"--help", "--version"};
  throw InputError("unknown flag '{}'; {}", flag, suggest_flag(flag, flags));
}

}  // namespace

ExitStatus dispatch(int argc, const char* const* argv) {
  std::vector<Command> commands(commands::all_commands().begin(), commands::all_commands().end());
  commands.push_back(completion_command());
  commands.push_back(help_command());

  const std::string first = argc > 1 ? argv[1] : "";
  const std::vector<std::string> rest(argv + std::min(argc, 2), argv + argc);
  if (first == "--version") {
    print(fmt::format("standoff {}\n", commands::version()));
    return ExitStatus::Done;
  }
  if (first == kCompletionRequest) {
    print(complete(commands, rest));
    return ExitStatus::Done;
  }
  if (first == "--help" || first == "-h") return run_command(commands.back(), commands, rest);
  if (first.starts_with('-')) refuse_leading_flag(commands, first);
  return run_command(find_command(commands, first), commands, rest);
}

}  // namespace standoff::cli
