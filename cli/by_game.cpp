#include "cli/by_game.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "cli/common_flags.hpp"
#include "cli/help/split.hpp"
#include "games/common/input_error.hpp"
#include "games/registry.hpp"

namespace standoff::cli {
namespace {

struct Version {
  std::string game;
  Command command;

  [[nodiscard]] const Parameter* find(std::string_view name) const {
    const auto found = std::ranges::find(command.parameters, name, &Parameter::name);
    return found == command.parameters.end() ? nullptr : &*found;
  }
};

/// Names the games, unless all of them say the same.
std::string joint_help(std::string_view name, std::span<const Version> versions) {
  std::vector<std::pair<std::string, std::vector<std::string>>> meanings;
  for (const Version& version : versions) {
    const Parameter* parameter = version.find(name);
    if (parameter == nullptr) continue;
    auto meaning = std::ranges::find(meanings, parameter->help, [](auto& m) { return m.first; });
    if (meaning == meanings.end()) meaning = meanings.insert(meaning, {parameter->help, {}});
    meaning->second.push_back(version.game);
  }
  if (meanings.front().second.size() == versions.size()) return meanings.front().first;
  std::vector<std::string> lines;
  for (const auto& [help, games] : meanings) {
    lines.push_back(fmt::format("[{}] {}", fmt::join(games, ", "), help));
  }
  return fmt::format("{}", fmt::join(lines, "\n"));
}

/// `a|b` and `a|c` make `a|b|c`.
void add_choices(std::string& joint, const std::string& own) {
  if (joint.find('|') == std::string::npos || own.find('|') == std::string::npos) return;
  for (const std::string& choice : split(own, '|')) {
    if (std::ranges::count(split(joint, '|'), choice) == 0) joint += '|' + choice;
  }
}

ExitStatus run_version(std::span<const Version> versions, const Arguments& arguments) {
  const std::string& name = versions.front().command.name;
  const std::string& game = find_game(arguments.all("GAME").front(), read_encoding(arguments)).name;
  const auto chosen = std::ranges::find(versions, game, &Version::game);
  if (chosen == versions.end()) {
    std::vector<std::string> games;
    for (const Version& version : versions) games.push_back(version.game);
    throw InputError("{} does not apply to {}; use it on {}", name, game, list_words(games, "or"));
  }
  for (const Version& version : versions) {
    for (const Parameter& parameter : version.command.parameters) {
      const Parameter* own = chosen->find(parameter.name);
      const std::size_t given = arguments.all(parameter.name).size();
      if (given > 0 && own == nullptr) {
        throw InputError("{}: {} does not apply to {}; leave it out", name, parameter.name, game);
      }
      if (own != nullptr) require_count(chosen->command, *own, given);
    }
  }
  return chosen->command.run(arguments);
}

}  // namespace

std::optional<Command> by_game(std::string_view name, std::span<const GameCommands> games) {
  std::vector<Version> versions;
  for (const auto& [game, commands] : games) {
    const auto found = std::ranges::find(commands, name, &Command::name);
    if (found != commands.end()) versions.push_back({game, *found});
  }
  if (versions.empty()) return std::nullopt;

  Command joint{std::string(name), versions.front().command.summary, {}, {}, {}};
  for (const Version& version : versions) {
    const Command& command = version.command;
    joint.examples.insert(joint.examples.end(), command.examples.begin(), command.examples.end());
    for (const Parameter& parameter : command.parameters) {
      auto known = std::ranges::find(joint.parameters, parameter.name, &Parameter::name);
      if (known == joint.parameters.end()) {
        known = joint.parameters.insert(known, parameter);
        known->help = joint_help(parameter.name, versions);
      }
      add_choices(known->value_name, parameter.value_name);
      if (parameter.count == Parameter::Count::Any) known->count = parameter.count;
    }
  }
  joint.run = [versions](const Arguments& arguments) { return run_version(versions, arguments); };
  return joint;
}

}  // namespace standoff::cli
