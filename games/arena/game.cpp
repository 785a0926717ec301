#include "games/arena/game.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "games/arena/tournament.hpp"
#include "games/common/files.hpp"
#include "games/common/input_error.hpp"
#include "games/common/text.hpp"

namespace standoff::arena {

AgentSpec AgentForms::read(std::string_view text, const FileReader& reader) const {
  const auto [label, agent] = split_label(text);
  const auto [name, options] = split_options(agent);
  if (reader.guest(name) != nullptr) {
    return {AgentSpec::Form::File, std::string(label.empty() ? agent : label), std::string(name),
            std::string(options)};
  }
  for (const auto& [missing, advice] : lacking) {
    if (name == missing) throw InputError("this game has no agent '{}'; {}", name, advice);
  }
  AgentSpec spec = read_agent_spec(text, built_in, protocols);
  if (spec.form == AgentSpec::Form::File) refuse_workbook(spec.name);
  const std::string extension = lower_case(std::filesystem::path(spec.name).extension().string());
  if (spec.form == AgentSpec::Form::File && std::ranges::count(extensions, extension) == 0) {
    throw InputError(
        "agent '{0}' is not a {1} file; to run a program, name its protocol, as in '{2}:python3 "
        "{0}'",
        spec.name, list_words(extensions, "or"), protocols.front());
  }
  return spec;
}

Entrant Game::enter(std::string_view spec) const {
  const AgentSpec parts = agent_forms().read(spec, host_.reader);
  Entrant entrant = parts.form == AgentSpec::Form::BuiltIn ? enter_built_in(parts)
                    : parts.form == AgentSpec::Form::File  ? enter_file(parts)
                                                           : enter_command(parts);
  entrant.label = parts.label;
  entrant.spec = spec;
  return entrant;
}

std::vector<Entrant> enter_all(const Game& game, std::span<const std::string> specs) {
  if (specs.size() > kMostEntrants) {
    throw InputError("{} agents are more than the limit of {}; leave some out", specs.size(),
                     kMostEntrants);
  }
  std::vector<Entrant> entrants;
  for (const std::string& spec : specs) {
    Entrant entrant = game.enter(spec);
    const std::string label = entrant.label;
    for (int copy = 2; std::ranges::count(entrants, entrant.label, &Entrant::label) > 0; ++copy) {
      entrant.label = fmt::format("{}#{}", label, copy);
    }
    entrants.push_back(std::move(entrant));
  }
  return entrants;
}

std::string label_of_field(std::span<const Entrant> field) {
  std::vector<std::string> labels;
  for (const Entrant& entrant : field) labels.push_back(entrant.label);
  return (field.size() > 1 ? "the average of " : "") + list_words(labels, "and");
}

std::vector<Entrant> enter_opponents(const Game& game, std::span<const std::string> specs) {
  std::vector<Entrant> entrants{game.enter(specs.front())};
  for (Entrant& opponent : enter_all(game, specs.subspan(1)))
    entrants.push_back(std::move(opponent));
  return entrants;
}

}  // namespace standoff::arena
