// A bot's character. The names come from the bots' makers; every number is our own choice.
#pragma once

#include <span>

#include "games/board/board.hpp"

namespace standoff::board {

enum class Difficulty : std::uint8_t { Easy, Medium, Hard };
inline constexpr std::array<std::string_view, 3> kDifficultyNames{"easy", "medium", "hard"};

enum class Archetype : std::uint8_t { Monopolist, Specialist, Vindictive, RiskTaker, Turtle, None };

/// What an archetype fixes.
struct Traits {
  std::string_view name;
  std::string_view summary;
  /// At medium difficulty, in tenths.
  int aggression;
  /// The cash that it keeps when building, in a game that starts with 1,500.
  Money reserve;
  /// How much of a rival's gain from a trade it counts as its own loss.
  double spite;
  /// By Occasion.
  std::array<std::string_view, 2> stickers;
};
inline constexpr std::array<Traits, 6> kTraits{{
    {"monopolist", "collects groups and blocks others", 6, 150, 0.75, {"crown", "frown"}},
    {"specialist", "keeps to two groups of streets", 5, 150, 0.5, {"bullseye", "sigh"}},
    {"vindictive", "works against the richest rival", 7, 150, 0.5, {"smirk", "fury"}},
    {"risktaker", "bids high and plays the Jackpot", 9, 50, 0.3, {"rocket", "gasp"}},
    {"turtle", "saves, and builds late", 2, 500, 0.5, {"smile", "shell"}},
    {"plain", "", 5, 150, 0.5, {}},
}};

struct Profile {
  Difficulty difficulty = Difficulty::Easy;
  Archetype archetype = Archetype::None;
  /// Both from 0 to 1. The appetite is the chance in each turn of looking for a trade.
  double aggression = 0;
  double trade_appetite = 0;

  /// With the usual knobs. An easy bot without an archetype is `original`.
  static Profile of(Difficulty difficulty, Archetype archetype);
  /// The inverse of `style`.
  static std::optional<Profile> named(std::string_view name);

  [[nodiscard]] bool is_original() const {
    return difficulty == Difficulty::Easy && archetype == Archetype::None;
  }
  [[nodiscard]] const Traits& traits() const {
    return kTraits[static_cast<std::size_t>(archetype)];
  }
  /// Such as "hard-monopolist".
  [[nodiscard]] std::string style() const;
};

/// Each difficulty with each archetype.
std::vector<Profile> all_styles();
/// Those that `mixed` deals.
std::span<const Profile, 9> nine_styles();

/// The knobs that a user has set.
struct Knobs {
  std::optional<double> aggression{};
  std::optional<double> trade_appetite{};

  [[nodiscard]] Profile applied_to(Profile profile) const {
    profile.aggression = aggression.value_or(profile.aggression);
    profile.trade_appetite = trade_appetite.value_or(profile.trade_appetite);
    return profile;
  }
};

}  // namespace standoff::board
