#include <optional>

#include "games/duel/bots/bots.hpp"

namespace standoff::duel {
namespace {

using enum Action;

/// What the opponent did in one cell, and what follows from it.
class Study {
 public:
  Study(const std::array<std::int64_t, kActionCount>& counts, Random& random)
      : l_(counts[0]),
        b_(counts[1]),
        p_(counts[2]),
        m_(counts[3]),
        t_(counts[4]),
        random_(random) {}

  /// Both amounts are capped at 3.
  Action choose(int ammo, int opponent_ammo) {
    if (opponent_ammo == 0) return against_none(ammo);
    if (opponent_ammo == 1) return against_one(ammo);
    if (ammo == 0) return l_ + m_ + t_ > b_ + p_ ? Load : shield();
    if (ammo == 1) return one_against_more();
    if (ammo == 3 && opponent_ammo == 3) {
      return draw(mix_of({{Bullet, l_ + t_}, {Thermal, p_}, {Plasma, b_ + m_ + 2}}), random_);
    }
    return both_armed(ammo, opponent_ammo);
  }

 private:
  Action coin(Action heads, Action tails) { return random_.one_in(2) ? heads : tails; }
  Action weapon() { return t_ == m_ ? coin(Bullet, Plasma) : t_ > m_ ? Bullet : Plasma; }
  Action shield() { return b_ == p_ ? coin(Metal, Thermal) : b_ > p_ ? Metal : Thermal; }

  Action against_none(int ammo) {
    if (ammo <= 1) return ammo == 1 && l_ > m_ ? Bullet : Load;
    if (t_ > m_ + l_) return Bullet;
    return m_ > t_ + l_ ? Plasma : coin(Bullet, Plasma);
  }

  Action against_one(int ammo) {
    if (ammo == 0) return l_ > b_ ? Load : Metal;
    if (ammo >= 2) return b_ > l_ + m_ + t_ ? Metal : weapon();
    if (l_ > b_ + m_) return Bullet;
    if (b_ > l_ + m_) return Metal;
    if (m_ > b_ + l_) return Load;
    return std::array{Bullet, Metal, Load}[random_.below(3)];
  }

  Action one_against_more() {
    if (l_ > m_ + b_ + p_) return random_.one_in(3) ? Load : Bullet;
    if (std::max(m_, t_) > l_ + b_ + p_) return Load;
    if (b_ != p_) return shield();
    return random_.one_in(3) ? Thermal : Metal;
  }

  Action both_armed(int ammo, int opponent_ammo) {
    if (l_ + t_ > b_ + p_ + m_) return Bullet;
    if (l_ + m_ > b_ + p_ + t_) return Plasma;
    if (b_ + p_ > l_ + m_ + t_) return shield();
    if (m_ + t_ > b_ + p_) return ammo == 2 ? Load : weapon();
    if (ammo == 2 && !random_.one_in(3)) return Load;
    if (random_.one_in(2)) return weapon();
    if (b_ > p_) return Metal;
    return ammo == 2 && opponent_ammo == 2 ? coin(Metal, Thermal) : Thermal;
  }

  /// Loads, bullets, plasmas, metals and thermals.
  std::int64_t l_;
  std::int64_t b_;
  std::int64_t p_;
  std::int64_t m_;
  std::int64_t t_;
  Random& random_;
};

class Studious final : public Bot {
 public:
  Action act(const View& view, Random& random) override {
    return Study(counts_of(view), random)
        .choose(std::min(view.ammo, kCap), std::min(view.opponent_ammo, kCap));
  }

  void observe(const View& before, Action /*own*/, Action theirs) override {
    ++counts_of(before)[index_of(theirs)];
  }

 private:
  static constexpr int kCap = 3;

  std::array<std::int64_t, kActionCount>& counts_of(const View& view) {
    const int cell = std::min(view.ammo, kCap) * (kCap + 1) + std::min(view.opponent_ammo, kCap);
    return counts_[static_cast<std::size_t>(cell)];
  }

  std::array<std::array<std::int64_t, kActionCount>, 16> counts_{};
};

}  // namespace

std::unique_ptr<Bot> make_studious(const Rules& /*rules*/) {
  return std::make_unique<Studious>();
}

}  // namespace standoff::duel
