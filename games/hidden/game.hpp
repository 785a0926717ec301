// A game with hidden information: a tree whose information sets have keys. See docs/hidden.md.
#pragma once

#include <optional>
#include <string>

#include "games/common/files.hpp"
#include "games/tables/legend.hpp"
#include "solvers/extensive/tree.hpp"

namespace standoff::hidden {

using extensive::Index;
using extensive::Strategy;

inline constexpr std::array kSeats{Player::First, Player::Second};

using Menu = std::vector<tables::ActionName>;

/// What people and programs call an information set, and its actions.
struct SetName {
  /// In a Lua game all that the seat has seen and chosen, and in a Gambit file the set's number.
  std::string key;
  /// Among the game's menus.
  Index menu = 0;
};

struct Game {
  extensive::Tree tree;
  /// By seat, and then by InformationSet::name.
  std::array<std::vector<SetName>, 2> names;
  std::vector<Menu> menus;

  /// As the command line names the game, with its options.
  std::string spec{};
  std::string title{};
  std::array<std::string, 2> players{"Player 1", "Player 2"};
  /// Changes when the rules do.
  std::string version{};
  /// Of both payoffs.
  mpq_class constant_sum = 0;
  /// By node, if the payoffs have no constant sum, which only a Gambit file allows.
  std::vector<mpq_class> second_payoffs{};
  /// Only a Gambit file has these.
  std::optional<extensive::ExactNumbers> exact{};
  /// A Lua game has these instead: the exact payoffs, by each leaf's `set`.
  std::vector<mpq_class> totals{};
  /// By menu, since each set of a Gambit file has its own: the set's name.
  std::vector<std::string> set_names{};

  [[nodiscard]] extensive::ExactNumbers exact_numbers() const {
    return exact ? *exact : simplest_numbers(tree, totals);
  }
  [[nodiscard]] bool is_general_sum() const { return !second_payoffs.empty(); }
  /// What the second seat gets at a leaf, which is given by its place among the nodes.
  [[nodiscard]] double second_payoff(std::size_t node) const;
  /// The worst and the best that a seat can get.
  [[nodiscard]] Bounds payoff_range(Player seat) const;

  /// The key, with any name that a Gambit file gives the set.
  [[nodiscard]] std::string describe(Player seat, std::size_t set) const;

  [[nodiscard]] const std::string& key(Player seat, std::size_t set) const {
    return name_of(seat, set).key;
  }
  [[nodiscard]] const Menu& menu(Player seat, std::size_t set) const {
    return menus[name_of(seat, set).menu];
  }
  [[nodiscard]] std::optional<std::size_t> find_set(Player seat, std::string_view wanted) const;
  /// Those with at least two actions.
  [[nodiscard]] std::size_t count_choices(Player seat) const;

  /// Turns bounds on the first seat's payoff into bounds on this seat's.
  [[nodiscard]] Bounds payoff_of(Player seat, Bounds first) const;
  /// The power of ten that the payoffs are of, for the digits of reports.
  [[nodiscard]] double magnitude() const;

  /// The words of a table for these seats: its one field is `key`.
  [[nodiscard]] tables::Legend legend(std::span<const Player> seats) const;
  [[nodiscard]] tables::Legend legend(Player seat) const { return legend({&seat, 1}); }
  /// For each menu, the places of its actions in the legend. Those that it lacks have SIZE_MAX.
  [[nodiscard]] std::vector<std::vector<std::size_t>> columns_in(const tables::Legend& words) const;

 private:
  [[nodiscard]] const SetName& name_of(Player seat, std::size_t set) const {
    return names[seat_of(seat)][tree.sets(seat)[set].name];
  }
};

/// Throws an InputError, with the size, if a tree of so many nodes is beyond the limit or the
/// memory.
void require_room_for_tree(double nodes, std::string_view file);

/// Reads Gambit's format for game trees. Throws an InputError for every fault, and for a game that
/// lacks two players or perfect recall.
Game read_efg(std::string_view text, const std::string& file, const Monitor& monitor);

}  // namespace standoff::hidden
