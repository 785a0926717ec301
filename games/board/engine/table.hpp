// A game in progress, as the parts of the referee share it.
#pragma once

#include <algorithm>
#include <functional>

#include "games/board/engine/bot.hpp"

namespace standoff::board {

/// Hears of each event just after it has happened.
using Watcher = std::function<void(const State&, const Event&)>;

class Table {
 public:
  Table(State start, std::span<Bot* const> seated, Watcher watcher)
      : state(std::move(start)),
        bots(seated),
        has_outsiders_(std::ranges::any_of(seated, &Bot::is_outside)),
        is_watched_(has_outsiders_ || watcher),
        watcher_(std::move(watcher)) {}

  [[nodiscard]] bool has_outsiders() const { return has_outsiders_; }
  [[nodiscard]] bool is_watched() const { return is_watched_; }

  void note(const Event& event) {
    if (!is_watched_) return;
    if (watcher_) watcher_(state, event);
    for (Bot* bot : bots) bot->observe(state, event);
  }

  /// The payer must have the cash.
  void pay(const Event& payment) {
    state.transfer(payment.seat, payment.other, payment.amount);
    note(payment);
  }

  /// The same, if it is due. That is a toss-up in every turn, and paying 0 is quicker than a
  /// branch.
  void pay_if(bool is_due, const Event& payment) {
    state.transfer(payment.seat, payment.other, Money{is_due} * payment.amount);
    if (all_true(is_watched_, is_due)) note(payment);
  }

  State state;
  std::span<Bot* const> bots;
  /// By seat: how many went bankrupt before it did.
  std::array<std::size_t, kMostPlayers> outlasted{};

 private:
  bool has_outsiders_;
  bool is_watched_;
  Watcher watcher_;
};

}  // namespace standoff::board
