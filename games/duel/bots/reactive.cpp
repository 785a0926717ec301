// The bots whose memory follows from the public history. Each keeps only what its rules can still
// use, because a best response must visit every distinct memory.
#include <bit>

#include "games/duel/bots/bots.hpp"

namespace standoff::duel {
namespace {

using enum Action;
using Memory = OpenBot::Memory;

/// A bot's own view of its Memory: eight bytes without padding, all zero at the start.
template <class Notes>
Notes unpack(Memory memory) {
  return std::bit_cast<Notes>(memory);
}

class Sadistic final : public PlaysAsStated<Sadistic> {
 public:
  Sadistic() = default;

  [[nodiscard]] Mix mix(Player /*seat*/, const View& view, Memory memory) const override {
    return always(choose(view, unpack<Notes>(memory)));
  }

  [[nodiscard]] Memory remember(const View& /*before*/, Memory memory, Action /*own*/,
                                Action theirs) const override {
    const auto notes = unpack<Notes>(memory);
    const auto extend = [](std::int32_t run, bool goes_on) {
      return goes_on ? std::min(run + 1, 3) : 0;
    };
    return std::bit_cast<Memory>(
        Notes{extend(notes.metals, theirs == Metal), extend(notes.thermals, theirs == Thermal)});
  }

 private:
  /// The opponent's current run of each shield, up to 3.
  struct Notes {
    std::int32_t metals;
    std::int32_t thermals;
  };

  static Action choose(const View& view, Notes notes) {
    const auto [t, a, b] = view;
    if (t == 90 || (a == 0 && b == 0)) return Load;
    if (a >= 2 && notes.thermals == 3) return Bullet;
    if (a >= 2 && notes.metals == 3) return Thermal;
    if (a <= 1 && b == 1) return Metal;
    if (a == 1 && b == 0) return Load;
    if (a == 1) return t == 2 ? Thermal : Bullet;
    if (b >= 2) return Thermal;
    if (a >= 2) return t == 4 ? Bullet : Plasma;
    return Load;
  }
};

class Specific final : public PlaysAsStated<Specific> {
 public:
  Specific() = default;

  [[nodiscard]] Mix mix(Player /*seat*/, const View& view, Memory memory) const override {
    auto notes = unpack<Notes>(memory);
    return choose(view, notes);
  }

  [[nodiscard]] Memory remember(const View& before, Memory memory, Action /*own*/,
                                Action theirs) const override {
    auto notes = unpack<Notes>(memory);
    choose(before, notes);
    notes.previous_ammo = std::min(before.ammo, 2);
    notes.they_loaded = theirs == Load;
    notes.they_fired_bullet = theirs == Bullet;
    notes.they_fired_plasma = theirs == Plasma;
    return std::bit_cast<Memory>(notes);
  }

 private:
  struct Notes {
    std::int32_t previous_ammo;
    bool they_loaded;
    bool they_fired_bullet;
    bool they_fired_plasma;
    bool plasma_is_pending;
  };

  static Mix block(int b) {
    return b >= 2 ? mix_of({{Metal, 1}, {Thermal, 2}}) : always(b == 0 ? Load : Metal);
  }

  static Mix attack(int a) {
    return a >= 2 ? mix_of({{Bullet, 1}, {Plasma, 2}}) : always(a == 0 ? Load : Bullet);
  }

  static Mix choose(const View& view, Notes& notes) {
    const auto [t, a, b] = view;
    if (a == 0 && b == 0) return always(Load);
    if (notes.they_loaded) return b == 2 ? always(Thermal) : block(b);
    if (std::exchange(notes.plasma_is_pending, false)) return always(Plasma);
    if (t == 2 && b >= 1) return block(b);
    if (b == 1 && notes.they_fired_bullet) return always(Metal);
    if (b == 2 && notes.they_fired_plasma) return always(Thermal);
    if (a == 0 && notes.previous_ammo == 0) return always(Load);
    if (a == 2 && notes.previous_ammo == 1) {
      notes.plasma_is_pending = true;
      return block(b);
    }
    Mix mix = block(b);
    const Mix shots = attack(a);
    for (std::size_t action = 0; action < kActionCount; ++action) {
      mix[action] = 0.4 * (mix[action] + shots[action]);
    }
    mix[index_of(Load)] += 0.2;
    return mix;
  }
};

/// The last rule that applies decides, but every rule that applies advances the switch.
class Camto final : public PlaysAsStated<Camto> {
 public:
  Camto() = default;

  [[nodiscard]] Mix mix(Player /*seat*/, const View& view, Memory memory) const override {
    auto notes = unpack<Notes>(memory);
    return always(choose(view, notes));
  }

  [[nodiscard]] Memory remember(const View& before, Memory memory, Action own,
                                Action /*theirs*/) const override {
    auto notes = unpack<Notes>(memory);
    choose(before, notes);
    notes.moves = (notes.moves << kBits | static_cast<std::uint32_t>(own)) & kTenMoves;
    return std::bit_cast<Memory>(notes);
  }

 private:
  static constexpr unsigned kBits = 3;
  static constexpr std::uint32_t kTenMoves = 07777777777;
  static constexpr std::uint32_t kLowBits = 01111111111;

  struct Notes {
    /// Its last ten, the latest lowest. Before the tenth turn the rest read as loads.
    std::uint32_t moves;
    std::uint16_t switch_is_flipped;
    std::uint16_t is_stuck;
  };

  static int count_of(Action action, std::uint32_t moves) {
    const std::uint32_t difference = moves ^ (kLowBits * static_cast<std::uint32_t>(action));
    return std::popcount(~(difference | difference >> 1U | difference >> 2U) & kLowBits);
  }

  /// Gives `second` at the switch's first use, then `first`, and so on.
  static Action alternate(Notes& notes, Action first, Action second) {
    notes.switch_is_flipped ^= 1U;
    return notes.switch_is_flipped != 0 ? second : first;
  }

  static Action by_ammo(int a, int b, Notes& notes) {
    if (a >= 2) return alternate(notes, Bullet, Plasma);
    if (b >= 2) return alternate(notes, Metal, Thermal);
    if (a == 1) return b == 0 ? Bullet : alternate(notes, Bullet, Metal);
    return b == 0 ? Load : Metal;
  }

  static Action when_stuck(int a, int b, Notes& notes, Action otherwise) {
    if (a == 0) return Load;
    if (a == 1 && b >= 2) return otherwise;
    notes.is_stuck = 0;
    if (a >= 2) return alternate(notes, Bullet, Plasma);
    return b == 0 ? Load : Metal;
  }

  static Action choose(const View& view, Notes& notes) {
    const auto [t, a, b] = view;
    for (const Action repeated : {Bullet, Plasma, Metal, Thermal}) {
      if (t >= 4 && count_of(repeated, notes.moves) >= 4) notes.is_stuck = 1;
    }
    Action action = by_ammo(a, b, notes);
    if (is_shield(static_cast<Action>(notes.moves & 7U)) && b >= 1 && a <= 1) {
      action = a == 0 ? Load : Bullet;
    }
    if (notes.is_stuck != 0) action = when_stuck(a, b, notes, action);
    if (t == 3 && count_of(Load, notes.moves) == 9 && count_of(Bullet, notes.moves) == 1)
      action = Metal;
    if (t == 1) action = Bullet;
    return a == 0 && b == 0 ? Load : action;
  }
};

}  // namespace

std::unique_ptr<Bot> make_sadistic(const Rules& /*rules*/) {
  return std::make_unique<Sadistic>();
}

std::unique_ptr<Bot> make_specific(const Rules& /*rules*/) {
  return std::make_unique<Specific>();
}

std::unique_ptr<Bot> make_camto(const Rules& /*rules*/) {
  return std::make_unique<Camto>();
}

}  // namespace standoff::duel
