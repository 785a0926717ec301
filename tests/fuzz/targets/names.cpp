// What is typed on the command line, and what bots and people answer.
#include <algorithm>
#include <array>
#include <sstream>

#include "games/arena/agent_spec.hpp"
#include "games/arena/outside/jsonl_bot.hpp"
#include "games/common/input_error.hpp"
#include "games/duel/model.hpp"
#include "games/duel/solve.hpp"
#include "games/jokenpo/files/record_rows.hpp"
#include "games/jokenpo/rules.hpp"
#include "games/tabular/tabular_arena.hpp"
#include "library/commands/analyses.hpp"
#include "tests/fuzz/targets/targets.hpp"

namespace standoff::fuzz {
namespace {

/// Calls `visit` with each line's first word and the rest of it.
void for_each_line(std::string_view input,
                   const std::function<void(const std::string&, const std::string&)>& visit) {
  // No argument of a program can hold a zero.
  std::istringstream lines(std::string(input.substr(0, input.find('\0'))));
  for (std::string line; std::getline(lines, line);) {
    const std::size_t space = line.find(' ');
    visit(line.substr(0, space), space == line.npos ? "" : line.substr(space + 1));
  }
}

/// Small enough for any agent.
std::string small_game(const std::string& name) {
  constexpr std::array<std::string_view, 5> kGames{"duel:turns=3", "jokenpo:rounds=4",
                                                   "board:players=2,rounds=5,file=board.json",
                                                   "matrix.csv", "game.lua"};
  const auto* const found =
      std::ranges::find_if(kGames, [&](std::string_view spec) { return spec.starts_with(name); });
  if (found == kGames.end()) throw InputError("'{}' starts no game's name", name);
  return std::string(*found);
}

/// Only its words are read, so no process starts.
void read_command(const std::string& agent, std::span<const std::string> protocols) {
  const std::vector words = arena::split_words(arena::read_agent_spec(agent, {}, protocols).rest);
  std::string quoted;
  for (const std::string& word : words) quoted += arena::quote_word(word) + ' ';
  require(arena::split_words(quoted) == words, "quoted words split into the same words");
}

void solve_duel_at(const Workbench& bench, std::string_view options, const std::string& state) {
  constexpr int kFewTurns = 6;
  const duel::Rules rules = duel::Rules::read(options);
  tabular::SolveRequest request{.settings = {.threads = {1}, .monitor = bench.host().monitor}};
  if (!state.empty())
    request.focus = tabular::read_position("--state", state, duel::legend_of(rules));
  if (rules.turns && rules.turns <= kFewTurns) duel::solve(rules, request);
}

}  // namespace

// Each line is a game's name, and after a space its --state.
void fuzz_game_name(Workbench& bench, std::string_view input) {
  require_confined(input);
  for_each_line(input, [&](const std::string& name, const std::string& state) {
    const std::string& kind = commands::find_family(name).name;
    const std::string_view options = commands::split_game(name).options;
    if (kind == "duel") return solve_duel_at(bench, options, state);
    if (kind == "jokenpo") static_cast<void>(solve(jokenpo::Rules::read(options), state));
    const auto game = open_with(name, bench.host());
    if (const auto* const scripted = dynamic_cast<const tabular::TabularArena*>(game.get())) {
      const tables::Legend& legend = scripted->tabular().legend();
      static_cast<void>(
          tabular::describe(tabular::read_position("--state", state, legend), legend));
    }
  });
}

// Each line is the start of a game's name, a space and an agent. No sample is a header, so nothing
// is ever compiled.
void fuzz_agent_name(Workbench& bench, std::string_view input) {
  const std::array<std::string, 4> protocols{"stdio", "exitcode", "jsonl", "policy"};
  require_confined(input);
  for_each_line(input, [&](const std::string& game, const std::string& agent) {
    const auto is_named = [&](const std::string& word) { return agent.find(word) != agent.npos; };
    if (std::ranges::any_of(protocols, is_named)) return read_command(agent, protocols);
    bench.play(bench.game(small_game(game)), agent);
  });
}

// One line of a bot, or the lines of a person after the start of a game's name.
void fuzz_reply(Workbench& bench, std::string_view input) {
  if (arena::action_in_answer(input)) {
    const std::optional signals = JsonField::parse(input, "the answer").find("signals");
    if (signals)
      require(jokenpo::read_signals(*signals).decision_ms >= 0, "a time is not negative");
    return;
  }
  std::istringstream keyboard{std::string(input)};
  arena::Host host = bench.host();
  host.listen = [&] {
    std::string line;
    return std::getline(keyboard, line) ? std::optional(line) : std::nullopt;
  };
  bench.play(*open_with(small_game(host.listen().value_or("")), host), "human");
}

}  // namespace standoff::fuzz
