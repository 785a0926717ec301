// The bots that draw a plan in secret.
#include <vector>

#include "games/duel/bots/bots.hpp"

namespace standoff::duel {
namespace {

using enum Action;

class Hansolo final : public SecretiveBot {
 public:
  void begin(const Opening& /*opening*/, Random& /*random*/) override { plan_.clear(); }

  Action act(const View& view, Random& random) override {
    if (view.turn == 0) {
      plan(Load, Bullet);
    } else if (view.turn == 2 || random.one_in(3)) {
      defend(view.opponent_ammo, random);
    } else if (random.one_in(6)) {
      attack(view.ammo);
    }
    if (plan_.empty()) {
      plan(Load, random.one_in(2) ? Thermal : Bullet);
      return Load;
    }
    const Action step = plan_.back();
    plan_.pop_back();
    return step;
  }

  /// Three bits for each step, the next lowest. Steps that do not fit lie more than 20 turns off.
  [[nodiscard]] std::vector<arena::Fork> forks(const View& view,
                                               arena::Memory memory) const override {
    const auto [t, a, b] = view;
    std::vector<arena::Fork> forks;
    const auto before = [](Action step, arena::Memory plan) {
      return plan << 3U | (index_of(step) + 1);
    };
    const auto carry_out = [&](double chance, arena::Memory plan) {
      constexpr arena::Memory kTwentySteps = (arena::Memory{1} << 60U) - 1;
      if (plan != 0) return forks.push_back({chance, (plan & 7U) - 1, plan >> 3U & kTwentySteps});
      for (const Action second : {Thermal, Bullet}) {
        forks.push_back({chance / 2, index_of(Load), before(Load, before(second, 0))});
      }
    };
    if (t == 0) return {{1, index_of(Load), before(Bullet, 0)}};

    const double defends = t == 2 ? 1 : 1.0 / 3;
    const double metal = b <= 1 ? 1 : b == 2 ? 0.5 : 1.0 / 3;
    carry_out(defends * metal,
              b == 0 ? before(Load, before(Metal, memory)) : before(Metal, memory));
    if (metal < 1) carry_out(defends * (1 - metal), before(Thermal, memory));
    if (t == 2) return forks;

    arena::Memory attack = memory;
    if (a == 1 || a == 2) attack = before(a == 1 ? Bullet : Plasma, before(Load, memory));
    for (int shot = 0; a >= 3 && shot < a / 2; ++shot) attack = before(Plasma, attack);
    carry_out(1.0 / 9, attack);
    carry_out(5.0 / 9, memory);
    return forks;
  }

 private:
  /// New steps go before those that are pending.
  void plan(Action first, Action second) {
    plan_.push_back(second);
    plan_.push_back(first);
  }

  void defend(int b, Random& random) {
    if (b == 0) {
      plan(Load, Metal);
    } else {
      plan_.push_back(b == 1 || random.one_in(b == 2 ? 2 : 3) ? Metal : Thermal);
    }
  }

  void attack(int a) {
    if (a == 1 || a == 2) plan(a == 1 ? Bullet : Plasma, Load);
    if (a >= 3) plan_.insert(plan_.end(), static_cast<std::size_t>(a / 2), Plasma);
  }

  /// The next step is last.
  std::vector<Action> plan_;
};

class NotSoPatient final : public Bot {
 public:
  explicit NotSoPatient(int turns) : turns_(turns) {}

  void begin(const Opening& /*opening*/, Random& /*random*/) override {
    is_firing_ = false;
    recent_ = {Load, Load, Load};
  }

  Action act(const View& view, Random& random) override {
    const auto [t, a, b] = view;
    // Its plan has no turns left for a duel that goes into overtime.
    if (t >= turns_) return Metal;
    if (!is_firing_ && a + 2 >= 2 * (turns_ - t)) open_fire(t, a, random);
    if (is_firing_) return t == bullet_turns_[0] || t == bullet_turns_[1] ? Bullet : Plasma;

    if (std::ranges::all_of(recent_, is_shield)) {
      const auto metals = std::ranges::count(recent_, Metal);
      if (a >= 2 && metals > 0) return Plasma;
      return a >= 1 && metals < 3 ? Bullet : Load;
    }
    if (b == 0) return Load;
    return b == 1 || 2 * bullets_seen_ >= plasmas_seen_ ? Metal : Thermal;
  }

  void observe(const View& /*before*/, Action /*own*/, Action theirs) override {
    recent_ = {recent_[1], recent_[2], theirs};
    bullets_seen_ += theirs == Bullet ? 1 : 0;
    plasmas_seen_ += theirs == Plasma ? 1 : 0;
  }

 private:
  void open_fire(int t, int a, Random& random) {
    const int left = turns_ - t;
    const auto any_of = [&](int turns) {
      return t + static_cast<int>(random.below(static_cast<std::size_t>(turns)));
    };
    is_firing_ = true;
    bullet_turns_ = {-1, -1};
    if (a == 2 * left) return;
    bullet_turns_[0] = any_of(left);
    if (a + 2 != 2 * left || left == 1) return;
    bullet_turns_[1] = any_of(left - 1);
    if (bullet_turns_[1] >= bullet_turns_[0]) ++bullet_turns_[1];
  }

  int turns_;
  bool is_firing_ = false;
  std::array<int, 2> bullet_turns_{};
  std::array<Action, 3> recent_{};
  std::uint64_t bullets_seen_ = 0;
  std::uint64_t plasmas_seen_ = 0;
};

}  // namespace

std::unique_ptr<Bot> make_hansolo(const Rules& /*rules*/) {
  return std::make_unique<Hansolo>();
}

std::unique_ptr<Bot> make_notsopatient(const Rules& rules) {
  return std::make_unique<NotSoPatient>(rules.turns.value_or(kLongestGame));
}

}  // namespace standoff::duel
