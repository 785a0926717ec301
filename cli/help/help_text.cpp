#include "cli/help/help.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "reports/render/plain_text.hpp"

namespace standoff::cli {
namespace {

using reports::display_width;

constexpr std::size_t kLeastWidth = 60;
constexpr std::size_t kCommandColumn = 14;
constexpr std::size_t kParameterColumn = 26;

/// Continues `line` with the words. Further lines start at `indent`, and all but the last end in
/// `continuation`.
std::string fill_lines(std::string line, std::span<const std::string> words, std::size_t indent,
                       std::size_t width, std::string_view continuation = "") {
  const std::size_t room = std::max(width, kLeastWidth) - continuation.size();
  std::string text;
  for (const std::string& word : words) {
    const bool is_first = &word == words.data();
    if (!is_first && display_width(line) + 1 + display_width(word) > room) {
      text += fmt::format("{}{}\n", line, continuation);
      line.assign(indent, ' ');
    } else if (!is_first) {
      line += ' ';
    }
    line += word;
  }
  return text + line + '\n';
}

std::string paragraph(std::string_view text, std::size_t width) {
  return fill_lines("", split(text, ' '), 0, width);
}

/// A heading too long for its column gets a line of its own.
std::string two_columns(std::string_view heading, std::string_view help, std::size_t column,
                        std::size_t width) {
  std::string start = fmt::format("  {}", heading);
  std::string text;
  if (start.size() + 2 > column) text = std::exchange(start, "") + '\n';
  const std::vector<std::string> meanings = split(help, '\n');
  for (const std::string& meaning : meanings) {
    start.resize(column, ' ');
    const std::size_t hang = meanings.size() > 1 ? 2 : 0;
    text += fill_lines(std::exchange(start, ""), split(meaning, ' '), column + hang, width);
  }
  return text;
}

/// Can be pasted into a shell. It breaks neither within quotes nor between a flag and its value.
std::string example_lines(std::string_view example, std::size_t width) {
  std::vector<std::string> pieces;
  for (const std::string& word : split(example, ' ')) {
    const bool continues =
        !pieces.empty() && (std::ranges::count(pieces.back(), '\'') % 2 == 1 ||
                            (pieces.back().starts_with('-') && !word.starts_with('-')));
    if (continues) {
      pieces.back() += ' ' + word;
    } else {
      pieces.push_back(word);
    }
  }
  return fill_lines("  standoff ", pieces, 6, width, " \\");
}

}  // namespace

std::string usage_of(const Command& command) {
  std::string usage = "standoff " + command.name;
  for (const Parameter& parameter : command.parameters) {
    if (parameter.is_flag()) continue;
    if (parameter.count == Parameter::Count::Required) {
      usage += ' ' + parameter.name;
    } else {
      const bool repeats = parameter.count == Parameter::Count::Any;
      usage += fmt::format(" [{}{}]", parameter.name, repeats ? "..." : "");
    }
  }
  return std::ranges::any_of(command.parameters, &Parameter::is_flag) ? usage + " [FLAG...]"
                                                                      : usage;
}

std::string heading_of(const Parameter& parameter) {
  std::string heading = parameter.name;
  if (!parameter.short_name.empty()) heading = parameter.short_name + ", " + heading;
  if (parameter.is_flag() && !parameter.is_switch()) heading += ' ' + parameter.value_name;
  return heading;
}

std::string program_help(std::span<const Command> commands, std::size_t width) {
  std::string text = paragraph(STANDOFF_DESCRIPTION ".", width) +
                     "\nUsage: standoff COMMAND [ARGUMENT...]\n       standoff --version\n"
                     "\nCommands:\n";
  for (const Command& command : commands) {
    text += two_columns(command.name, command.summary, kCommandColumn, width);
  }
  text += "\nExamples:\n";
  for (const Command& command : commands.first(std::min<std::size_t>(commands.size(), 3))) {
    text += example_lines(command.examples.front(), width);
  }
  return text + '\n' +
         paragraph("'standoff help COMMAND' has a command's flags, and 'standoff list' the games.",
                   width);
}

std::string command_help(const Command& command, std::size_t width) {
  std::string arguments;
  std::string flags;
  for (const Parameter& parameter : command.parameters) {
    (parameter.is_flag() ? flags : arguments) +=
        two_columns(heading_of(parameter), parameter.help, kParameterColumn, width);
  }
  flags += two_columns("-h, --help", "show this help", kParameterColumn, width);

  std::string text = paragraph(command.summary + '.', width) + "\nUsage: " + usage_of(command);
  text += arguments.empty() ? "\n" : "\n\nArguments:\n" + arguments;
  text += "\nFlags:\n" + flags + "\nExamples:\n";
  for (const std::string& example : command.examples) text += example_lines(example, width);
  return text;
}

}  // namespace standoff::cli
