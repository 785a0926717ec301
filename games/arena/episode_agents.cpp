// The kinds of agent that every game of episodes has: a person, a program, and the game's own.
#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "games/arena/episode.hpp"
#include "games/arena/outside/jsonl_bot.hpp"
#include "games/arena/person.hpp"
#include "games/common/json.hpp"
#include "games/common/options.hpp"
#include "games/common/text.hpp"

namespace standoff::arena {
namespace {

using Naming = std::string (EpisodeGame::*)(const View&, std::size_t) const;

std::vector<std::string> action_symbols(const EpisodeGame& game, const View& view) {
  std::vector<std::string> names;
  for (std::size_t action = 0; action < view.actions; ++action)
    names.push_back(game.action_symbol(view, action));
  return names;
}

/// Names what another seat did on the turn of `view`.
std::string name_move(const EpisodeGame& game, View view, std::size_t seat, Actions actions,
                      Naming naming) {
  view.seat = seat;
  return actions[seat] == kNoAction ? "" : (game.*naming)(view, actions[seat]);
}

class HumanSeat final : public Bot {
 public:
  HumanSeat(const EpisodeGame& game, std::string label, Host host)
      : game_(game), label_(std::move(label)), host_(std::move(host)) {}

  void begin(std::size_t seat, std::span<const int> /*ids*/,
             statistics::Random& /*random*/) override {
    if (!game_.is_one_move()) host_.tell(fmt::format("You are player {}.\n", seat + 1));
  }

  std::size_t act(const View& view, statistics::Random& /*random*/) override {
    return game_.is_one_move() ? ask_from_menu(view) : ask_on_turn(view);
  }

  void observe(const View& before, Actions actions) override {
    std::vector<std::string> theirs;
    for (std::size_t seat = 0; seat < actions.size(); ++seat) {
      if (seat != before.seat && actions[seat] != kNoAction)
        theirs.push_back(name_move(game_, before, seat, actions, &EpisodeGame::action_name));
    }
    if (theirs.empty()) return;
    host_.tell(fmt::format(
        "  {} opponent{} {}{}.\n",
        before.actions == 0
            ? "Your"
            : fmt::format("You chose {}, your", game_.action_name(before, actions[before.seat])),
        theirs.size() > 1 ? "s" : "", before.actions == 0 ? "chose " : "",
        list_words(theirs, "and")));
  }

  void end(Result /*result*/, double payoff) override {
    host_.tell(game_.is_one_move()
                   ? fmt::format("  You get {:.12g}.\n\n", payoff)
                   : fmt::format("  The game is over, and pays you {:+g}.\n\n", payoff + 0.0));
  }

 private:
  [[nodiscard]] std::size_t ask_on_turn(const View& view) const {
    const std::vector<std::string> names = game_.action_names(view);
    const std::string seen = game_.describe(view);
    const std::string situation = !game_.hides_moves()
                                      ? fmt::format("Turn {}: {}", view.turn, seen)
                                      : "You know: " + (seen.empty() ? "nothing yet" : seen);
    while (names.size() > 1) {
      const std::string line =
          ask_person(host_, fmt::format("{}.  {}", situation, joined(names, " | ")), label_,
                     game_.hides_moves() ? "during a game" : fmt::format("on turn {}", view.turn));
      if (const auto action = find_name(line, names)) return *action;
      if (const auto action = find_name(line, action_symbols(game_, view))) return *action;
      host_.tell(fmt::format("  That is no action here; {}\n", suggest(line, names)));
    }
    return 0;
  }

  /// The actions are numbered, unless some of their names are numbers.
  [[nodiscard]] std::size_t ask_from_menu(const View& view) const {
    constexpr std::size_t kMostShown = 20;
    const std::vector<std::string> names = game_.action_names(view);
    const bool by_number =
        std::ranges::none_of(names, [](auto& name) { return to_integer(name).has_value(); });
    std::string prompt = game_.describe(view) + '.';
    for (std::size_t action = 0; action < names.size(); ++action) {
      if (action == kMostShown && action + 1 < names.size()) {
        prompt += "  ...";
        action = names.size() - 1;
      }
      prompt +=
          by_number ? fmt::format("  {} {}", action + 1, names[action]) : "  " + names[action];
    }
    for (;;) {
      const std::string line = ask_person(host_, prompt, label_, "at the start of a game");
      if (const auto action = find_name(line, names)) return *action;
      const std::int64_t number = by_number ? to_integer(line).value_or(0) : 0;
      if (number > 0 && std::cmp_less_equal(number, names.size()))
        return static_cast<std::size_t>(number - 1);
      host_.tell("  Type one of the actions and press Enter.\n");
    }
  }

  const EpisodeGame& game_;
  std::string label_;
  Host host_;
};

class JsonlSeat final : public Bot {
 public:
  JsonlSeat(std::shared_ptr<BotProgram> program, std::uint32_t seed, const EpisodeGame* game)
      : bot_(std::move(program), seed), game_(*game), options_(game->options_json()) {}

  void begin(std::size_t seat, std::span<const int> ids, statistics::Random& random) override {
    bot_.start(game_.protocol_name(), options_, seat, ids, random.seed_for_bot());
  }

  std::size_t act(const View& view, statistics::Random& /*random*/) override {
    const std::tuple place(view.seat, view.turn, view.state, view.actions);
    if (std::exchange(last_place_, place) != place) legal_ = action_symbols(game_, view);
    const std::vector<std::string_view> names(legal_.begin(), legal_.end());
    return game_.hides_moves()
               ? bot_.choose_at_key(game_.key_of(view), names)
               : bot_.choose(static_cast<std::uint64_t>(view.turn), game_.state_json(view), names);
  }

  void observe(const View& before, Actions actions) override {
    std::vector<std::string> moves;
    for (std::size_t seat = 0; seat < actions.size(); ++seat)
      moves.push_back(name_move(game_, before, seat, actions, &EpisodeGame::action_symbol));
    bot_.reveal(static_cast<std::uint64_t>(before.turn),
                std::vector<std::string_view>(moves.begin(), moves.end()));
  }

  void settle() override { bot_.settle(); }
  void end(Result result, double payoff) override { bot_.end(result, payoff); }

 private:
  JsonlBot bot_;
  const EpisodeGame& game_;
  std::string options_;
  /// The actions of the latest view, since a game of one move always has the same.
  std::tuple<std::size_t, int, std::uint32_t, std::size_t> last_place_;
  std::vector<std::string> legal_;
};

}  // namespace

std::vector<std::pair<std::string, EpisodeGame::AgentMaker>> EpisodeGame::own_agents() const {
  return {{"uniform", enter_random_action}};
}

AgentForms EpisodeGame::agent_forms() const {
  AgentForms forms{.built_in = {}, .protocols = {"jsonl", "policy"}};
  for (const auto& [name, maker] : own_agents()) forms.built_in.push_back(name);
  forms.built_in.insert(forms.built_in.end(), {"human", "mix"});
  return forms;
}

Entrant EpisodeGame::enter_built_in(const AgentSpec& spec) const {
  if (spec.name == "mix") return enter_mix(spec.rest);
  spec.refuse_options();
  for (const auto& [name, maker] : own_agents()) {
    if (name == spec.name) return maker();
  }
  return enter_person<HumanSeat>(host(), std::cref(*this), spec.label);
}

Entrant EpisodeGame::enter_command(const AgentSpec& spec) const {
  return spec.name == "policy" ? enter_policy(spec) : enter_program<JsonlSeat>(spec, host(), this);
}

Entrant EpisodeGame::enter_policy(const AgentSpec& /*spec*/) const {
  throw InputError("{} has no tables, and so no agent policy:; use jsonl:", facts().spec);
}

Question EpisodeGame::question_at(const View& view) const {
  return {.place = hides_moves()
                       ? R"("key":)" + one_line(key_of(view))
                       : fmt::format(R"("turn":{},"state":{})", view.turn, state_json(view)),
          .legal = action_symbols(*this, view)};
}

Entrant EpisodeGame::enter_mix(std::string_view /*list*/) const {
  throw InputError("{} has no agent mix:; see 'standoff list' for its agents", facts().spec);
}

Entrant EpisodeGame::enter_file(const AgentSpec& spec) const {
  throw InputError("agent '{}': {} has no tables; see 'standoff list' for its agents", spec.name,
                   facts().spec);
}

}  // namespace standoff::arena
