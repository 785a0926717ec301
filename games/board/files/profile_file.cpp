#include <fmt/format.h>

#include "games/board/files/files.hpp"
#include "games/common/json_field.hpp"

namespace standoff::board {

Profile read_profile(const std::filesystem::path& path, const FileReader& reader) {
  const JsonField root = JsonField::read(path, reader);
  if (root.find("bids")) {
    root.refuse(fmt::format("is a bid table; give it to a bot, as in hard-monopolist:bids={}",
                            path.string()));
  }
  root.expect_to_be("a profile", "difficulty");
  root.expect_keys({"difficulty", "archetype", "aggression", "tradeAppetite"});
  std::vector<std::string_view> archetypes;
  for (const Traits& traits : std::span(kTraits).first(kTraits.size() - 1)) {
    archetypes.push_back(traits.name);
  }
  const std::optional<JsonField> archetype = root.find("archetype");
  const auto knob = [&](std::string_view key) {
    const std::optional<JsonField> field = root.find(key);
    return field ? std::optional(field->real({0, 1})) : std::nullopt;
  };
  return Knobs{knob("aggression"), knob("tradeAppetite")}.applied_to(Profile::of(
      static_cast<Difficulty>(root["difficulty"].choice(kDifficultyNames)),
      archetype ? static_cast<Archetype>(archetype->choice(archetypes)) : Archetype::None));
}

}  // namespace standoff::board
