#include <cmath>
#include <numeric>

#include "games/board/bots/chooser.hpp"
#include "games/board/bots/rebidder.hpp"
#include "games/board/engine/dealings.hpp"
#include "tests/games/board/auditor.hpp"
#include "tests/games/board/support.hpp"
#include "tests/support/property.hpp"

namespace standoff::board {
namespace {

using test::pick;

/// Takes any legal action, so it reaches corners of the rules that no profile does.
class Erratic final : public Chooser {
  void start(const State& /*state*/, const Opening& opening) override {
    random_ = opening.random(seat());
  }
  std::size_t choose(const State& /*state*/, const Question& question) override {
    const bool rests = question.decision == Decision::Manage || question.decision == Decision::Bid;
    return rests && !random_.one_in(3) ? 0 : random_.below(question.actions.size());
  }
  Random random_{{}};
};

Players random_players(int erratic_percent) {
  Players players;
  for (auto seats = pick<std::size_t>(2, kMostPlayers); seats > 0; --seats) {
    const Profile profile{static_cast<Difficulty>(pick(0, 2)), static_cast<Archetype>(pick(0, 5)),
                          pick(0, 100) / 100.0, pick(0, 100) / 100.0};
    const Tactics tactics{nullptr, {std::nullopt, 0.5, pick(0, 8), 2}, pick(0, 1) == 1};
    if (pick(1, 100) <= erratic_percent) {
      players.add(std::make_unique<Erratic>());
    } else {
      players.add(with_tactics(std::make_unique<StyledBot>(profile),
                               pick(0, 5) == 0 ? tactics : Tactics{}));
    }
  }
  return players;
}

void audit_random_games(int games, const Rules& base, int erratic_percent) {
  test::check_property(games, [&] {
    Rules rules = base;
    rules.board.has_jackpot = pick(0, 1) == 1;
    rules.board.houses = pick(0, 2) == 0 ? pick(0, 14) : rules.board.houses;
    rules.board.steps = {pick<Money>(1, 40), pick<Money>(5, 25)};
    const Players players = random_players(erratic_percent);
    const StreamName stream{.seed = pick<std::uint64_t>(0, 1'000'000'000)};
    const Position start = Position::at_start(rules.board, players.bots.size());

    Auditor auditor(rules.board, players.bots.size());
    Referee referee(rules, start, players.bots, stream,
                    [&](const State& state, const Event& event) { auditor.see(state, event); });
    const Shares shares = referee.finish();
    RC_ASSERT(referee.turns() <= players.bots.size() * Rules::kUsualRounds);
    RC_ASSERT(std::abs(std::accumulate(shares.begin(), shares.end(), 0.0) - 1) < 1e-12);
    for (std::size_t seat = 0; seat < players.bots.size(); ++seat) {
      for (std::size_t other = 0; shares[seat] > 0 && other < players.bots.size(); ++other) {
        RC_ASSERT(referee.state().net_worth(seat) >= referee.state().net_worth(other));
      }
    }

    // Unwatched this time, and with bots that have played before.
    Referee again(rules, start, players.bots, stream);
    RC_ASSERT((again.finish() == shares && again.state().position() == referee.state().position()));
  });
}

TEST_CASE("games of random profiles keep every rule, end, and repeat by seed", "[board]") {
  audit_random_games(3000, classic_rules(), 0);
  audit_random_games(1000, small_rules(), 0);
}

TEST_CASE("games with players who do anything legal keep every rule", "[board]") {
  audit_random_games(300, classic_rules(), 50);
  audit_random_games(500, small_rules(), 50);
}

TEST_CASE("each seat rolls the same dice, whoever plays", "[board]") {
  Rules rules = classic_rules();
  rules.rounds = 12;
  // No card calls for a fresh roll.
  for (auto& deck : rules.board.decks)
    std::erase_if(deck, [](const Card& card) { return card.surcharge.per_pip > 0; });
  const auto dice_of_second = [&](const Players& players, std::uint64_t seed) {
    std::vector<std::array<std::uint8_t, 2>> dice;
    players.play(rules, seed, [&](const State&, const Event& event) {
      if (event.act == Act::Roll && event.seat == 1 && dice.size() < 12) dice.push_back(event.dice);
    });
    return dice;
  };
  const Players bold{"hard-risktaker", "hard-risktaker"};
  const Players shy{"easy-turtle", "easy-turtle", "original"};
  CHECK(dice_of_second(bold, 5) == dice_of_second(shy, 5));
  CHECK(dice_of_second(bold, 5) != dice_of_second(bold, 6));
}

TEST_CASE("the engine's rolls and rents agree with the Markov chain", "[board]") {
  const auto [style, policy] = GENERATE(std::pair("hard-risktaker", JailPolicy::Short),
                                        std::pair("easy-turtle", JailPolicy::Long));
  Rules rules = GENERATE(true, false) ? classic_rules() : small_rules();
  for (auto& deck : rules.board.decks) {
    // A turtle would use a release card.
    std::ranges::replace(deck, Effect::JailRelease, Card{}, &Card::effect);
  }
  rules.rounds = 1'000'000;
  rules.board.start_cash = 1'000'000'000;
  rules.board.houses = 0;
  Position position = Position::at_start(rules.board, 2);
  for (const Group& group : rules.board.groups) {
    for (const std::size_t lot : group.lots) position.deeds[lot].owner = 1;
  }
  std::vector<double> rents(rules.board.squares.size());
  const Players players{style, style};
  Referee(rules, position, players.bots, {}, [&](const State&, const Event& event) {
    if (event.act == Act::Rent) rents[event.square] += static_cast<double>(event.amount);
  }).finish();

  const Odds odds = odds_of(rules.board, policy);
  for (std::size_t lot = 0; lot < rents.size(); ++lot) {
    // Over 20,000 landings on each lot give a standard error under 0.7%.
    CHECK(rents[lot] / rules.rounds ==
          Approx(odds.returns[lot].in_set.rent_per_turn).epsilon(0.028));
  }
}

TEST_CASE("a debtor raises what it can, and else is bankrupt", "[board]") {
  Position position = Position::at_start(classic_rules().board, 3);
  position.tokens[0].cash = 10;
  give(position, 0, {"brown_1", "brown_2"}, 2);
  give(position, 0, {"station_1"});
  const Players players{"original", "original", "original"};
  Table table(State(classic_rules(), position), players.bots, {});
  players.bots[0]->begin(table.state, {0, players.bots, {}, {}});
  const State& state = table.state;
  // It can raise 4 × 25 for the houses, and 30 + 30 + 100 in mortgages.
  SECTION("the station goes before the set") {
    charge(table, {Act::Rent, 0, 0, 110, 1});
    CHECK((state.deed(lot_named("station_1")).is_mortgaged && state.estate(0).houses == 4));
  }
  SECTION("everything is just enough") {
    charge(table, {Act::Rent, 0, 0, 270, 1});
    CHECK((!state.token(0).is_bankrupt && state.cash(0) == 0 && state.cash(1) == 1770));
    CHECK(state.board().redemption(lot_named("brown_1")) == 33);
  }
  SECTION("a rival inherits") {
    charge(table, {Act::Rent, 0, 0, 271, 1});
    CHECK((state.token(0).is_bankrupt && state.cash(1) == 1610 && state.houses() == 32));
    CHECK(state.deed(lot_named("brown_1")) == Deed{1});
  }
  SECTION("the bank frees the lots") {
    charge(table, {Act::Tax, 0, 0, 271});
    CHECK((state.players_left() == 2 && state.unsold_lots() == 28));
  }
}

TEST_CASE("hotels come down evenly when houses are short", "[board]") {
  Rules rules = classic_rules();
  rules.board.houses = 7;
  Position position = Position::at_start(rules.board, 2);
  give(position, 0, {"red_1", "red_2"}, kHotel);
  give(position, 0, {"red_3"}, 4);
  const Players players{"original", "original"};
  Table table(State(rules, position), players.bots, {});
  do_work(table, 0, {Job::Sell, lot_named("red_1")});
  for (const char* lot : {"red_1", "red_2", "red_3"})
    CHECK(table.state.deed(lot_named(lot)).houses == 2);
  CHECK(table.state.cash(0) == 1500 + 8 * 75);
}

}  // namespace
}  // namespace standoff::board
