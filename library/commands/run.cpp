#include "library/commands/run.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "games/common/input_error.hpp"
#include "games/common/text.hpp"
#include "library/commands/definition.hpp"

namespace standoff::commands {
namespace {

std::span<const Definition> definitions() {
  static const std::vector kDefinitions{define_solve(),      define_balance(), define_export(),
                                        define_exploit(),    define_eval(),    define_play(),
                                        define_tournament(), define_replay(),  define_odds(),
                                        define_auction(),    define_report(),  define_list()};
  return kDefinitions;
}

const Definition& find_definition(std::string_view name) {
  return definitions()[static_cast<std::size_t>(&find_command(all_commands(), name) -
                                                all_commands().data())];
}

/// A command as it applies to one family.
struct Version {
  std::string game;
  Command command;
  std::vector<std::string> formats;
};

std::vector<Version> make_versions(const Definition& definition) {
  std::vector<Version> versions;
  for (const Family& family : all_families()) {
    const auto usage = std::ranges::find(family.usages, definition.command.name, &Usage::command);
    if (usage == family.usages.end()) continue;
    Command command = definition.command;
    if (!usage->summary.empty()) command.summary = usage->summary;
    command.examples = usage->examples;
    command.parameters = join({command.parameters, definition.shared});
    for (const Parameter& flag : usage->flags) {
      const auto known = std::ranges::find(command.parameters, flag.name, &Parameter::name);
      if (known != command.parameters.end()) {
        *known = flag;
      } else {
        command.parameters.insert(command.parameters.end() - std::ssize(definition.shared), flag);
      }
    }
    versions.push_back(
        {.game = family.name, .command = std::move(command), .formats = usage->formats});
  }
  return versions;
}

/// `definition` is one of `definitions()`.
std::span<const Version> versions_of(const Definition& definition) {
  static const std::vector<std::vector<Version>> kVersions = [] {
    std::vector<std::vector<Version>> all;
    std::ranges::transform(definitions(), std::back_inserter(all), make_versions);
    return all;
  }();
  return kVersions[static_cast<std::size_t>(&definition - definitions().data())];
}

const Version& version_for(const Definition& definition, const Family& family) {
  std::vector<std::string> games;
  for (const Version& version : versions_of(definition)) {
    if (version.game == family.name) return version;
    games.push_back(version.game);
  }
  throw InputError("{} does not apply to {}; use it on {}", definition.command.name, family.name,
                   list_words(games, "or"));
}

/// Names the games, unless all of them say the same.
std::string joint_help(std::string_view name, std::span<const Version> versions) {
  std::vector<std::pair<std::string, std::vector<std::string>>> meanings;
  for (const Version& version : versions) {
    const Parameter* parameter = version.command.find(name);
    if (parameter == nullptr) continue;
    auto meaning = std::ranges::find(meanings, parameter->help, [](auto& m) { return m.first; });
    if (meaning == meanings.end()) meaning = meanings.insert(meaning, {parameter->help, {}});
    meaning->second.push_back(version.game);
  }
  if (meanings.front().second.size() == versions.size()) return meanings.front().first;
  std::vector<std::string> lines;
  for (const auto& [help, games] : meanings) {
    lines.push_back(fmt::format("[{}] {}", joined(games, ", "), help));
  }
  return joined(lines, "\n");
}

/// `a|b` and `a|c` make `a|b|c`.
void add_choices(std::string& joint, const std::string& own) {
  if (joint.find('|') == std::string::npos || own.find('|') == std::string::npos) return;
  for (const std::string& choice : split(own, '|')) {
    if (std::ranges::count(split(joint, '|'), choice) == 0) joint += '|' + choice;
  }
}

/// With the flags and the examples of all families.
Command joint_command(const Definition& definition) {
  Command joint = definition.command;
  const std::span<const Version> versions = versions_of(definition);
  if (versions.empty()) joint.parameters = join({joint.parameters, definition.shared});
  for (const Version& version : versions) {
    const Command& command = version.command;
    joint.examples.insert(joint.examples.end(), command.examples.begin(), command.examples.end());
    for (const Parameter& parameter : command.parameters) {
      auto known = std::ranges::find(joint.parameters, parameter.name, &Parameter::name);
      if (known == joint.parameters.end()) {
        known = joint.parameters.insert(known, parameter);
      }
      known->help = joint_help(parameter.name, versions);
      add_choices(known->value_name, parameter.value_name);
      if (parameter.count == Parameter::Count::Any) known->count = parameter.count;
    }
  }
  return joint;
}

}  // namespace

std::span<const Command> all_commands() {
  static const std::vector<Command> kCommands = [] {
    std::vector<Command> commands;
    for (const Definition& definition : definitions())
      commands.push_back(joint_command(definition));
    return commands;
  }();
  return kCommands;
}

Command command_for_game(std::string_view command, std::string_view game) {
  const Definition& definition = find_definition(command);
  if (!definition.is_by_family) return find_command(all_commands(), command);
  const auto named = std::ranges::find(all_families(), game, &Family::name);
  return version_for(definition, named != all_families().end() ? *named : find_family(game))
      .command;
}

Result run(std::string_view command, const Arguments& arguments, const Session& session) {
  const Command& joint = find_command(all_commands(), command);
  const Definition& definition = find_definition(command);
  arguments.require_counts(joint);
  Job job(joint, arguments, session);
  std::vector<std::string> own_formats;
  if (const std::optional<std::string> game = arguments.text("GAME");
      game && definition.is_by_family) {
    const Version& version = version_for(definition, find_family(*game, job.host.reader));
    for (const Parameter& parameter : joint.parameters) {
      if (arguments.has(parameter.name) && version.command.find(parameter.name) == nullptr)
        throw InputError("{}: {} does not apply to {}; leave it out", command, parameter.name,
                         version.game);
    }
    arguments.require_counts(version.command);
    job.command = version.command;
    own_formats = version.formats;
  }
  std::vector<std::string> formats = definition.formats(job);
  formats.insert(formats.end(), own_formats.begin(), own_formats.end());
  job.files.open_outputs(arguments, std::move(formats), session.kept_outputs);

  Result result = definition.run(job);
  if (!result.is_partial) save(result, job, arguments.as_words(joint));
  return result;
}

std::string_view version() {
  return STANDOFF_VERSION;
}

}  // namespace standoff::commands
