#include "cli/help/help.hpp"

#include <algorithm>
#include <array>

#include "cli/streams.hpp"
#include "games/common/input_error.hpp"
#include "library/commands/analyses.hpp"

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

}  // namespace

Command help_command() {
  return {"help",
          "Show the commands, or one command's flags and examples",
          {{"COMMAND", "", "the command to describe"},
           {"GAME", "", "show only what applies to this game"},
           {"--man", "", "print the man page instead, as roff"}},
          {"help", "help solve", "help --man | man -l -"}};
}

std::string help_text(std::span<const Command> all, const Arguments& arguments) {
  const std::optional<std::string> name = arguments.text("COMMAND");
  const std::size_t width = terminal_style().width;
  if (!name) return arguments.has("--man") ? man_page(all) : program_help(all, width);
  if (arguments.has("--man")) throw InputError("--man covers all commands; leave out '{}'", *name);
  if (std::ranges::count(commands::all_families(), *name, &commands::Family::name) > 0) {
    throw InputError("{0} is a game, not a command; see 'standoff list {0}'", *name);
  }
  const Command& command = find_command(all, *name);
  const std::optional<std::string> game = arguments.text("GAME");
  return command_help(game ? commands::command_for_game(*name, *game) : command, width);
}

Command completion_command() {
  return {"completion",
          "Print the script that lets a shell complete standoff's arguments",
          {{"SHELL", "bash|zsh|fish", "bash, zsh or fish", Parameter::Count::Required}},
          {"completion bash > standoff.bash", "completion fish | source"}};
}

std::string completion_script(const Arguments& arguments) {
  return std::string(kScripts.at(arguments.choice("SHELL", {"bash", "zsh", "fish"})));
}

}  // namespace standoff::cli
