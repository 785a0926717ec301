// Each archetype is told apart by what it does: in set positions, and over whole games.
#include <catch2/catch.hpp>
#include <map>
#include <set>

#include "tests/games/board/support.hpp"

namespace standoff::board {
namespace {

/// The bot of a style in seat 0, among three `original`s.
class Scene {
 public:
  Scene(std::string_view style, const Position& position)
      : players_{style, "original", "original", "original"},
        referee_(classic_rules(), position, players_.bots, {}) {}

  bool buys(std::string_view lot) { return bot().buys(referee_.state(), lot_named(lot)); }
  bool leaves_jail() { return bot().leaves_jail(referee_.state()); }
  bool stakes() { return bot().stakes(referee_.state()); }
  bool accepts(const Offer& offer) { return bot().accepts(referee_.state(), offer); }

  /// Found by raising the price until it passes.
  Money highest_bid(std::string_view lot) {
    Money bid = 0;
    while (bot().bid(referee_.state(), {lot_named(lot), bid + 1})) ++bid;
    return bid;
  }

  std::string builds_on() {
    const Management management = bot().manage(referee_.state(), false);
    const auto* work = std::get_if<PropertyMove>(&management);
    return work == nullptr ? "" : classic_rules().board.squares[work->lot].name;
  }

 private:
  Bot& bot() { return *players_.bots.front(); }

  Players players_;
  Referee referee_;
};

Position with_cash(Money cash) {
  Position position = Position::at_start(classic_rules().board, 4);
  position.tokens[0].cash = cash;
  return position;
}

TEST_CASE("bots pay above list only to finish a group, but for the risk-taker", "[board]") {
  Position position = with_cash(1500);
  give(position, 0, {"orange_1", "orange_2"});
  const std::map<std::string, Money> caps{{"original", 200},        {"easy-turtle", 200},
                                          {"medium-turtle", 216},   {"medium-specialist", 240},
                                          {"hard-monopolist", 256}, {"hard-vindictive", 264},
                                          {"easy-risktaker", 256},  {"hard-risktaker", 280}};
  for (const auto& [style, cap] : caps)
    CHECK(Scene(style, position).highest_bid("orange_3") == cap);
  CHECK(Scene("hard-monopolist", position).highest_bid("station_1") == 200);
  CHECK(Scene("hard-risktaker", position).highest_bid("station_1") == 280);
}

TEST_CASE("short of cash, each archetype spends it on its own aim", "[board]") {
  Position position = with_cash(230);
  give(position, 0, {"pink_1"});
  give(position, 0, {"green_1"});
  give(position, 1, {"orange_1", "orange_2"});
  give(position, 2, {"red_1"});
  position.tokens[2].cash = 5000;
  // Its own group, a rival's near set, the richest rival's group, and nobody's.
  const auto purchases = [&](std::string_view style) {
    std::string bought;
    for (const char* lot : {"pink_3", "orange_3", "red_2", "station_1"}) {
      Scene scene(style, position);
      bought += scene.buys(lot) ? 'y' : 'n';
      CHECK(scene.buys(lot) ==
            (scene.highest_bid(lot) >= classic_rules().board.squares[lot_named(lot)].price));
    }
    return bought;
  };
  CHECK(purchases("original") == "yyyy");
  CHECK(purchases("medium-risktaker") == "yyyy");
  CHECK(purchases("medium-monopolist") == "yynn");
  CHECK(purchases("medium-specialist") == "ynnn");
  CHECK(purchases("medium-vindictive") == "nnyn");
  CHECK(purchases("medium-turtle") == "nnnn");
}

TEST_CASE("houses go where rent repays them soonest, from cash above the reserve", "[board]") {
  Position position = with_cash(400);
  give(position, 0, {"brown_1", "brown_2", "green_1", "green_2", "green_3"});
  give(position, 0, {"orange_1", "orange_2", "orange_3"}, 2);
  // A third house there adds 380 for 100; the first on brown adds 12 for 50.
  CHECK(Scene("hard-monopolist", position).builds_on() == "orange_3");
  position.round = 100;
  CHECK(Scene("medium-turtle", position).builds_on().empty());
  position.tokens[0].cash = 249;
  CHECK(Scene("hard-monopolist", position).builds_on() == "brown_2");
  CHECK(Scene("hard-risktaker", position).builds_on() == "orange_3");
}

TEST_CASE("bail and the Jackpot", "[board]") {
  Position position = with_cash(1000);
  CHECK(Scene("hard-monopolist", position).leaves_jail());
  CHECK(!Scene("medium-turtle", position).leaves_jail());
  CHECK(!Scene("hard-monopolist", position).stakes());
  CHECK(Scene("hard-risktaker", position).stakes());

  give(position, 1, {"brown_1", "brown_2"}, 1);
  position.pot = 501;
  CHECK(!Scene("hard-monopolist", position).leaves_jail());
  CHECK(Scene("hard-risktaker", position).leaves_jail());
  CHECK(Scene("hard-monopolist", position).stakes());
  CHECK(!Scene("medium-turtle", position).stakes());
}

TEST_CASE("a monopolist asks most for a rival's last lot, and the vindictive shun the richest",
          "[board]") {
  Position position = with_cash(1500);
  give(position, 0, {"orange_3"});
  give(position, 1, {"orange_1", "orange_2"});
  const auto price = [&](std::string_view style) {
    Scene scene(style, position);
    Offer offer{1, lot_named("orange_3")};
    while (offer.cash < 5000 && !scene.accepts(offer)) offer.cash += 10;
    return offer.cash;
  };
  CHECK(price("hard-risktaker") > 200);
  CHECK(price("hard-turtle") > price("hard-risktaker"));
  CHECK(price("hard-monopolist") > price("hard-turtle"));
  CHECK(price("hard-vindictive") == 5000);
  position.tokens[2].cash = 9000;
  CHECK(price("hard-vindictive") < price("hard-monopolist"));
}

/// Seat 0's record over many games against three `medium-monopolist`s.
struct Habits {
  std::map<Act, double> counts;
  double street_groups = 0;
  double least_cash_after_building = kInfinity;
  double first_building_round = 0;

  explicit Habits(std::string_view style) {
    constexpr int kGames = 150;
    Rules rules = classic_rules();
    rules.board.has_jackpot = true;
    const Players players{style, "medium-monopolist", "medium-monopolist", "medium-monopolist"};
    double builders = 0;
    for (std::uint64_t seed = 0; seed < kGames; ++seed) {
      std::set<std::size_t> groups;
      bool has_built = false;
      players.play(rules, seed, [&](const State& state, const Event& event) {
        if (event.seat != 0) return;
        ++counts[event.act];
        const bool gets_lot = event.act == Act::Buy || event.act == Act::WinAuction;
        if (gets_lot && rules.board.squares[event.square].kind == Kind::Street) {
          groups.insert(rules.board.squares[event.square].group);
        }
        if (event.act != Act::Build) return;
        least_cash_after_building =
            std::min(least_cash_after_building, static_cast<double>(state.cash(0)));
        if (std::exchange(has_built, true)) return;
        ++builders;
        first_building_round += (state.position().round - first_building_round) / builders;
      });
      street_groups += static_cast<double>(groups.size()) / kGames;
    }
  }
};

TEST_CASE("the archetypes differ over whole games", "[board]") {
  Habits monopolist("medium-monopolist");
  Habits turtle("medium-turtle");
  Habits risk_taker("medium-risktaker");
  CHECK(Habits("medium-specialist").street_groups < 0.75 * monopolist.street_groups);
  CHECK(turtle.least_cash_after_building >= 500);
  CHECK(risk_taker.least_cash_after_building < 150);
  CHECK(turtle.first_building_round > risk_taker.first_building_round + 5);
  CHECK(turtle.counts[Act::Stake] == 0);
  CHECK(risk_taker.counts[Act::Stake] > 1.3 * monopolist.counts[Act::Stake]);
  CHECK(risk_taker.counts[Act::WinAuction] > 1.3 * monopolist.counts[Act::WinAuction]);
  CHECK(Habits("easy-monopolist").counts[Act::Offer] == 0);
  CHECK(monopolist.counts[Act::Offer] > 0);
  CHECK(monopolist.counts[Act::React] > monopolist.counts[Act::WinAuction]);
  CHECK(Habits("original").counts[Act::React] == 0);
}

TEST_CASE("an offer swaps a spare lot for the last of a set, and is never refused", "[board]") {
  const Players players{"mixed", "mixed", "mixed", "mixed"};
  std::set<std::string> styles;
  std::size_t trades = 0;
  std::size_t faults = 0;
  for (std::uint64_t seed = 0; seed < 500; ++seed) {
    std::size_t in_game = 0;
    players.play(classic_rules(), seed, [&](const State& state, const Event& event) {
      faults += event.act == Act::Refuse ? 1 : 0;
      if (event.act != Act::Trade) return;
      ++in_game;
      const Board& board = state.board();
      const Group& group = board.groups[board.squares[event.square].group];
      const bool is_sound = event.spare != kNoSquare &&
                            state.lacks(event.seat, board.squares[event.square].group) == 0 &&
                            event.amount < 3 * group.total_price && state.cash(event.seat) >= 50;
      faults += is_sound ? 0 : 1;
    });
    trades += in_game;
    std::set<std::string> dealt;
    for (const Bot* bot : players.bots) dealt.insert(bot->profile().style());
    faults += dealt.size() == 4 && in_game <= 16 ? 0U : 1U;
    styles.merge(dealt);
  }
  CHECK(faults == 0);
  CHECK(trades > 250);
  CHECK(styles == std::set<std::string>{"easy-turtle", "easy-specialist", "easy-risktaker",
                                        "medium-turtle", "medium-specialist", "medium-vindictive",
                                        "hard-monopolist", "hard-vindictive", "hard-risktaker"});
}

}  // namespace
}  // namespace standoff::board
