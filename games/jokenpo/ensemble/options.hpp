// The ensemble as a user asks for it: a preset, options, a config file and a saved state.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "games/common/files.hpp"
#include "games/jokenpo/files/record.hpp"

namespace standoff::jokenpo {

/// One particular ensemble, before its first game.
struct Target {
  Parameters parameters{};
  ModelState state = ModelState::fresh(parameters);
  /// Needed with a win budget.
  std::shared_ptr<const WinChances> win_chances{};

  /// Valid while this target stays where it is.
  [[nodiscard]] Ensemble start() const { return {parameters, state, win_chances.get()}; }
};

struct EnsembleSetup {
  Preset preset = Preset::Described;
  Parameters parameters{};
  std::shared_ptr<const WinChances> win_chances{};
  std::optional<SavedModel> saved{};
  bool jitters = false;
  /// Whose draws the jitter takes; without one, each match has its own day.
  std::optional<std::uint32_t> day{};
  /// Whether each game starts from the first game's state.
  bool forgets = false;
  /// Changes when the files that it was read from do.
  std::string version{};

  /// `any_day` serves if it jitters and no day was given.
  [[nodiscard]] Target target(std::uint32_t any_day) const;
};

/// The day that an analysis takes for `jitter=on`. Days count from 1, since jitter=0 means off.
inline std::uint32_t day_of(std::uint64_t seed) {
  return 1 + Random({.seed = seed, .seat = arena::kChanceStream}).seed_for_bot();
}

/// `owner` is named in messages. `model`, if given, takes the place of the option `state`.
/// Throws an InputError.
EnsembleSetup read_ensemble(const std::string& owner, std::string_view options, const Rules& rules,
                            const FileReader& reader = {},
                            const std::optional<std::filesystem::path>& model = {});

std::span<const OptionHelp> ensemble_option_help();

}  // namespace standoff::jokenpo
