// A command, described as data. Only parser.cpp sees CLI11, which is slow to compile.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/common/text.hpp"

namespace standoff::cli {

enum class ExitStatus : std::uint8_t { Done = 0, CheckFailed = 1, BadInput = 2, Failure = 3 };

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

/// What was typed, by parameter name. The readers throw an InputError that names the flag.
class Arguments {
 public:
  using Values = std::map<std::string, std::vector<std::string>, std::less<>>;
  /// What would run the same command again.
  struct Invocation {
    std::string version;
    /// After the program's name, without the flags that change no result.
    std::vector<std::string> words;
  };

  Arguments(Values values, Invocation invocation)
      : values_(std::move(values)), invocation_(std::move(invocation)) {}

  [[nodiscard]] const Invocation& invocation() const { return invocation_; }

  [[nodiscard]] bool has(std::string_view name) const { return !all(name).empty(); }
  [[nodiscard]] std::vector<std::string> all(std::string_view name) const;
  [[nodiscard]] std::optional<std::string> text(std::string_view name) const;
  [[nodiscard]] std::optional<std::int64_t> integer(std::string_view name,
                                                    Range<std::int64_t> range) const;
  [[nodiscard]] std::optional<double> real(std::string_view name, Range<double> range) const;
  /// The index among `choices`; the first is the default.
  [[nodiscard]] std::size_t choice(std::string_view name,
                                   const std::vector<std::string>& choices) const;

 private:
  Values values_;
  Invocation invocation_;
};

struct Command {
  std::string name;
  std::string summary;
  std::vector<Parameter> parameters;
  std::vector<std::string> examples;
  std::function<ExitStatus(const Arguments&)> run;
};

/// Throws an InputError that suggests the nearest name if there is no such command.
const Command& find_command(const std::vector<Command>& commands, std::string_view name);

/// Throws an InputError if the parameter may not be given so many times.
void require_count(const Command& command, const Parameter& parameter, std::size_t given);

/// The words of an Invocation.
std::vector<std::string> words_of(const Command& command, const Arguments::Values& values);

// These work alike for every game.
Command eval_command();
Command tournament_command();
Command list_command();

/// In the order of --help.
std::vector<Command> all_commands();

/// Runs the command that the arguments name, or prints the help that they ask for. It adds the
/// commands `help` and `completion` itself.
ExitStatus dispatch(std::vector<Command> commands, int argc, const char* const* argv);

}  // namespace standoff::cli
