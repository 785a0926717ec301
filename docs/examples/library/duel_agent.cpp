#include <cinttypes>
#include <cstdio>
#include <standoff/duel.hpp>

namespace duel = standoff::duel;
using duel::Action;

// A strategy gives probabilities, so its exploitability can be proven.
duel::Mix careful(const duel::View& view) {
  if (view.opponent_ammo == 0) {
    return view.ammo == 0 ? duel::Mix{.load = 1} : duel::Mix{.load = 0.7, .bullet = 0.3};
  }
  if (view.ammo == 0) return {.load = 0.6, .metal = 0.4};
  return {.load = 0.3, .bullet = 0.3, .metal = 0.4};
}

// An agent may remember. This one fires at an opponent who loads too often.
class Punisher : public duel::Agent {
 public:
  Action act(const duel::View& view, standoff::Random& random) override {
    if (view.ammo > 0 && 2 * loads_ > chances_) return Action::Bullet;
    return draw(perfect_(view), random);
  }

  void observe(const duel::View& before, Action /*own*/, Action theirs) override {
    if (before.ammo == 0) return;
    ++chances_;
    if (theirs == Action::Load) ++loads_;
  }

 private:
  duel::Strategy perfect_ = duel::equilibrium();
  int chances_ = 0;
  int loads_ = 0;
};

int main() {
  std::printf("careful is exploitable by %.4f\n", duel::exploit(careful).estimate);

  const Punisher punisher;
  for (const char* opponent : {"plasma", "cbeta"}) {
    const duel::Score score = duel::evaluate(punisher, opponent, {.games = 10, .matches = 100});
    std::printf("against %s: %" PRId64 " wins, mean in [%.2f, %.2f]\n", opponent, score.wins,
                score.interval.lower, score.interval.upper);
  }
}
