#include "games/duel/rules.hpp"

#include <vector>

#include "games/common/input_error.hpp"

namespace standoff::duel {
namespace {

constexpr int kMostTurns = 1'000'000'000;

std::optional<int> read_turns(const Options& options) {
  const std::optional<std::string> text = options.text("turns");
  if (!text) return Rules::kContestTurns;
  if (*text == "unlimited") return std::nullopt;
  const std::optional<std::int64_t> turns = to_integer(*text);
  if (turns && *turns >= 1 && *turns <= kMostTurns) return static_cast<int>(*turns);
  throw InputError("duel: turns must be 'unlimited' or a whole number from 1 to {}, not '{}'",
                   kMostTurns, *text);
}

}  // namespace

std::span<const OptionHelp> option_help() {
  static const std::vector<OptionHelp> kHelp{
      {"turns", "100", "turns until the game is drawn, or 'unlimited'"},
      {"max-ammo", "none", "the most ammo; loading at the cap is legal and adds nothing"},
      {"draw-value", "0", "what a draw pays the first seat, from -1 (only a win counts) to 1"}};
  return kHelp;
}

Rules Rules::read(std::string_view text) {
  const Options options("duel", text, option_help());
  Rules rules{.turns = read_turns(options),
              .draw_value = options.real("draw-value", {-1, 1}).value_or(0)};
  if (options.text("max-ammo") != "none") {
    rules.max_ammo = options.integer("max-ammo", {0, kNoCap}).value_or(kNoCap);
  }
  return rules;
}

std::string Rules::spec() const {
  std::string spec = "duel";
  const auto add = [&](std::string_view name, const auto& value) {
    spec += fmt::format("{}{}={}", spec == "duel" ? ':' : ',', name, value);
  };
  if (turns != kContestTurns) add("turns", turns ? std::to_string(*turns) : "unlimited");
  if (max_ammo != kNoCap) add("max-ammo", max_ammo);
  if (draw_value != 0) add("draw-value", draw_value);
  return spec;
}

std::string Rules::title() const {
  std::string title = turns ? fmt::format("Gun duel, {} turn{}", *turns, *turns == 1 ? "" : "s")
                            : "Gun duel, unlimited turns";
  if (max_ammo != kNoCap) title += fmt::format(", at most {} ammo", max_ammo);
  if (draw_value != 0) title += fmt::format(", a draw pays the first seat {}", draw_value);
  return title;
}

}  // namespace standoff::duel
