#include "games/board/bots/profile.hpp"

#include <fmt/format.h>

namespace standoff::board {
namespace {

constexpr std::array kDifficulties{Difficulty::Easy, Difficulty::Medium, Difficulty::Hard};

}  // namespace

Profile Profile::of(Difficulty difficulty, Archetype archetype) {
  constexpr std::array kExtraAggression{-2, 0, 1};
  constexpr std::array kAppetite{0.0, 0.3, 0.6};
  Profile profile{difficulty, archetype};
  if (profile.is_original()) return profile;
  const auto level = static_cast<std::size_t>(difficulty);
  profile.aggression = (profile.traits().aggression + kExtraAggression[level]) / 10.0;
  profile.trade_appetite = kAppetite[level];
  return profile;
}

std::optional<Profile> Profile::named(std::string_view name) {
  for (const Difficulty difficulty : kDifficulties) {
    for (std::size_t archetype = 0; archetype < kTraits.size(); ++archetype) {
      const Profile profile = of(difficulty, static_cast<Archetype>(archetype));
      if (profile.style() == name) return profile;
    }
  }
  return std::nullopt;
}

std::string Profile::style() const {
  if (is_original()) return "original";
  return fmt::format("{}-{}", kDifficultyNames[static_cast<std::size_t>(difficulty)],
                     traits().name);
}

std::vector<Profile> all_styles() {
  std::vector<Profile> styles;
  for (const Difficulty difficulty : kDifficulties) {
    for (std::size_t archetype = 0; archetype + 1 < kTraits.size(); ++archetype) {
      styles.push_back(Profile::of(difficulty, static_cast<Archetype>(archetype)));
    }
  }
  return styles;
}

std::span<const Profile, 9> nine_styles() {
  using enum Difficulty;
  using enum Archetype;
  static const std::array kStyles{Profile::of(Easy, Turtle),       Profile::of(Easy, Specialist),
                                  Profile::of(Easy, RiskTaker),    Profile::of(Medium, Turtle),
                                  Profile::of(Medium, Specialist), Profile::of(Medium, Vindictive),
                                  Profile::of(Hard, Monopolist),   Profile::of(Hard, Vindictive),
                                  Profile::of(Hard, RiskTaker)};
  return kStyles;
}

}  // namespace standoff::board
