#include <CLI/CLI.hpp>

#include "cli/command.hpp"
#include "cli/help/commands.hpp"
#include "cli/help/completion.hpp"
#include "cli/help/help_text.hpp"
#include "cli/piped_game.hpp"
#include "cli/streams.hpp"
#include "games/common/input_error.hpp"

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
  return suggest(word, flags);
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

/// `words` follow the command's name.
ExitStatus run_command(const Command& command, std::span<const std::string> words) {
  CLI::App app;
  app.allow_extras();
  for (const Parameter& parameter : command.parameters) declare(app, parameter);
  try {
    const std::vector<std::string> parts = split_short_flags(command, words);
    app.parse(std::vector(parts.rbegin(), parts.rend()));
  } catch (const CLI::CallForHelp&) {
    print(command_help(command, terminal_style().width));
    return ExitStatus::Done;
  } catch (const CLI::ParseError& error) {
    refuse_mismatch(command, words);
    throw InputError("{0}: {1}; see 'standoff {0} --help'", command.name, error.what());
  }
  refuse_extras(app, command);

  Arguments::Values values;
  for (const Parameter& parameter : command.parameters) {
    const std::vector<std::string>& given = app.get_option(parameter.name)->results();
    require_count(command, parameter, given.size());
    values[parameter.name] = given;
  }
  if (const auto games = values.find("GAME"); games != values.end()) {
    std::ranges::for_each(games->second, make_piped_game_rereadable);
  }
  return command.run({values, {STANDOFF_VERSION, words_of(command, values)}});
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

ExitStatus dispatch(std::vector<Command> commands, int argc, const char* const* argv) {
  commands.push_back(completion_command());
  commands.push_back(help_command(commands));

  const std::string first = argc > 1 ? argv[1] : "";
  const std::vector<std::string> rest(argv + std::min(argc, 2), argv + argc);
  if (first == "--version") {
    print("standoff " STANDOFF_VERSION "\n");
    return ExitStatus::Done;
  }
  if (first == kCompletionRequest) {
    print(complete(commands, rest));
    return ExitStatus::Done;
  }
  if (first == "--help" || first == "-h") return run_command(commands.back(), rest);
  if (first.starts_with('-')) refuse_leading_flag(commands, first);
  return run_command(find_command(commands, first), rest);
}

}  // namespace standoff::cli
