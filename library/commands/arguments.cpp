#include "library/commands/arguments.hpp"

#include <algorithm>

#include "games/common/input_error.hpp"

namespace standoff::commands {

Parameters join(std::initializer_list<Parameters> groups) {
  Parameters all;
  for (const auto& group : groups) all.insert(all.end(), group.begin(), group.end());
  return all;
}

const Parameter* Command::find(std::string_view parameter) const {
  const auto found = std::ranges::find(parameters, parameter, &Parameter::name);
  return found == parameters.end() ? nullptr : &*found;
}

const Command& find_command(std::span<const Command> commands, std::string_view name) {
  std::vector<std::string> names;
  for (const Command& command : commands) {
    if (command.name == name) return command;
    names.push_back(command.name);
  }
  if (name.empty()) throw InputError("name a command: {}; or see --help", list_words(names, "or"));
  throw InputError("unknown command '{}'; {}", name, suggest(name, names));
}

std::vector<std::string> Arguments::all(std::string_view name) const {
  const auto found = values_.find(name);
  return found == values_.end() ? std::vector<std::string>() : found->second;
}

std::optional<std::string> Arguments::text(std::string_view name) const {
  const std::vector<std::string> values = all(name);
  return values.empty() ? std::nullopt : std::optional(values.front());
}

std::optional<std::int64_t> Arguments::integer(std::string_view name,
                                               Range<std::int64_t> range) const {
  const std::optional<std::string> value = text(name);
  return value ? std::optional(read_integer(name, *value, range)) : std::nullopt;
}

std::optional<double> Arguments::real(std::string_view name, Range<double> range) const {
  const std::optional<std::string> value = text(name);
  return value ? std::optional(read_real(name, *value, range)) : std::nullopt;
}

std::size_t Arguments::choice(std::string_view name,
                              const std::vector<std::string>& choices) const {
  const std::optional<std::string> value = text(name);
  return value ? read_choice(name, *value, choices) : 0;
}

std::vector<std::string> Arguments::as_words(const Command& command) const {
  std::vector<std::string> words{command.name};
  std::vector<std::string> positionals;
  for (const Parameter& parameter : command.parameters) {
    const std::string& name = parameter.name;
    if (name == "--threads" || name == "--json" || name == "--output") continue;
    for (const std::string& value : all(name)) {
      if (!parameter.is_flag()) {
        positionals.push_back(value);
        continue;
      }
      words.push_back(name);
      if (!parameter.is_switch()) words.push_back(value);
    }
  }
  const bool has_dash =
      std::ranges::any_of(positionals, [](const auto& word) { return word.starts_with('-'); });
  if (has_dash) words.emplace_back("--");
  words.insert(has_dash ? words.end() : words.begin() + 1, positionals.begin(), positionals.end());
  return words;
}

void Arguments::require_counts(const Command& command) const {
  for (const Parameter& parameter : command.parameters) {
    const std::size_t given = all(parameter.name).size();
    if (given == 0 && parameter.count == Parameter::Count::Required) {
      throw InputError("{} needs {}, as in 'standoff {}'", command.name, parameter.name,
                       command.examples.front());
    }
    if (given > 1 && parameter.count != Parameter::Count::Any) {
      throw InputError("{}: {} is given twice; keep one", command.name, parameter.name);
    }
  }
}

}  // namespace standoff::commands
