// The bots that look only at the turn and the ammo.
#include "games/duel/bots/bots.hpp"
#include "games/duel/cbeta_table.hpp"

namespace standoff::duel {
namespace {

using enum Action;

constexpr Mix kEitherShield = mix_of({{Metal, 1}, {Thermal, 1}});

Mix gunclub(int t, int /*a*/, int /*b*/) {
  return always(t % 2 == 0 ? Load : Bullet);
}

Mix opportunist(int t, int /*a*/, int /*b*/) {
  constexpr std::array kCycle{Load, Metal, Bullet};
  return always(kCycle[static_cast<std::size_t>(t % 3)]);
}

Mix plasma(int /*t*/, int a, int b) {
  if (a >= 2) return always(Plasma);
  return always(b >= 2 ? Thermal : Load);
}

Mix botrobot(int /*t*/, int a, int b) {
  // By own ammo, then the opponent's; metal everywhere else.
  constexpr std::array<std::string_view, 4> kSymbols{"00=-=-0-00=0", "10-00-----111",
                                                     "0-=11-0--=", "11----0"};
  const auto row = static_cast<std::size_t>(a);
  const auto column = static_cast<std::size_t>(b);
  if (row >= kSymbols.size() || column >= kSymbols[row].size()) return always(Metal);
  return always(action_of(kSymbols[row][column]).value_or(Metal));
}

Mix cbeta(int /*t*/, int a, int b) {
  return cbeta_probabilities(a, b);
}

/// Uniform over the allowed actions, for 0, 1, and 2 or more ammo on each side.
template <bool (*IsAllowed)(Action, int, int)>
Mix uniform_over(int /*t*/, int a, int b) {
  static constexpr std::array<Mix, 9> kMixes = [] {
    std::array<Mix, 9> mixes{};
    int ammo = 0;
    for (Mix& mix : mixes) {
      const auto allows = [&](Action action) { return IsAllowed(action, ammo / 3, ammo % 3); };
      const auto count = static_cast<double>(std::ranges::count_if(kActions, allows));
      for (const Action action : kActions) mix[index_of(action)] = allows(action) ? 1 / count : 0;
      ++ammo;
    }
    return mixes;
  }();
  return kMixes[ammo_class(a, b)];
}

constexpr bool is_affordable(Action action, int ammo, int /*opponent_ammo*/) {
  return ammo >= ammo_cost(action);
}

Mix survivor(int t, int a, int b) {
  if (t == 0) return always(Load);
  if (a >= 3) return b == 0 ? mix_of({{Bullet, 1}, {Plasma, 1}}) : always(Plasma);
  if (b >= 2) return kEitherShield;
  return always(b == 0 ? Load : Metal);
}

Mix turtle(int /*t*/, int a, int b) {
  if (b == 0 && a == 1) return mix_of({{Load, 1}, {Bullet, 1}});
  if (b == 0) return always(a == 0 ? Load : Plasma);
  if (a == 0) return b == 1 ? always(Metal) : kEitherShield;
  return mix_of({{a >= 2 ? Plasma : Bullet, 1}, {Metal, 2}, {b == 1 ? Metal : Thermal, 2}});
}

// One draw from 1 to 100 decides: up to 15 may fire, and up to 50 prefers metal.
Mix barricade(int t, int a, int b) {
  if (t == 0) return always(Load);
  const bool loads = t % 5 == 0 || b == 0;
  const Action low = loads ? Load : Metal;
  const Action high = loads || b == 1 ? low : Thermal;
  return mix_of({{a >= 1 ? Bullet : low, 15}, {low, 35}, {high, 50}});
}

Mix deceptive(int t, int a, int b) {
  if (a == 0) return always(Load);
  if (t % 10 != 0 || b >= 3) {
    return mix_of(
        {{Load, 1}, {Bullet, 1}, {a == 1 ? Bullet : Plasma, 1}, {Metal, 1}, {Thermal, 1}});
  }
  constexpr std::array kAnswers{Load, Metal, Thermal};
  return always(a == 2 ? Bullet : kAnswers[static_cast<std::size_t>(b)]);
}

using arena::Basis;

template <Mix (*Rule)(int, int, int), Basis TheBasis>
class Memoryless final : public PlaysAsStated<Memoryless<Rule, TheBasis>> {
 public:
  Memoryless() = default;
  [[nodiscard]] Mix mix(Player /*seat*/, const View& view,
                        OpenBot::Memory /*memory*/) const override {
    return Rule(view.turn, view.ammo, view.opponent_ammo);
  }
  [[nodiscard]] Basis basis() const override { return TheBasis; }
};

template <Mix (*Rule)(int, int, int), Basis TheBasis = Basis::Turn>
std::unique_ptr<Bot> make() {
  return std::make_unique<Memoryless<Rule, TheBasis>>();
}

}  // namespace

using arena::Recall;

std::span<const Baseline> contest_entries() {
  static constexpr std::array<Baseline, 17> kEntries{{
      {"monte", "learns its opponent and searches by Monte Carlo; the winner", Recall::PerOpponent,
       make_monte},
      {"cbeta", "a table fitted to a guess at the values", Recall::None, make_cbeta},
      {"studious", "counts what its opponent does in each state", Recall::PerOpponent,
       make_studious},
      {"fated", "any sensible action, at random", Recall::None, make_fated},
      {"hansolo", "follows a hidden plan, and may fire without ammo", Recall::None, make_hansolo},
      {"survivor", "shields, and fires once it has 3 ammo", Recall::None, make_survivor},
      {"specific", "reacts to the opponent's last action", Recall::None, make_specific},
      {"deceptive", "mostly random", Recall::None, make_deceptive},
      {"notsopatient", "shields, and saves ammo for the last turns", Recall::PerOpponent,
       make_notsopatient},
      {"barricade", "shields, loading every fifth turn", Recall::None, make_barricade},
      {"botrobot", "one fixed action for each state", Recall::None, make_botrobot},
      {"sadistic", "fixed rules that watch for repeated shields", Recall::None, make_sadistic},
      {"turtle", "shields, and fires one time in five", Recall::None, make_turtle},
      {"camto", "fixed rules that alternate between two answers", Recall::None, make_camto},
      {"opportunist", "load, metal, bullet, repeating", Recall::None, make_opportunist},
      {"gunclub", "load, bullet, repeating", Recall::None, make_gunclub},
      {"plasma", "loads until it can fire plasma", Recall::None, make_plasma},
  }};
  return kEntries;
}

const Baseline& uniform_baseline() {
  static constexpr Baseline kUniform{"uniform", "any action that it has the ammo for, at random",
                                     Recall::None, make_uniform};
  return kUniform;
}

// clang-format off
std::unique_ptr<Bot> make_barricade(const Rules& /*rules*/) { return make<barricade>(); }
std::unique_ptr<Bot> make_botrobot(const Rules& /*rules*/) { return make<botrobot, Basis::State>(); }
std::unique_ptr<Bot> make_cbeta(const Rules& /*rules*/) { return make<cbeta, Basis::State>(); }
std::unique_ptr<Bot> make_deceptive(const Rules& /*rules*/) { return make<deceptive>(); }
std::unique_ptr<Bot> make_fated(const Rules& /*rules*/) { return make<uniform_over<is_sensible>, Basis::State>(); }
std::unique_ptr<Bot> make_gunclub(const Rules& /*rules*/) { return make<gunclub>(); }
std::unique_ptr<Bot> make_opportunist(const Rules& /*rules*/) { return make<opportunist>(); }
std::unique_ptr<Bot> make_plasma(const Rules& /*rules*/) { return make<plasma, Basis::State>(); }
std::unique_ptr<Bot> make_survivor(const Rules& /*rules*/) { return make<survivor>(); }
std::unique_ptr<Bot> make_turtle(const Rules& /*rules*/) { return make<turtle, Basis::State>(); }
std::unique_ptr<Bot> make_uniform(const Rules& /*rules*/) { return make<uniform_over<is_affordable>, Basis::State>(); }
// clang-format on

}  // namespace standoff::duel
