#include "tests/library/support.hpp"
#include "tests/support/reference.hpp"

namespace standoff::test {
namespace {

using duel::Action;

/// The contest's entry `gunclub`.
duel::Mix load_and_fire(const duel::View& view) {
  return view.ammo == 0 ? duel::Mix{.load = 1} : duel::Mix{.bullet = 1};
}

/// Misfires until it has lost three games, and then shields against bullets for good.
class SlowLearner : public duel::Agent {
 public:
  Action act(const duel::View& /*view*/, Random& /*random*/) override {
    return losses_ < 3 ? Action::Plasma : Action::Metal;
  }
  void end(double payoff) override { losses_ += payoff < 0 ? 1 : 0; }

 private:
  int losses_ = 0;
};

/// Writes down what it is told.
class Witness : public duel::Agent {
 public:
  Witness(std::string& notes, Action action) : notes_(&notes), action_(action) {}

  void begin(Seat seat) override { *notes_ += seat == Seat::First ? "first" : "second"; }
  Action act(const duel::View& /*view*/, Random& /*random*/) override { return action_; }
  void observe(const duel::View& before, Action own, Action theirs) override {
    *notes_ += ' ';
    for (const int number : {before.turn, before.ammo, before.opponent_ammo, static_cast<int>(own),
                             static_cast<int>(theirs)}) {
      *notes_ += std::to_string(number);
    }
  }
  void end(double payoff) override { *notes_ += payoff == -1 ? " lost;" : " did not lose;"; }

 private:
  std::string* notes_;
  Action action_;
};

class Drawing : public duel::Agent {
 public:
  Action act(const duel::View& view, Random& random) override {
    return view.turn == 0 ? duel::draw({.bullet = 0.25, .metal = 0.75}, random) : Action::Metal;
  }
};

}  // namespace

TEST_CASE("library: the duel's equilibrium is the reference one") {
  const duel::Strategy perfect = duel::equilibrium({.turns = std::nullopt});
  CHECK(perfect({.ammo = 1}).bullet == Approx(0.262094).margin(1e-6));
  CHECK(perfect({.opponent_ammo = 2}).thermal == Approx(0.175091).margin(1e-6));
  CHECK_REFUSED(perfect({.ammo = -1}), "cannot occur");
  CHECK_REFUSED(duel::equilibrium()({.turn = 1, .ammo = 2}), "cannot occur on turn 1");
  CHECK_REFUSED(duel::equilibrium()({.turn = 100}), "cannot occur on turn 100");

  const duel::Rules uneven{.turns = 8, .max_ammo = 3, .draw_value = -0.5};
  for (const Seat seat : {Seat::First, Seat::Second}) {
    const duel::Exploitability found =
        duel::exploit(duel::equilibrium(uneven), {.rules = uneven, .seat = seat});
    CHECK(pins(found.bounds, 0, 1e-9));
  }
}

TEST_CASE("library: a strategy's exploitability is proven") {
  // In one turn a misfire is the only way to lose.
  const auto careless = [](const duel::View&) { return duel::Mix{.load = 0.875, .plasma = 0.125}; };
  const duel::Exploitability found = duel::exploit(careless, {.rules = {.turns = 1}});
  CHECK(pins(found.bounds, 0.125));
  CHECK_FALSE(found.is_sampled);
  CHECK(pins(duel::exploit(load_and_fire, {.rules = {.turns = std::nullopt}}).bounds, 1));
}

TEST_CASE("library: a strategy scores as the contest's runner scored the same entry") {
  int compared = 0;
  for (const auto& row : read_cells("duel/pairings.csv", Header::Skip)) {
    if (row[0] != "gunclub" || (row[1] != "barricade" && row[1] != "turtle")) continue;
    const duel::Score score = duel::evaluate(load_and_fire, row[1], {.matches = 100});
    CHECK(static_cast<double>(score.wins) / 100 == Approx(std::stod(row[3])).margin(2));
    CHECK(score.wins + score.draws + score.losses == 10'000);
    CHECK(score.mean == Approx(static_cast<double>(score.wins - score.losses) / 10'000));
    CHECK(score.interval.contains(score.mean));
    ++compared;
  }
  CHECK(compared == 2);
  CHECK(duel::baselines().size() == 19);
}

TEST_CASE("library: an agent remembers within a match, and starts each match afresh") {
  const duel::Score score = duel::evaluate(SlowLearner(), "gunclub", {.games = 10, .matches = 4});
  CHECK(score.losses == 12);
  CHECK(score.draws == 28);
}

TEST_CASE("library: an agent hears of every game and turn, from its own side") {
  std::string notes;
  const auto factory = [&] { return std::make_unique<Witness>(notes, Action::Thermal); };
  static_cast<void>(
      duel::evaluate(factory, "gunclub", {.seat = Seat::Second, .games = 2, .matches = 1}));
  CHECK(notes == "second 00040 10141 lost;first 00040 10141 lost;");
}

TEST_CASE("library: an agent's chance follows the seed, on any number of threads") {
  const auto losses = [](std::uint64_t seed, int threads) {
    return duel::evaluate(Drawing(), "gunclub",
                          {.rules = {.turns = 1}, .games = 1000, .seed = seed, .threads = threads})
        .losses;
  };
  CHECK(static_cast<double>(losses(1, 1)) == Approx(2500).margin(175));
  CHECK(losses(1, 1) == losses(1, 0));
  CHECK(losses(1, 1) != losses(2, 1));
}

TEST_CASE("library: an agent is judged from play") {
  const duel::Exploitability found =
      duel::exploit(Drawing(), {.rules = {.turns = 1}, .games = 20'000});
  CHECK(found.is_sampled);
  CHECK(found.estimate == Approx(0.25).margin(0.02));
  CHECK(found.bounds.lower < found.estimate);
}

TEST_CASE("library: an outside program that gives no action forfeits") {
  const duel::Score score = duel::evaluate("gunclub", "stdio:yes 7", {.games = 2, .matches = 1});
  CHECK(score.wins == 2);
  CHECK(score.forfeits == 0);
  CHECK(score.opponent_forfeits == 2);
}

TEST_CASE("library: bad entrants and options are refused") {
  std::string notes;
  const auto half = [](const duel::View&) { return duel::Mix{.load = 0.5}; };
  const auto nobody = [] { return std::unique_ptr<duel::Agent>(); };
  CHECK_REFUSED(duel::evaluate(half, "nash"), "turn 0 with 0 ammo against 0");
  CHECK_REFUSED(duel::exploit(half), "sum to 0.5");
  CHECK_REFUSED(duel::exploit(duel::Strategy()), "empty function");
  CHECK_REFUSED(duel::evaluate(nobody, "nash"), "made no agent");
  CHECK_REFUSED(duel::evaluate(Witness(notes, Action{9}), "nash", {.matches = 1}), "no action");
  CHECK_REFUSED(duel::evaluate("cbta", "nash"), "did you mean 'cbeta'?");
  CHECK_REFUSED(duel::evaluate("stdio:false", "nash"), "never answered");
  CHECK_REFUSED(duel::evaluate("human", "nash"), "terminal");
  CHECK_REFUSED(duel::evaluate("nash", "nash", {.games = 0}), "games must be from 1");
  CHECK_REFUSED(duel::evaluate("nash", "nash", {.rules = {.turns = 0}}), "turns");
  CHECK_REFUSED(duel::exploit("nash", {.rules = {.draw_value = kNan}}), "draw-value");
}

}  // namespace standoff::test
