// The few words that every solver shares.
#pragma once

#include <cassert>
#include <cstdint>
#include <exception>
#include <functional>
#include <limits>
#include <utility>

namespace standoff {

/// Payoffs are the first player's; the second player gets their opposite.
enum class Player : std::uint8_t { First, Second };

constexpr Player other(Player player) {
  return player == Player::First ? Player::Second : Player::First;
}

/// Seats count from 0 in the code.
constexpr std::size_t seat_of(Player player) {
  return static_cast<std::size_t>(player);
}
constexpr Player player_in(std::size_t seat) {
  assert(seat < 2);
  return static_cast<Player>(seat);
}

/// People and files count them from 1.
constexpr int seat_number(Player player) {
  return player == Player::First ? 1 : 2;
}

/// Multiplies a payoff of the first player into one of `player`.
constexpr double sign_of(Player player) {
  return player == Player::First ? 1.0 : -1.0;
}

inline constexpr double kInfinity = std::numeric_limits<double>::infinity();

/// The largest relative error of one operation on doubles.
inline constexpr double kRoundoff = std::numeric_limits<double>::epsilon() / 2;

/// A closed interval. An end that is not known is infinite.
struct Bounds {
  double lower = -kInfinity;
  double upper = kInfinity;

  [[nodiscard]] constexpr double width() const { return upper - lower; }
  [[nodiscard]] constexpr double middle() const { return (lower + upper) / 2; }
  [[nodiscard]] constexpr bool contains(double x) const { return lower <= x && x <= upper; }
  [[nodiscard]] constexpr Bounds seen_by(Player player) const {
    return player == Player::First ? *this : Bounds{-upper, -lower};
  }
};

/// What a monitor throws when the user cancels. Work that has a useful partial answer may catch it.
class Cancelled : public std::exception {};

/// Hears which fraction of a long computation is done; a smaller fraction than before says only
/// that the work goes on. The listener may be called on any thread, and may throw to cancel.
class Monitor {
 public:
  Monitor() = default;
  explicit Monitor(std::function<void(double)> listener) : listener_(std::move(listener)) {}

  void report(double fraction) const {
    if (listener_) listener_(from_ + fraction * share_);
  }
  void check_in() const { report(0); }

  /// The monitor of a step that takes this one from `from` to `to`.
  [[nodiscard]] Monitor part(double from, double to) const {
    Monitor step = *this;
    step.from_ = from_ + from * share_;
    step.share_ = (to - from) * share_;
    return step;
  }

 private:
  std::function<void(double)> listener_;
  double from_ = 0;
  double share_ = 1;
};

/// A number of threads; zero stands for all that the machine has, within any quota.
struct Threads {
  int count = 0;
};

}  // namespace standoff
