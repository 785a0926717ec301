// The grammar of an agent on the command line: [LABEL=]NAME[:OPTIONS], FILE[:OPTIONS] or
// PROTOCOL:COMMAND.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "games/common/options.hpp"

namespace standoff::arena {

struct AgentSpec {
  enum class Form : std::uint8_t { BuiltIn, File, Protocol };

  Form form = Form::BuiltIn;
  /// As given, or else the whole text.
  std::string label;
  /// The built-in name, the path or the protocol.
  std::string name;
  /// The options, or the command.
  std::string rest;

  /// For an agent that takes no options. Throws an InputError if it is given any.
  void refuse_options() const { Options(name, rest).require_known({}); }
};

struct AgentHelp {
  std::string_view name;
  std::string_view summary;
};

struct Labelled {
  /// Empty if there is none.
  std::string_view label;
  std::string_view agent;
};

Labelled split_label(std::string_view text);

/// Built-in names win over files. Throws an InputError if the text names nothing.
AgentSpec read_agent_spec(std::string_view text, std::span<const std::string> built_in,
                          std::span<const std::string> protocols);

/// Splits a command as a shell would, with quotes and backslashes but no expansion.
std::vector<std::string> split_words(std::string_view command);

/// The inverse, for one word.
std::string quote_word(std::string_view word);

}  // namespace standoff::arena
