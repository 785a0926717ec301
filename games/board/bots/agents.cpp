#include "games/board/bots/agents.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "games/board/arena_game.hpp"
#include "games/board/bots/styled_bot.hpp"
#include "games/board/files/files.hpp"
#include "games/common/input_error.hpp"
#include "games/common/options.hpp"
#include "games/common/text.hpp"

namespace standoff::board {
namespace {

std::string multiple_option(Situation situation) {
  return fmt::format("bid-{}", name_of(situation));
}

std::vector<OptionHelp> bot_options() {
  std::vector<OptionHelp> options{{"aggression"}, {"trade-appetite"}, {"bids"}, {"only"}, {"push"}};
  for (const Situation situation : kSituations) options.push_back({multiple_option(situation)});
  return options;
}

/// Such as `first+second`.
std::vector<Situation> read_situations(std::string_view list, std::string_view owner) {
  std::vector<Situation> situations;
  for (std::size_t start = 0, end = 0; end != list.npos; start = end + 1) {
    end = list.find('+', start);
    const std::string_view name = list.substr(start, end - start);
    const auto found = std::ranges::find(kSituationNames, name);
    if (found == kSituationNames.end()) {
      const std::vector<std::string> names(kSituationNames.begin(), kSituationNames.end());
      throw InputError("{}: only has no situation '{}'; {}", owner, name, suggest(name, names));
    }
    situations.push_back(static_cast<Situation>(found - kSituationNames.begin()));
  }
  return situations;
}

/// An option that is typed wins over what the file of `bids` says.
Tactics read_tactics(const Options& options, std::string_view owner, const Rules& rules) {
  Tactics tactics;
  const std::optional<std::string> only = options.text("only");
  if (const std::optional<std::string> path = options.text("bids")) {
    if (!lower_case(*path).ends_with(".json")) {
      throw InputError(
          "{}: bids={} is not a .json file; write one with 'export board -o bids.json'", owner,
          *path);
    }
    tactics = read_bid_file(*path, rules.reader, rules.board,
                            only ? read_situations(*only, owner) : std::vector<Situation>());
  } else if (only) {
    throw InputError("{}: only= chooses among the bids of a file; add bids=FILE", owner);
  }
  if (const std::optional<std::string> push = options.text("push")) {
    tactics.pushes = read_on_off(fmt::format("{}: push", owner), *push);
  }
  for (const Situation situation : kSituations) {
    if (const auto multiple = options.real(multiple_option(situation), {0, kLargestMultiple})) {
      tactics.multiples[static_cast<std::size_t>(situation)] = multiple;
    }
  }
  return tactics;
}

arena::Entrant enter_profile(const arena::AgentSpec& spec, const Rules& rules) {
  arena::Entrant entrant;
  std::optional<Profile> profile = Profile::named(spec.name);
  if (spec.form == arena::AgentSpec::Form::File) {
    profile = read_profile(spec.name, rules.reader);
    entrant.version += rules.reader.version(spec.name);
  }
  // The makers spell this knob in their own way.
  const Options options(spec.name, replace_all(spec.rest, "tradeAppetite=", "trade-appetite="),
                        bot_options());
  const Knobs knobs{options.real("aggression", {0, 1}), options.real("trade-appetite", {0, 1})};
  const Tactics tactics = read_tactics(options, spec.name, rules);
  if (const std::optional<std::string> path = options.text("bids"))
    entrant.version += rules.reader.version(*path);
  entrant.create = [=](std::uint32_t) {
    return with_tactics(std::make_unique<StyledBot>(profile, knobs), tactics);
  };
  return entrant;
}

/// A saved response names its agent, which may be an earlier response. `depth` counts those.
arena::Entrant enter_profile_or_response(const arena::AgentSpec& spec, const Rules& rules,
                                         int depth) {
  constexpr int kLongestChain = 100;
  using Form = arena::AgentSpec::Form;
  const std::optional<std::string> agent =
      spec.form == Form::File ? read_responding_agent(spec.name, rules.reader) : std::nullopt;
  if (!agent) return enter_profile(spec, rules);

  spec.refuse_options();
  const arena::AgentSpec inner = agent_forms().read(*agent, rules.reader);
  if (inner.form == Form::Protocol || inner.name == "human" || depth == kLongestChain) {
    throw InputError("{}: response.agent must lead to a built-in bot or a profile; correct it",
                     spec.name);
  }
  arena::Entrant entrant = enter_profile_or_response(inner, rules, depth + 1);
  entrant.version += rules.reader.version(spec.name);
  return with_tactics(std::move(entrant), read_bid_file(spec.name, rules.reader, rules.board));
}

}  // namespace

arena::Entrant enter_styled(const arena::AgentSpec& spec, const Rules& rules) {
  return enter_profile_or_response(spec, rules, 0);
}

arena::AgentForms agent_forms() {
  arena::AgentForms forms{.built_in = {"original", "mixed", "human"},
                          .extensions = {".json"},
                          .lacking = {{"policy", "connect a program with jsonl: instead"}}};
  for (const Profile& profile : all_styles()) forms.built_in.push_back(profile.style());
  return forms;
}

std::vector<arena::AgentHelp> agent_help() {
  static const std::vector<std::string> kNames = [] {
    std::vector<std::string> names;
    for (const Profile& profile : all_styles()) names.push_back(profile.style());
    return names;
  }();
  std::vector<arena::AgentHelp> help{{"original", "has no profile, and buys what it lands on"}};
  for (const Profile& profile : all_styles()) {
    help.push_back({kNames[help.size() - 1], profile.traits().summary});
  }
  help.insert(help.end(),
              {{"mixed", "is dealt one of nine styles for each game"},
               {"FILE.json", "a profile: difficulty, archetype, aggression, tradeAppetite"},
               {"RESPONSE.json", "what 'exploit --save-response' wrote"},
               {"BOT:OPTIONS", "aggression=, trade-appetite=, bids=FILE.json; see docs/board.md"},
               {"human", "you, at the keyboard"},
               {"jsonl:COMMAND", "a program that speaks JSON lines"}});
  return help;
}

arena::Entrant enter_agent(std::string_view spec, const Rules& rules, const arena::Host& host) {
  return ArenaGame(rules, host).enter(spec);  // The board's entrants keep no reference to it.
}

arena::Entrant enter_playout_bot(std::string_view spec, const Rules& rules) {
  const arena::AgentSpec parts = agent_forms().read(spec, rules.reader);
  if (parts.form == arena::AgentSpec::Form::Protocol || parts.name == "human") {
    throw InputError(
        "agent '{}' cannot take over a game in mid-play; name a built-in bot or a profile",
        parts.label);
  }
  return enter_agent(spec, rules, {.reader = rules.reader});
}

std::string options_of(const Tactics& tactics, std::string_view table_path,
                       std::span<const Situation> only) {
  std::vector<std::string> options;
  if (tactics.table) options.push_back(write_option("bids", table_path));
  if (tactics.table && !only.empty()) {
    std::vector<std::string_view> names;
    for (const Situation situation : only) names.push_back(name_of(situation));
    options.push_back(fmt::format("only={}", joined(names, "+")));
  }
  for (const Situation situation : kSituations) {
    if (const auto multiple = tactics.multiples[static_cast<std::size_t>(situation)]) {
      options.push_back(fmt::format("{}={}", multiple_option(situation), *multiple));
    }
  }
  if (tactics.pushes) options.emplace_back("push=on");
  return joined(options, ",");
}

}  // namespace standoff::board
