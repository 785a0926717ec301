// Commands and their arguments, described as data.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/common/text.hpp"

namespace standoff::commands {

struct Parameter {
  enum class Count : std::uint8_t { Optional, Required, Any };

  /// `--name` for a flag, `NAME` for a positional argument.
  std::string name;
  /// How help names a flag's value; empty for a switch. Completion knows GAME, AGENT, COMMAND and
  /// FILE, here or as the name of a positional argument, and choices written as `fast|glpk`.
  std::string value_name;
  std::string help;
  Count count = Count::Optional;
  /// Such as `-o`.
  std::string short_name{};

  [[nodiscard]] bool is_flag() const { return name.starts_with('-'); }
  [[nodiscard]] bool is_switch() const { return is_flag() && value_name.empty(); }
  [[nodiscard]] bool is_called(std::string_view word) const {
    return word == name || (word == short_name && !word.empty());
  }
  /// What stands for the value in help.
  [[nodiscard]] const std::string& placeholder() const {
    return value_name.empty() ? name : value_name;
  }
};

using Parameters = std::vector<Parameter>;

Parameters join(std::initializer_list<Parameters> groups);

/// A command as help, completion and the parser see it.
struct Command {
  std::string name;
  std::string summary;
  Parameters parameters;
  std::vector<std::string> examples;

  /// Null if it has none of that name.
  [[nodiscard]] const Parameter* find(std::string_view parameter) const;
};

/// Throws an InputError that suggests the nearest name if there is no such command.
const Command& find_command(std::span<const Command> commands, std::string_view name);

/// What was given, by parameter name. The readers throw an InputError that names the flag.
class Arguments {
 public:
  using Values = std::map<std::string, std::vector<std::string>, std::less<>>;

  explicit Arguments(Values values = {}) : values_(std::move(values)) {}

  [[nodiscard]] bool has(std::string_view name) const { return !all(name).empty(); }
  [[nodiscard]] std::vector<std::string> all(std::string_view name) const;
  [[nodiscard]] std::optional<std::string> text(std::string_view name) const;
  [[nodiscard]] std::optional<std::int64_t> integer(std::string_view name,
                                                    Range<std::int64_t> range) const;
  [[nodiscard]] std::optional<double> real(std::string_view name, Range<double> range) const;
  /// The index among `choices`; the first is the default.
  [[nodiscard]] std::size_t choice(std::string_view name,
                                   const std::vector<std::string>& choices) const;

  /// Throws an InputError if a parameter of the command is missing, or is given too often.
  void require_counts(const Command& command) const;
  /// What would run the command again, after the program's name and without the flags that change
  /// no result.
  [[nodiscard]] std::vector<std::string> as_words(const Command& command) const;

 private:
  Values values_;
};

}  // namespace standoff::commands
