// A face of one player's best-response polytope {x >= 0 : Bx <= 1}, where B is the opponent's
// payoffs mapped to [1, 2]. A point other than 0, scaled to sum to 1, is a strategy.
//
// There is a label for each action of either player, the first player's first. A point has the
// label of an own action that it does not use, and of an opponent's action that is a best reply.
// Two points that have all labels between them are an equilibrium, or both 0. See Avis, Rosenberg,
// Savani and von Stengel, "Enumeration of Nash equilibria for two-player games", 2010.
#pragma once

#include <functional>
#include <optional>

#include "solvers/bimatrix/game.hpp"
#include "solvers/bimatrix/integer_tableau.hpp"

namespace standoff::bimatrix {

/// Also names the variable that is zero where a point has the label.
using Label = std::size_t;

inline Label first_label(const Game& game, Player player) {
  return player == Player::First ? 0 : game.actions(Player::First);
}

/// It always stands at one of its vertices.
class Face {
 public:
  Face() = default;
  /// The whole polytope, at 0.
  Face(const Game& game, Player owner);

  /// Like assignment, but quicker when repeated.
  void assign(const Face& other);

  /// Some of those that the current vertex has.
  [[nodiscard]] std::span<const Label> labels_here() const { return tableau_.nonbasic(); }
  /// At the current vertex; empty at 0.
  [[nodiscard]] std::optional<Strategy> strategy() const;

  /// Keeps only the points that have the label. If there are none: false, and the face is spoilt.
  bool confine_to(Label label, const Monitor& monitor);
  /// True only if every point has the label; in a degenerate face it may be false even then.
  [[nodiscard]] bool is_confined_to(Label label) const { return is_confined_[label] != 0; }

  /// Writes a guess, for each label, at how easily the face can be confined to it: about 1 or more
  /// if easily, and 0 only if that is impossible. Forgets constraints that can no longer bind.
  void survey(std::vector<double>& ease);

  /// Moves along the edge that gives up a label, and returns the label met at its other end. Only
  /// for the whole polytope, whose ties it breaks lexicographically.
  Label give_up(Label label);

  /// Moves to the strategy that holds the opponent's best payoff lowest. Only at the start.
  void minimise_opponents_payoff(const Monitor& monitor);

  /// Each moves to a vertex where the label's variable is least or greatest.
  void minimise(Label label, const Monitor& monitor);
  void maximise(Label label, const Monitor& monitor);

  /// Visits each vertex other than 0 at least once. Throws TooLarge after `most_bases` bases.
  void for_each_vertex(std::size_t most_bases, const Monitor& monitor,
                       const std::function<void(Strategy)>& visit);

 private:
  [[nodiscard]] bool is_own(Label label) const { return label - first_own_ < actions_; }
  /// Lowers a row's variable until it is zero, and then nonbasic if it can be, or else minimal.
  void lower(std::size_t row, const Monitor& monitor);
  /// `sign` is 1 for a column that lowers the row's variable, and -1 for one that raises it.
  [[nodiscard]] std::optional<std::size_t> moving_column(std::size_t row, int sign,
                                                         bool is_stalled) const;

  /// Whether a row's variable, which is zero here, is positive elsewhere. Stays at this vertex.
  bool can_rise(std::size_t row, const Monitor& monitor);
  /// Drops the variables that prove to be zero on the whole face, which would each double a search.
  void drop_constant_zeros(const Monitor& monitor);

  IntegerTableau tableau_;
  Label first_own_ = 0;
  std::size_t actions_ = 0;
  std::vector<char> is_confined_;
};

// Each label must belong to one player's point or to the other's. The search decides one label at a
// time, and turns back where a face becomes empty, as in the EEE algorithm of Audet, Hansen,
// Jaumard and Savard.

/// Iterated strict dominance, by mixtures too, on the whole polytopes. Returns how many actions are
/// left.
Both<std::size_t> drop_dominated_actions(const Game& game, Both<Face>& faces,
                                         const Monitor& monitor);

/// Hears of two faces that have all labels between them: each vertex of one forms an extreme
/// equilibrium with each vertex of the other. It may move them, and a pair of vertices may recur.
using LeafVisitor = std::function<void(Both<Face>&)>;

void search_labels(Both<Face> faces, const Monitor& monitor, const LeafVisitor& visit);

}  // namespace standoff::bimatrix
