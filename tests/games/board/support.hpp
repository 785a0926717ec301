// What the board's tests share.
#pragma once

#include <memory>

#include "games/board/bots/styled_bot.hpp"
#include "games/board/engine/referee.hpp"

namespace standoff::board {

inline const Rules& classic_rules() {
  static const Rules kRules = Rules::read("");
  return kRules;
}

/// It has every kind of square and card, a short lap and few houses.
inline Rules small_rules() {
  return Rules::read("file=\"" STANDOFF_TEST_DATA "/../../docs/examples/board/small_board.json\"");
}

inline std::size_t lot_named(std::string_view name) {
  return classic_rules().board.find_lot("test", name);
}

struct Players {
  std::vector<std::unique_ptr<Bot>> owned;
  std::vector<Bot*> bots;

  Players() = default;
  Players(std::initializer_list<std::string_view> styles) {
    for (const std::string_view style : styles)
      add(std::make_unique<StyledBot>(Profile::named(style)));
  }
  void add(std::unique_ptr<Bot> bot) { bots.push_back(owned.emplace_back(std::move(bot)).get()); }

  /// From the start to the end.
  Shares play(const Rules& rules, std::uint64_t seed, Watcher watcher) const {
    return Referee(rules, Position::at_start(rules.board, bots.size()), bots, {.seed = seed},
                   std::move(watcher))
        .finish();
  }
};

inline void give(Position& position, std::size_t seat, std::initializer_list<std::string_view> lots,
                 int houses = 0) {
  for (const std::string_view lot : lots) {
    position.deeds[lot_named(lot)] = {static_cast<std::uint8_t>(seat),
                                      static_cast<std::uint8_t>(houses)};
  }
}

}  // namespace standoff::board
