#include "games/arena/agent_spec.hpp"

#include <algorithm>
#include <filesystem>
#include <optional>

#include "games/common/files.hpp"
#include "games/common/input_error.hpp"
#include "games/common/options.hpp"

namespace standoff::arena {
namespace {

constexpr std::string_view kLabelLetters =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";

/// Appends what stands between a pair of quotes, and returns the index of the closing one.
std::size_t read_quoted(std::string_view command, std::size_t open, std::string& word) {
  const char quote = command[open];
  for (std::size_t at = open + 1; at < command.size(); ++at) {
    if (command[at] == quote) return at;
    if (quote == '"' && command[at] == '\\' && command.find_first_of("\"\\$`", at + 1) == at + 1)
      ++at;
    word += command[at];
  }
  throw InputError("the command '{}' lacks a closing {}", command, quote);
}

}  // namespace

Labelled split_label(std::string_view text) {
  const std::size_t end = text.find_first_not_of(kLabelLetters);
  if (end == 0 || end == text.npos || text[end] != '=') return {{}, text};
  return {text.substr(0, end), text.substr(end + 1)};
}

AgentSpec read_agent_spec(std::string_view text, std::span<const std::string> built_in,
                          std::span<const std::string> protocols) {
  const Labelled parts = split_label(text);
  const std::string label(parts.label.empty() ? text : parts.label);
  text = parts.agent;
  const auto spec = [&](AgentSpec::Form form, Named named) {
    return AgentSpec{form, label, std::string(named.name), std::string(named.options)};
  };

  const Named named = split_options(text);
  if (std::ranges::count(built_in, named.name) > 0) return spec(AgentSpec::Form::BuiltIn, named);
  if (std::ranges::count(protocols, named.name) > 0) {
    if (trim(named.options).empty()) {
      throw InputError("agent '{0}' needs a command, as in '{1}:python3 bot.py'", text, named.name);
    }
    return spec(AgentSpec::Form::Protocol, named);
  }
  if (const std::optional<Named> file = split_file(text)) {
    require_plain_file(file->name);
    return spec(AgentSpec::Form::File, *file);
  }
  if (named.name.find_first_of("./") != std::string_view::npos) {
    throw InputError(
        "agent '{}': no such file{}", named.name,
        text.find(' ') == text.npos ? "" : "; a command needs a protocol, such as stdio:");
  }
  std::vector<std::string> known(built_in.begin(), built_in.end());
  known.insert(known.end(), protocols.begin(), protocols.end());
  throw InputError("unknown agent '{}'; {}", named.name, suggest(named.name, known));
}

std::vector<std::string> split_words(std::string_view command) {
  std::vector<std::string> words;
  bool in_word = false;
  for (std::size_t at = 0; at < command.size(); ++at) {
    const char letter = command[at];
    const bool is_space = letter == ' ' || letter == '\t' || letter == '\n';
    if (!is_space && !in_word) words.emplace_back();
    in_word = !is_space;
    if (letter == '"' || letter == '\'') {
      at = read_quoted(command, at, words.back());
    } else if (letter == '\\' && at + 1 < command.size()) {
      words.back() += command[++at];
    } else if (in_word) {
      words.back() += letter;
    }
  }
  return words;
}

std::string quote_word(std::string_view word) {
  const bool is_plain =
      !word.empty() && word.find_first_not_of(std::string(kLabelLetters) + "./:=,+") == word.npos;
  return is_plain ? std::string(word) : "'" + replace_all(word, "'", R"('\'')") + "'";
}

}  // namespace standoff::arena
