#include "games/board/arena_game.hpp"

#include "games/board/bots/agents.hpp"
#include "games/board/bots/profile.hpp"

namespace standoff::board {
namespace {

arena::GameFacts facts_of(const Rules& rules) {
  const std::size_t seats = rules.seats();
  arena::GameFacts facts{.spec = rules.spec(),
                         .title = rules.title(),
                         .seats = seats,
                         .payoff_range = {payoff_of(0, seats), payoff_of(1, seats)},
                         .baselines = {},
                         .entrants = {"original"},
                         .version = rules.version,
                         .unit = "win rate less an even share"};
  for (const Profile& style : nine_styles()) facts.entrants.push_back(style.style());
  facts.baselines = facts.entrants;
  facts.baselines.emplace_back("mixed");
  return facts;
}

}  // namespace

ArenaGame::ArenaGame(Rules rules, arena::Host host)
    : Game(facts_of(rules), std::move(host)), rules_(std::move(rules)) {}

arena::AgentForms ArenaGame::agent_forms() const {
  return board::agent_forms();
}

arena::Entrant ArenaGame::enter_built_in(const arena::AgentSpec& spec) const {
  if (spec.name != "human") return enter_styled(spec, rules_);
  spec.refuse_options();
  return enter_human(spec.label, host());
}

arena::Entrant ArenaGame::enter_file(const arena::AgentSpec& spec) const {
  return enter_styled(spec, rules_);
}

arena::Entrant ArenaGame::enter_command(const arena::AgentSpec& spec) const {
  return enter_jsonl(spec, host());
}

arena::GameResult ArenaGame::play(std::span<const arena::Seat> seats,
                                  const StreamName& stream) const {
  return watch(seats, stream, {});
}

arena::GameResult ArenaGame::watch(std::span<const arena::Seat> seats, const StreamName& stream,
                                   Watcher watcher,
                                   const std::function<void(const State&)>& before_turn) const {
  const std::size_t count = seats.size();
  std::array<Bot*, kMostPlayers> bots{};
  std::array<int, kMostPlayers> ids{};
  for (std::size_t seat = 0; seat < count; ++seat) {
    bots[seat] = static_cast<Bot*>(seats[seat].agent);
    ids[seat] = seats[seat].id;
  }
  Referee referee(rules_, Position::at_start(rules_.board, count), std::span(bots).first(count),
                  stream, std::move(watcher), std::span(ids).first(count));
  while (before_turn && !referee.is_over()) {
    before_turn(referee.state());
    referee.play_turn();
  }
  const Shares shares = referee.finish();
  arena::GameResult result;
  result.turns = referee.turns();
  for (std::size_t seat = 0; seat < count; ++seat) {
    result.results[seat] = result_of(shares[seat]);
    result.payoffs[seat] = payoff_of(shares[seat], count);
    if (const arena::Forfeit* forfeit = bots[seat]->forfeit())
      result.forfeits.emplace_back(seat, *forfeit);
  }
  return result;
}

}  // namespace standoff::board
