#include "solvers/extensive/refinement.hpp"

#include <cmath>

#include "solvers/extensive/dominance.hpp"
#include "solvers/ranking.hpp"

namespace standoff::extensive {
namespace {

/// An action is compared with only so many others, which keeps a wide set quick.
constexpr std::size_t kMostRivals = 16;

class Refiner {
 public:
  Refiner(const Tree& tree, const Form& form, const Profile& profile, Player player)
      : side_(form[seat_of(player)]),
        strategy_(profile[seat_of(player)]),
        plan_(plan_of(side_.sets, strategy_)),
        stakes_(side_.rows()),
        test_(form[seat_of(other(player))]) {
    const Sets theirs = tree.sets(other(player));
    const Strategy& opponent = profile[seat_of(other(player))];
    const Strategy uniform = tree.uniform(other(player));
    against_opponent_ = immediate_payoffs(side_, plan_of(theirs, opponent));
    against_uniform_ = immediate_payoffs(side_, plan_of(theirs, uniform));
    reach_ = tree.reach_by_others(player, opponent);
    reach_at_random_ = tree.reach_by_others(player, uniform);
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
          move(action, best);
      } else {
        drop_weak_actions(set, negligible);
      }
      hand_up(set);
    }
    return std::move(shifts_);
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
    std::vector<Index> ranked(set.actions);
    std::iota(ranked.begin(), ranked.end(), set.first);
    const Index likeliest =
        *std::ranges::max_element(ranked, {}, [&](Index action) { return strategy_[action]; });
    for (const Index action : ranked) {
      if (plan_[action] <= negligible) move(action, likeliest);
    }
    rank_by(ranked, [&](Index action) { return against_uniform_[action]; });
    for (auto worse = ranked.rbegin(); worse != ranked.rend(); ++worse) {
      std::size_t tests = 0;
      for (auto better = ranked.begin(); strategy_[*worse] > 0 && tests < kMostRivals; ++better) {
        if (!exceeds(against_uniform_[*better], against_uniform_[*worse])) break;
        if (exceeds(against_opponent_[*worse], against_opponent_[*better])) continue;
        ++tests;
        if (test_.holds(stakes_[*better], stakes_[*worse])) move(*worse, *better);
      }
      if (strategy_[*worse] > 0 && set.actions > 2) replace_by_mix(*worse, ranked);
    }
  }

  static bool exceeds(double one, double another) {
    return one - another > 1e-12 * (std::abs(one) + std::abs(another));
  }

  /// The others are the best against uniform play, of which one must be better than `worse`.
  void replace_by_mix(Index worse, std::span<const Index> ranked) {
    std::vector<Index> actions;
    std::vector<const Stakes*> others;
    std::vector<std::vector<double>> leads(2);
    const auto lead = [worse](const std::vector<double>& payoffs, Index action) {
      const bool is_even =
          !exceeds(payoffs[action], payoffs[worse]) && !exceeds(payoffs[worse], payoffs[action]);
      return is_even ? 0 : payoffs[action] - payoffs[worse];
    };
    for (const Index action : ranked.first(std::min(ranked.size(), kMostRivals))) {
      if (action == worse) continue;
      actions.push_back(action);
      others.push_back(&stakes_[action]);
      leads[0].push_back(lead(against_uniform_, action));
      leads[1].push_back(lead(against_opponent_, action));
    }
    if (leads[0].front() <= 0) return;
    const std::vector<double> mix = test_.find_mix(others, stakes_[worse], std::move(leads));
    for (std::size_t place = 0; place < mix.size(); ++place) {
      const std::span rest = std::span(mix).subspan(place);
      if (mix[place] > 0)
        move(worse, actions[place], mix[place] / std::reduce(rest.begin(), rest.end()));
    }
  }

  void move(Index from, Index to, double share = 1) {
    if (from == to || strategy_[from] == 0) return;
    const double moved = share * strategy_[from];
    strategy_[from] -= moved;
    strategy_[to] += moved;
    shifts_.push_back({from, to, share});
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
  Redirection shifts_;
  // These are by sequence, and grow to include later play.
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
