#include "cli/command.hpp"

#include "games/common/input_error.hpp"

namespace standoff::cli {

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

std::vector<std::string> words_of(const Command& command, const Arguments::Values& values) {
  std::vector<std::string> words{command.name};
  std::vector<std::string> positionals;
  for (const Parameter& parameter : command.parameters) {
    const std::string& name = parameter.name;
    if (name == "--threads" || name == "--json" || name == "--output") continue;
    for (const std::string& value : values.at(name)) {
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

const Command& find_command(const std::vector<Command>& commands, std::string_view name) {
  std::vector<std::string> names;
  for (const Command& command : commands) {
    if (command.name == name) return command;
    names.push_back(command.name);
  }
  if (name.empty()) throw InputError("name a command: {}; or see --help", list_words(names, "or"));
  throw InputError("unknown command '{}'; {}", name, suggest(name, names));
}

void require_count(const Command& command, const Parameter& parameter, std::size_t given) {
  if (given == 0 && parameter.count == Parameter::Count::Required) {
    throw InputError("{} needs {}, as in 'standoff {}'", command.name, parameter.name,
                     command.examples.front());
  }
  if (given > 1 && parameter.count != Parameter::Count::Any) {
    throw InputError("{}: {} is given twice; keep one", command.name, parameter.name);
  }
}

}  // namespace standoff::cli
