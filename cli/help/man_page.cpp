#include "cli/help/help.hpp"

#include <fmt/format.h>

#include "library/commands/analyses.hpp"

namespace standoff::cli {
namespace {

constexpr std::string_view kOpening = R"(.\" -*- coding: UTF-8 -*-
.TH STANDOFF 1 "" "standoff @" "User Commands"
.nh
.ad l
.SH NAME
standoff \- )" STANDOFF_DESCRIPTION R"(
.SH SYNOPSIS
.nf
)";

constexpr std::string_view kDescription = R"(\fBstandoff \-\-version\fR
.fi
.SH DESCRIPTION
standoff finds equilibria and proves them, measures how badly a bot can be beaten, and writes the
table that a bot should play from.
Every number says what it is: exact, a proven bound, or an estimate with its interval.
.PP
GAME is a built-in game or a file, with any options after a colon, as in
.BR mine.lua:turns=37,cards=5 .
AGENT is a built-in bot, a file or a program, with an optional label, as in
.BR mine=bot.csv .
Both are listed under GAMES.
A flag whose text starts with games in square brackets applies to those games only.
.SH COMMANDS
)";

constexpr std::string_view kClosing = R"(.SH EXIT STATUS
.TP
.B 0
Done.
.TP
.B 1
A requested check failed, or a tolerance was not reached.
.TP
.B 2
Bad usage or input.
.TP
.B 3
Anything else.
.SH ENVIRONMENT
.TP
.B CXX
The compiler for a C++ entry, with any flags; by default c++.
.TP
.B NO_COLOR
Turns colour off.
.TP
.B STANDOFF_SEED
Set for each outside bot, which is reproducible if it draws from this seed.
.TP
.B XDG_CACHE_HOME
Compiled entries are kept in its subfolder standoff; by default in \(ti/.cache/standoff.
.SH SEE ALSO
The manual starts at share/doc/standoff/README.md under the installation's prefix, such as /usr.
)";

/// Text that roff shows as it is. It may stand at the start of a line.
std::string roff(std::string_view text) {
  std::string escaped = replace_all(text, "\\", "\\e");
  escaped = replace_all(escaped, "-", "\\-");
  escaped = replace_all(escaped, "'", "\\(aq");
  escaped = replace_all(escaped, "~", "\\(ti");
  return "\\&" + replace_all(escaped, "\n", "\n.br\n\\&");
}

std::string tagged(std::string_view heading, std::string_view text) {
  return fmt::format(".TP\n\\fB{}\\fR\n{}\n", roff(heading), roff(text));
}

std::string section_on(const Command& command) {
  std::string text = fmt::format(".SS {}\n{}.\n", command.name, roff(command.summary));
  for (const Parameter& parameter : command.parameters) {
    text += tagged(heading_of(parameter), parameter.help);
  }
  text += ".PP\nExamples:\n.RS\n";
  for (const std::string& example : command.examples) {
    text += fmt::format(".HP 4\n{}\n.PD 0\n", roff("standoff " + example));
  }
  return text + ".PD\n.RE\n";
}

std::string section_on(const commands::Family& game) {
  std::string text = fmt::format(".SS {}\n{}", game.name, roff(game.summary));
  if (!game.extensions.empty())
    text += roff("; a file that ends in " + list_words(game.extensions, "or"));
  text += '\n';
  if (!game.options.empty()) text += ".PP\nOptions, with their defaults:\n";
  for (const OptionHelp& option : game.options) {
    text += tagged(option.name + '=' + option.default_value, option.meaning);
  }
  text += ".PP\nAgents:\n";
  for (const arena::AgentHelp& agent : game.agents) text += tagged(agent.name, agent.summary);
  return text;
}

}  // namespace

std::string man_page(std::span<const Command> commands) {
  std::string page = replace_all(kOpening, "@", commands::version());
  for (const Command& command : commands) {
    page += fmt::format("\\fB{}\\fR\n", roff(usage_of(command)));
  }
  page += kDescription;
  for (const Command& command : commands) page += section_on(command);
  page += ".SH GAMES\n";
  for (const commands::Family& game : commands::all_families()) page += section_on(game);
  return page.append(kClosing);
}

}  // namespace standoff::cli
