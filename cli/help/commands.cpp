#include "cli/help/commands.hpp"

#include <algorithm>
#include <array>

#include "cli/help/help_text.hpp"
#include "cli/help/man_page.hpp"
#include "cli/streams.hpp"
#include "games/common/input_error.hpp"
#include "games/registry.hpp"

namespace standoff::cli {
namespace {

// The build turns these files into string literals.
constexpr std::array<std::string_view, 3> kScripts{
#include "standoff.bash.text"
    ,
#include "standoff.zsh.text"
    ,
#include "standoff.fish.text"
};

ExitStatus run_help(const std::vector<Command>& commands, const Arguments& arguments) {
  const std::optional<std::string> name = arguments.text("COMMAND");
  const std::size_t width = terminal_style().width;
  if (!name) {
    print(arguments.has("--man") ? man_page(commands) : program_help(commands, width));
    return ExitStatus::Done;
  }
  if (arguments.has("--man")) throw InputError("--man covers all commands; leave out '{}'", *name);
  if (std::ranges::count(all_games(), *name, &GameEntry::name) > 0) {
    throw InputError("{0} is a game, not a command; see 'standoff list {0}'", *name);
  }
  print(command_help(find_command(commands, *name), width));
  return ExitStatus::Done;
}

ExitStatus run_completion(const Arguments& arguments) {
  print(kScripts.at(arguments.choice("SHELL", {"bash", "zsh", "fish"})));
  return ExitStatus::Done;
}

}  // namespace

Command help_command(const std::vector<Command>& commands) {
  return {"help",
          "Show the commands, or one command's flags and examples",
          {{"COMMAND", "", "the command to describe"},
           {"--man", "", "print the man page instead, as roff"}},
          {"help", "help solve", "help --man | man -l -"},
          [&commands](const Arguments& arguments) { return run_help(commands, arguments); }};
}

Command completion_command() {
  return {"completion",
          "Print the script that lets a shell complete standoff's arguments",
          {{"SHELL", "bash|zsh|fish", "bash, zsh or fish", Parameter::Count::Required}},
          {"completion bash > standoff.bash", "completion fish | source"},
          run_completion};
}

}  // namespace standoff::cli
