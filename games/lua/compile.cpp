#include "games/lua/compile.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <set>

#include "games/common/files.hpp"
#include "games/common/input_error.hpp"
#include "games/common/resources.hpp"
#include "games/lua/unfold.hpp"
#include "solvers/stochastic/paying_cycle.hpp"

namespace standoff::lua {
namespace {

using tables::Scalar;

/// Tables and bots see values as text, so 1 and "1" cannot both be used.
void require_distinct_texts(const std::vector<Scalar>& values, const std::string& what) {
  if (values.front().index() == values.back().index() && std::ranges::is_sorted(values)) return;
  std::set<std::string> texts;
  for (const Scalar& value : values) {
    if (texts.insert(tables::text_of(value)).second) continue;
    throw ScriptError(
        fmt::format("{0} is both {1} and \"{1}\"; keep to one type", what, tables::text_of(value)));
  }
}

/// Fills in the legend's values, and returns each state's places among them.
std::vector<int> rank_values(const StateSet& states, tables::Legend& legend) {
  const std::size_t fields = legend.fields.size();
  std::vector<int> coordinates(states.size() * fields);
  for (std::size_t field = 0; field < fields; ++field) {
    std::unordered_map<Atom, int> ranks;
    std::vector<std::pair<Scalar, Atom>> sorted;
    for (StateId state = 0; state < states.size(); ++state) {
      const Atom atom = states[state][field];
      if (ranks.try_emplace(atom).second) sorted.emplace_back(value_of(atom), atom);
    }
    std::ranges::sort(sorted);
    std::vector<Scalar>& values = legend.values.emplace_back();
    for (auto& [value, atom] : sorted) {
      ranks[atom] = static_cast<int>(values.size());
      values.push_back(std::move(value));
    }
    require_distinct_texts(values, fmt::format("the field '{}'", legend.fields[field]));
    for (StateId state = 0; state < states.size(); ++state) {
      coordinates[state * fields + field] = ranks[states[state][field]];
    }
  }
  return coordinates;
}

/// Fills in the legend's actions: integers in order, then strings as they first appear.
Model::Menus list_actions(const Explored& explored, std::size_t seat, tables::Legend& legend) {
  std::vector<const std::vector<Atom>*> lists(explored.menus.size());
  for (const auto& [list, number] : explored.menus) lists[number] = &list;
  const std::set<std::uint32_t> used(explored.menu_of[seat].begin(), explored.menu_of[seat].end());

  std::vector<Scalar> actions;
  std::map<Scalar, std::uint32_t> places;
  for (const std::uint32_t number : used) {
    for (const Atom atom : *lists[number]) {
      if (places.try_emplace(value_of(atom)).second) actions.push_back(value_of(atom));
    }
  }
  std::ranges::stable_sort(actions, [](const Scalar& a, const Scalar& b) {
    return std::holds_alternative<std::int64_t>(a) && a < b;
  });
  require_distinct_texts(actions, "an action");
  for (const Scalar& action : actions) {
    places[action] = static_cast<std::uint32_t>(legend.actions.size());
    legend.actions.push_back({tables::spell(action), action});
  }

  Model::Menus menus{std::vector<std::vector<std::uint32_t>>(lists.size()), explored.menu_of[seat]};
  for (const std::uint32_t number : used) {
    for (const Atom atom : *lists[number]) menus.lists[number].push_back(places[value_of(atom)]);
  }
  return menus;
}

void require_bounded_reward(const Model& game, const arena::Host& host) {
  constexpr std::size_t kStepsShown = 6;
  const std::vector<stochastic::CycleStep> cycle = find_unbounded_cycle(
      game.model(), {.threads = host.threads, .monitor = host.monitor.part(0, 0)});
  if (cycle.empty()) return;
  std::string text;
  for (const auto& step : std::span(cycle).first(std::min(cycle.size(), kStepsShown))) {
    text += fmt::format("{{{}}} by {}/{}{} to ", game.name_of(step.state),
                        game.action(step.state, Player::First, step.row).name,
                        game.action(step.state, Player::Second, step.column).name,
                        step.reward == 0 ? "" : fmt::format(", paying {:+g},", step.reward));
  }
  throw ScriptError(fmt::format(
      "rewards are unbounded, since play can go round this cycle for ever: {}{}{{{}}}; set turns "
      "or discount",
      text, cycle.size() > kStepsShown ? "... to " : "", game.name_of(cycle.front().state)));
}

/// The solver passes over all states on each turn, and may keep two bits for each such pair.
void require_few_enough_turns(const Model& game) {
  constexpr double kMostStatesTimesTurns = 1e11;
  const double states = game.model().state_count();
  const double turns = game.model().terms().turns.value_or(1);
  const std::string work =
      fmt::format("{} states on {} turns", describe_count(states), describe_count(turns));
  const char* const fix = "lower turns, or leave it out if a field of the state ends the game";
  if (states * turns > kMostStatesTimesTurns) {
    throw ScriptError(fmt::format("{} are beyond the limit of {} for their product; {}", work,
                                  describe_count(kMostStatesTimesTurns), fix));
  }
  require_memory("a game of " + work, states * std::min(states, turns) / 4, fix);
}

hidden::Game unfold_script(Script& script, const Explored& explored, const Model& model,
                           const Monitor& monitor) {
  for (const Player seat : hidden::kSeats) {
    for (const auto& [name, symbol] : model.legend(seat).actions) {
      if (is_one_word(tables::text_of(symbol))) continue;
      throw ScriptError(
          fmt::format("player {} has the action '{}', but with observe an action must be one word",
                      seat_number(seat), tables::text_of(symbol)),
          script.line_of_actions());
    }
  }
  std::vector<const std::vector<Atom>*> lists(explored.menus.size());
  for (const auto& [list, number] : explored.menus) lists[number] = &list;
  const Observe observe = [&](StateId next, Player seat, const std::optional<Step>& step) {
    std::vector<Atom> actions;
    for (const std::size_t place : {seat_of(other(seat)), seat_of(seat)}) {
      if (step)
        actions.push_back((*lists[explored.menu_of[place][step->state]])[step->actions[place]]);
    }
    try {
      return script.observe(explored.states[next], seat, actions);
    } catch (const ScriptError& error) {
      const std::string history =
          !step ? "at the start"
                : fmt::format("after {}/{} in {{{}}}",
                              model.action(step->state, Player::First, step->actions[0]).name,
                              model.action(step->state, Player::Second, step->actions[1]).name,
                              model.name_of(step->state));
      throw ScriptError(
          fmt::format("{} (in the state {{{}}}, {})", error.what(), model.name_of(next), history),
          error.line);
    }
  };
  return unfold(model, observe, monitor);
}

template <class Work>
auto with_script(const Named& spec, const arena::Host& host, Work work) {
  try {
    auto script = std::make_unique<Script>(spec, host.reader.text(spec.name), host);
    return work(script);
  } catch (const ScriptError& error) {
    throw InputError("{}{}: {}", spec.name, error.line > 0 ? fmt::format(":{}", error.line) : "",
                     error.what());
  }
}

}  // namespace

Compiled compile(const Named& spec, const arena::Host& host) {
  return with_script(spec, host, [&](std::unique_ptr<Script>& loaded) {
    Explored explored = explore(loaded, host);
    Script& script = *loaded;
    const std::string options = spec.options.empty() ? "" : fmt::format(":{}", spec.options);
    tables::Legend legend{std::string(spec.name) + options,
                          script.title().empty()
                              ? std::filesystem::path(spec.name).filename().string() + options
                              : script.title(),
                          script.fields(),
                          {}};
    std::vector<int> coordinates = rank_values(explored.states, legend);
    std::array legends{legend, legend};
    std::array menus{list_actions(explored, 0, legends[0]), list_actions(explored, 1, legends[1])};
    auto game = std::make_shared<const Model>(std::move(legends), std::move(explored.game),
                                              std::move(coordinates), std::move(menus));
    Compiled compiled{.model = game, .hidden = {}};
    if (script.has_observe()) {
      hidden::Game tree = unfold_script(script, explored, *game, host.monitor);
      tree.version = host.reader.version(spec.name);
      compiled.hidden = std::make_shared<const hidden::Game>(std::move(tree));
    } else {
      require_bounded_reward(*game, host);
      require_few_enough_turns(*game);
    }
    std::vector<std::string> notes = script.notes();
    if (explored.repeat) {
      notes.push_back(fmt::format(
          "outcomes {} and {} of a step hold one and the same table, so they are the same "
          "outcome; if they should differ, give each its own copy",
          explored.repeat->first, explored.repeat->second));
    }
    for (std::string& note : notes) {
      std::ranges::replace_if(note, [](unsigned char letter) { return letter < ' '; }, ' ');
      if (host.tell) host.tell(fmt::format("standoff: note: {}: {}\n", spec.name, note));
    }
    return compiled;
  });
}

std::vector<OptionHelp> options_of(const Named& spec, const FileReader& reader) {
  return with_script(spec, {.reader = reader},
                     [](const auto& script) { return script->options(); });
}

bool hides_information(const Named& spec, const FileReader& reader) {
  return with_script(spec, {.reader = reader},
                     [](const auto& script) { return script->has_observe(); });
}

}  // namespace standoff::lua
