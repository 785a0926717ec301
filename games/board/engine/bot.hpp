// What the referee asks of a player. Every answer must be legal.
#pragma once

#include <variant>

#include "games/arena/game.hpp"
#include "games/board/engine/event.hpp"
#include "games/board/engine/position.hpp"
#include "games/board/engine/state.hpp"

namespace standoff::board {

using statistics::Random;
using statistics::StreamName;

class Bot;
struct Profile;

struct Opening {
  std::size_t seat = 0;
  /// By seat. Both last for the game.
  std::span<Bot* const> bots{};
  std::span<const int> ids{};
  /// The game's.
  StreamName stream;

  [[nodiscard]] Random random(std::size_t number) const {
    return random_for(stream, static_cast<std::uint8_t>(number));
  }
};

/// What a player does next at the end of its turn; nothing ends the turn.
using Management = std::variant<std::monostate, PropertyMove, Offer>;

enum class Occasion : std::uint8_t { WonAuction, HurtByTrade };

class Bot : public arena::Agent {
 public:
  virtual void begin(const State& state, const Opening& opening) = 0;

  // These are asked only if the player can afford to say yes.
  virtual bool buys(const State& state, std::size_t lot) = 0;
  /// Empty for a pass.
  virtual std::optional<Money> bid(const State& state, const Bidding& bidding) = 0;
  /// With a release card if it has one, else by bail.
  virtual bool leaves_jail(const State& state) = 0;
  virtual bool stakes(const State& state) = 0;

  /// `may_offer` is false once it has made this turn's offer.
  virtual Management manage(const State& state, bool may_offer) = 0;
  /// A sale or a mortgage towards a debt that it can meet.
  virtual PropertyMove raise(const State& state, Money debt) = 0;
  virtual bool accepts(const State& state, const Offer& offer) = 0;

  // What the others know of it, or else assume.
  [[nodiscard]] virtual const Profile& profile() const = 0;
  [[nodiscard]] virtual Money limit(const State& state, const Bidding& bidding) const = 0;

  /// A sticker for the log, or nothing.
  [[nodiscard]] virtual std::string_view reaction(Occasion /*occasion*/) const { return {}; }

  /// Only a person or a program hears of the rest.
  [[nodiscard]] virtual bool is_outside() const { return false; }
  virtual void observe(const State& /*state*/, const Event& /*event*/) {}
  /// Once set, the player leaves at the end of the turn.
  [[nodiscard]] virtual const arena::Forfeit* forfeit() const { return nullptr; }
  /// After the last turn, while it can still forfeit.
  virtual void settle() {}
  virtual void end(arena::Result /*result*/, double /*payoff*/) {}
};

}  // namespace standoff::board
