// The words of a tabular game: what its states' fields and its actions are called.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace standoff::tables {

/// What a user's game may put in a field, or call an action.
using Scalar = std::variant<std::int64_t, bool, std::string>;

std::string text_of(const Scalar& value);

/// As tables and --state write it. Text that a CSV cell would not keep, such as outer spaces,
/// stands in square brackets.
std::string spell(const Scalar& value);

struct ActionName {
  std::string name;
  /// What a bot answers to play it.
  Scalar symbol;
};

/// A number from 0 up for each field, as one player sees them.
using Coordinates = std::vector<int>;

inline int largest(const Coordinates& coordinates) {
  return coordinates.empty() ? 0 : *std::ranges::max_element(coordinates);
}

inline Coordinates clamped(std::span<const int> coordinates, const Coordinates& caps) {
  Coordinates result(caps.size());
  std::ranges::transform(coordinates, caps, result.begin(), std::ranges::min);
  return result;
}

/// For one seat.
struct Legend {
  /// As the command line names the game, with its options.
  std::string spec;
  std::string title;
  std::vector<std::string> fields;
  /// All that the seat has in any state.
  std::vector<ActionName> actions;
  /// For each field, what coordinates 0, 1, ... stand for, in order. Empty if the coordinates are
  /// the values themselves, and every combination is a state with every action.
  std::vector<std::vector<Scalar>> values{};

  [[nodiscard]] bool is_grid() const { return values.size() < fields.size(); }

  [[nodiscard]] Scalar value_of(std::size_t field, int coordinate) const;
  /// The inverse of `spell` and `value_of`. Only where it is not a grid.
  [[nodiscard]] std::optional<int> coordinate_of(std::size_t field, std::string_view text) const;
  [[nodiscard]] bool holds_integers(std::size_t field) const;

  // Headings that cannot be mistaken for each other, whatever the game calls things.
  /// Of a column such as "turn" or "value".
  [[nodiscard]] std::string own_column(std::string_view name) const;
  [[nodiscard]] std::string action_column(std::size_t action) const;
};

}  // namespace standoff::tables
