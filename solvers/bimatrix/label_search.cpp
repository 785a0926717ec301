#include "solvers/bimatrix/face.hpp"

#include <algorithm>
#include <cmath>
#include <deque>

namespace standoff::bimatrix {
namespace {

/// Drops one of a player's actions if it is no best reply to anything, trying the likeliest first.
bool drop_dominated_action(const Game& game, Both<Face>& faces, Player player,
                           const Monitor& monitor) {
  std::vector<double> ease;
  faces[other(player)].survey(ease);
  const auto own = std::span(ease).subspan(first_label(game, player), game.actions(player));
  for (Face trial;;) {
    double& least = *std::ranges::min_element(own);
    if (std::isinf(std::exchange(least, kInfinity))) return false;
    const auto label = static_cast<Label>(&least - ease.data());
    if (faces[player].is_confined_to(label)) continue;
    trial.assign(faces[other(player)]);
    if (!trial.confine_to(label, monitor)) return faces[player].confine_to(label, monitor);
    for (const Label reached : trial.labels_here()) ease[reached] = kInfinity;
  }
}

class LabelSearch {
 public:
  LabelSearch(Both<Face> faces, const Monitor& monitor, const LeafVisitor& visit)
      : monitor_(monitor), visit_(visit) {
    levels_.push_back(std::move(faces));
  }

  /// Spoils the faces at `depth`. `share` is that node's part of the progress.
  void explore(std::size_t depth, double share) {
    if (levels_.size() == depth + 1) levels_.emplace_back();
    Both<Face>& faces = levels_[depth];
    const std::size_t inherited = left_behind_.size();
    for (;;) {
      const std::optional<Label> label = next_label(faces);
      if (is_covered(faces.first)) break;
      if (!label) {
        visit_(faces);
        break;
      }
      if (ease_.second[*label] == 0) {
        if (!faces.first.confine_to(*label, monitor_)) break;
        continue;
      }
      if (ease_.first[*label] > 0) {
        Both<Face>& child = levels_[depth + 1];
        child.first.assign(faces.first);
        if (child.first.confine_to(*label, monitor_)) {
          child.second.assign(faces.second);
          explore(depth + 1, share /= 2);
          left_behind_.push_back(*label);
        }
      }
      if (!faces.second.confine_to(*label, monitor_)) break;
    }
    left_behind_.resize(inherited);
    monitor_.report(done_ += share);
  }

 private:
  /// Gave the smallest trees on random games, ahead of the plain sum, the product and the minimum.
  static double damped(double ease) {
    constexpr double kSure = 1e3;
    return std::sqrt(std::min(ease, kSure));
  }

  /// An open label that only one face can take, or else the one that both find hardest, so that
  /// branches die soon.
  std::optional<Label> next_label(Both<Face>& faces) {
    for (const Player player : kPlayers) faces[player].survey(ease_[player]);
    std::optional<Label> best;
    double least = kInfinity;
    for (Label label = 0; label < ease_.first.size(); ++label) {
      if (faces.first.is_confined_to(label) || faces.second.is_confined_to(label)) continue;
      const auto [low, high] = std::minmax(ease_.first[label], ease_.second[label]);
      const double score = low == 0 ? -1 / (1 + high) : damped(low) + damped(high);
      if (!best || score < least) std::tie(best, least) = std::pair(label, score);
    }
    return best;
  }

  /// Whether an earlier branch has already searched all of this face.
  [[nodiscard]] bool is_covered(const Face& first) const {
    return std::ranges::any_of(left_behind_, [&](Label l) { return first.is_confined_to(l); });
  }

  const Monitor& monitor_;
  const LeafVisitor& visit_;
  std::deque<Both<Face>> levels_;
  /// The labels with which the first player's face has been searched, on the way to this node.
  std::vector<Label> left_behind_;
  Both<std::vector<double>> ease_;
  double done_ = 0;
};

}  // namespace

Both<std::size_t> drop_dominated_actions(const Game& game, Both<Face>& faces,
                                         const Monitor& monitor) {
  Both<std::size_t> left{game.actions(Player::First), game.actions(Player::Second)};
  for (Both<std::size_t> before{}; std::exchange(before, left) != left;) {
    for (const Player player : kPlayers) {
      if (drop_dominated_action(game, faces, player, monitor)) --left[player];
    }
  }
  return left;
}

void search_labels(Both<Face> faces, const Monitor& monitor, const LeafVisitor& visit) {
  LabelSearch(std::move(faces), monitor, visit).explore(0, 1);
}

}  // namespace standoff::bimatrix
