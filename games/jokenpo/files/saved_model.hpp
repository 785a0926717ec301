// An ensemble's state on disk: as the page keeps it in the browser, or as standoff writes it.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "games/common/files.hpp"
#include "games/jokenpo/ensemble/model.hpp"

namespace standoff::jokenpo {

/// The `kind` of standoff's own file.
inline constexpr std::string_view kModelKind = "jokenpo_model";

struct SavedModel {
  bool is_from_page = false;
  Preset preset = Preset::Deployed;
  /// A model keeps the decay with which it was created.
  std::optional<double> decay{};
  ModelState state{};
  /// The rows of markov2 that the file leaves out; they hold the initial counts.
  std::vector<std::size_t> unvisited{};
};

/// Throws an InputError that names the place of a fault.
SavedModel read_saved_model(const std::filesystem::path& path, const FileReader& reader);

}  // namespace standoff::jokenpo
