#include "games/board/bots/agents.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "games/board/arena_game.hpp"
#include "games/board/bots/styled_bot.hpp"
#include "games/board/files/bid_file.hpp"
#include "games/board/files/profile_file.hpp"
#include "games/common/input_error.hpp"
#include "games/common/on_off.hpp"

namespace standoff::board {
namespace {

std::string multiple_option(Situation situation) {
  return fmt::format("bid-{}", name_of(situation));
}

std::vector<OptionHelp> bot_options() {
  std::vector<OptionHelp> options{{"aggression"}, {"trade-appetite"}, {"bids"}, {"push"}};
  for (const Situation situation : kSituations) options.push_back({multiple_option(situation)});
  return options;
}

Tactics read_tactics(const Options& options, std::string_view owner, const Board& board) {
  constexpr double kLargestMultiple = 1000;
  Tactics tactics{
      .pushes = read_on_off(fmt::format("{}: push", owner), options.text("push").value_or("off"))};
  if (const std::optional<std::string> path = options.text("bids")) {
    if (!lower_case(*path).ends_with(".json")) {
      throw InputError(
          "{}: bids={} is not a .json file; write one with 'export board -o bids.json'", owner,
          *path);
    }
    tactics.table = std::make_shared<BidTable>(read_bid_table(*path, board));
  }
  for (const Situation situation : kSituations) {
    tactics.multiples[static_cast<std::size_t>(situation)] =
        options.real(multiple_option(situation), {0, kLargestMultiple});
  }
  return tactics;
}

}  // namespace

arena::Entrant enter_styled(const arena::AgentSpec& spec, const Board& board) {
  arena::Entrant entrant;
  std::optional<Profile> profile = Profile::named(spec.name);
  if (spec.form == arena::AgentSpec::Form::File) {
    profile = read_profile(spec.name);
    depend_on(spec.name, entrant);
  }
  // The makers spell this knob in their own way.
  const Options options(spec.name, replace_all(spec.rest, "tradeAppetite=", "trade-appetite="),
                        bot_options());
  const Knobs knobs{options.real("aggression", {0, 1}), options.real("trade-appetite", {0, 1})};
  const Tactics tactics = read_tactics(options, spec.name, board);
  if (const std::optional<std::string> path = options.text("bids")) depend_on(*path, entrant);
  entrant.create = [=](std::uint32_t) {
    return with_tactics(std::make_unique<StyledBot>(profile, knobs), tactics);
  };
  return entrant;
}

arena::AgentForms agent_forms() {
  arena::AgentForms forms{.built_in = {"original", "mixed", "human"}, .extensions = {".json"}};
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
               {"BOT:OPTIONS", "aggression=, trade-appetite=, bids=FILE.json; see docs/board.md"},
               {"human", "you, at the keyboard"},
               {"jsonl:COMMAND", "a program that speaks JSON lines"}});
  return help;
}

arena::Entrant enter_agent(std::string_view spec, const Rules& rules, const arena::Host& host) {
  return ArenaGame(rules, host).enter(spec);  // The board's entrants keep no reference to it.
}

arena::Entrant enter_playout_bot(std::string_view spec, const Rules& rules) {
  const arena::AgentSpec parts = agent_forms().read(spec);
  if (parts.form == arena::AgentSpec::Form::Protocol || parts.name == "human") {
    throw InputError(
        "agent '{}' cannot take over a game in mid-play; name a built-in bot or a profile",
        parts.label);
  }
  return enter_agent(spec, rules, {});
}

std::string options_of(const Tactics& tactics, std::string_view table_path) {
  std::vector<std::string> options;
  if (tactics.table) options.push_back(write_option("bids", table_path));
  for (const Situation situation : kSituations) {
    if (const auto multiple = tactics.multiples[static_cast<std::size_t>(situation)]) {
      options.push_back(fmt::format("{}={}", multiple_option(situation), *multiple));
    }
  }
  if (tactics.pushes) options.emplace_back("push=on");
  return fmt::format("{}", fmt::join(options, ","));
}

}  // namespace standoff::board
