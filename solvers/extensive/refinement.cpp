#include "solvers/extensive/refinement.hpp"

#include <cmath>

namespace standoff::extensive {
namespace {

/// What a sequence pays against each of the opponent's, if the strategy is followed after it.
using Stakes = std::vector<std::pair<Index, double>>;

class DominanceTest {
 public:
  explicit DominanceTest(const Side<double>& rival)
      : sets_(rival.sets), owners_(rival.rows()), sums_(rival.rows()), is_touched_(sets_.size()) {
    for (Index set = 0; set < sets_.size(); ++set) std::ranges::fill(sets_[set].in(owners_), set);
  }

  /// Whether `better` pays at least as much as `worse` against every strategy, up to rounding.
  bool holds(const Stakes& better, const Stakes& worse) {
    double size = 0;
    for (const auto& [sequence, payoff] : better) size += add(sequence, payoff);
    for (const auto& [sequence, payoff] : worse) size += add(sequence, -payoff);
    std::ranges::sort(touched_, std::greater());
    for (const Index index : touched_) {
      const InformationSet& set = sets_[index];
      sums_[set.parent] += std::ranges::min(set.in(sums_));
      std::ranges::fill(set.in(sums_), 0);
      is_touched_[index] = false;
    }
    touched_.clear();
    return std::exchange(sums_[0], 0) >= -64 * kRoundoff * size;
  }

 private:
  /// Returns the payoff's size.
  double add(Index sequence, double payoff) {
    sums_[sequence] += payoff;
    for (; sequence != 0 && !is_touched_[owners_[sequence]];
         sequence = sets_[owners_[sequence]].parent) {
      is_touched_[owners_[sequence]] = true;
      touched_.push_back(owners_[sequence]);
    }
    return std::abs(payoff);
  }

  Sets sets_;
  /// By sequence, its set.
  std::vector<Index> owners_;
  std::vector<double> sums_;
  std::vector<bool> is_touched_;
  std::vector<Index> touched_;
};

class Refiner {
 public:
  Refiner(const Tree& tree, const Form& form, const Profile& profile, Player player)
      : side_(form[seat_of(player)]),
        strategy_(profile[seat_of(player)]),
        plan_(plan_of(side_.sets, strategy_)),
        targets_(side_.rows()),
        stakes_(side_.rows()),
        test_(form[seat_of(other(player))]) {
    const Sets theirs = tree.sets(other(player));
    const Strategy& opponent = profile[seat_of(other(player))];
    const Strategy uniform = tree.uniform(other(player));
    against_opponent_ = immediate_payoffs(side_, plan_of(theirs, opponent));
    against_uniform_ = immediate_payoffs(side_, plan_of(theirs, uniform));
    reach_ = tree.reach_by_others(player, opponent);
    reach_at_random_ = tree.reach_by_others(player, uniform);
    std::iota(targets_.begin(), targets_.end(), 0);
  }

  /// Later sets come first, so each choice is judged by play that is already refined.
  Redirection run(Boldness boldness, double negligible) && {
    constexpr double kUnreached = 1e-7;
    for (std::size_t index = side_.sets.size(); index-- > 0;) {
      const InformationSet& set = side_.sets[index];
      for (Index action = set.first; action < set.first + set.actions; ++action) {
        for (Index entry = side_.starts[action]; entry < side_.starts[action + 1]; ++entry)
          stakes_[action].emplace_back(side_.columns[entry], side_.payoffs[entry]);
      }
      const bool follows_mistake = reach_[index] <= kUnreached * reach_at_random_[index];
      if (plan_[set.parent] <= negligible || (follows_mistake && boldness == Boldness::Bold)) {
        const Index best = best_action(set, follows_mistake);
        for (Index action = set.first; action < set.first + set.actions; ++action)
          move(set, action, best);
      } else {
        drop_weak_actions(set, negligible);
      }
      hand_up(set);
    }
    return std::move(targets_);
  }

 private:
  /// A little of the uniform opponent breaks ties, so that the choice is never dominated.
  [[nodiscard]] Index best_action(const InformationSet& set, bool follows_mistake) const {
    const auto worth = [&](Index action) {
      return (follows_mistake ? 0 : against_opponent_[action]) + 1e-7 * against_uniform_[action];
    };
    Index best = set.first;
    for (Index action = set.first; action < set.first + set.actions; ++action)
      best = worth(action) > worth(best) ? action : best;
    return best;
  }

  void drop_weak_actions(const InformationSet& set, double negligible) {
    // An action is compared with only so many others, which keeps a wide set quick.
    constexpr int kMostTests = 16;
    std::vector<Index> ranked(set.actions);
    std::iota(ranked.begin(), ranked.end(), set.first);
    const Index likeliest =
        *std::ranges::max_element(ranked, {}, [&](Index action) { return strategy_[action]; });
    for (const Index action : ranked) {
      if (plan_[action] <= negligible) move(set, action, likeliest);
    }
    std::ranges::stable_sort(ranked, std::greater(),
                             [&](Index action) { return against_uniform_[action]; });
    for (auto worse = ranked.rbegin(); worse != ranked.rend(); ++worse) {
      int tests = 0;
      for (auto better = ranked.begin(); strategy_[*worse] > 0 && tests < kMostTests; ++better) {
        if (!exceeds(against_uniform_[*better], against_uniform_[*worse])) break;
        if (exceeds(against_opponent_[*worse], against_opponent_[*better])) continue;
        ++tests;
        if (test_.holds(stakes_[*better], stakes_[*worse])) move(set, *worse, *better);
      }
    }
  }

  static bool exceeds(double one, double another) {
    return one - another > 1e-12 * (std::abs(one) + std::abs(another));
  }

  void move(const InformationSet& set, Index from, Index to) {
    if (from == to) return;
    strategy_[to] += std::exchange(strategy_[from], 0);
    // What was sent to `from` goes on with it.
    std::ranges::replace(set.in(targets_), from, to);
  }

  void hand_up(const InformationSet& set) {
    for (Index action = set.first; action < set.first + set.actions; ++action) {
      const double chance = strategy_[action];
      against_opponent_[set.parent] += chance * against_opponent_[action];
      against_uniform_[set.parent] += chance * against_uniform_[action];
      const Stakes stakes = std::move(stakes_[action]);
      if (chance == 0 || set.parent == 0) continue;
      for (const auto& [sequence, payoff] : stakes)
        stakes_[set.parent].emplace_back(sequence, chance * payoff);
    }
  }

  const Side<double>& side_;
  Strategy strategy_;
  Plan plan_;
  // These are by sequence, and grow to include later play.
  Redirection targets_;
  std::vector<Stakes> stakes_;
  std::vector<double> against_opponent_;
  std::vector<double> against_uniform_;
  // These are by set.
  std::vector<double> reach_;
  std::vector<double> reach_at_random_;
  DominanceTest test_;
};

}  // namespace

Redirection refine(const Tree& tree, const Form& form, const Profile& profile, Player player,
                   Boldness boldness, double negligible) {
  return Refiner(tree, form, profile, player).run(boldness, negligible);
}

}  // namespace standoff::extensive
