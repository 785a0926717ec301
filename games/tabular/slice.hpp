// The part of a game's states that fits on a map: one or two fields vary, and the others are held.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "games/tabular/tabular_game.hpp"

namespace standoff::tabular {

struct Slice {
  struct Side {
    std::size_t field = 0;
    /// In rising order.
    std::vector<int> coordinates{};
  };

  /// The rows, then any columns. Empty in a game without fields.
  std::vector<Side> sides;
  /// Those of a state on the map.
  Coordinates held;
  /// Whether the fields go on beyond the sides.
  bool is_cut = false;

  [[nodiscard]] std::size_t size() const;
  /// Cells count row by row.
  [[nodiscard]] Coordinates coordinates_of(std::size_t cell) const;
};

struct SliceRequest {
  /// At most two; if empty, those that show most states.
  std::vector<std::size_t> fields{};
  /// A state that must be on the map; if empty, it stays near the start.
  std::optional<StateId> through{};
  /// Leaves out the states with a larger coordinate.
  std::optional<int> up_to{};
};

Slice choose_slice(const TabularGame& game, Player seat, const SliceRequest& request);
/// Only the fields that show most states, which is quicker.
std::vector<std::size_t> choose_fields(const TabularGame& game, Player seat);

/// Reads one or two names, such as `x,y`. Throws an InputError that starts with `what`.
std::vector<std::size_t> read_fields(std::string_view what, std::string_view text,
                                     const Legend& legend);

}  // namespace standoff::tabular
