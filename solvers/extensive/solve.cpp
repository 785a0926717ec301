#include "solvers/extensive/solve.hpp"

#include <cmath>
#include <stdexcept>

#include "solvers/extensive/linear_program.hpp"
#include "solvers/extensive/proof.hpp"
#include "solvers/extensive/refinement.hpp"
#include "solvers/extensive/regret_matching.hpp"

namespace standoff::extensive {
namespace {

constexpr std::array kBoth{Player::First, Player::Second};

std::size_t count_sequences(const Form& form) {
  return form[0].rows() + form[1].rows();
}

/// Mends what a linear programme's rounding leaves in a plan.
Plan mended(Sets sets, Plan plan) {
  return plan_of(sets, strategy_of(sets, std::move(plan)));
}

void offer_whole_program(const Form& form, Incumbents& best, const Monitor& monitor) {
  const SequenceProgram<double> program(form, 0);
  if (const auto solution = lp::solve(program.program(), monitor)) {
    best.offer(form, 0, mended(form[0].sets, program.own_plan(*solution)));
    best.offer(form, 1, mended(form[1].sets, program.opponent_plan(*solution)));
  }
}

/// Solves each seat's programme on the actions that its best plan uses, if that promises to take
/// less than `work`, counted in entries of the matrix.
void offer_restricted_programs(const Form& form, Incumbents& best, double work,
                               const Monitor& monitor) {
  // The simplex method takes about as many pivots as there are rows, each as long as so many
  // entries a row.
  constexpr double kEntriesPerRow = 20;
  for (std::size_t seat = 0; seat < 2; ++seat) {
    const Plan& plan = best.plans[seat];
    std::vector<bool> may_use(plan.size());
    for (const InformationSet& set : form[seat].sets) {
      const double least = std::min(0.03 * best.gap(), std::ranges::max(set.in(plan)));
      for (Index action = set.first; action < set.first + set.actions; ++action)
        may_use[action] = plan[action] >= least;
    }
    const SequenceProgram<double> program(form, seat, may_use);
    const auto rows = static_cast<double>(program.program().rows.size());
    if (kEntriesPerRow * rows * rows > work) continue;
    if (const auto solution =
            lp::solve(program.program(), monitor, static_cast<std::int64_t>(3 * rows)))
      best.offer(form, seat, mended(form[seat].sets, program.own_plan(*solution)));
  }
}

/// Goes on until the gap is within `goal`, in the form's units, or has stopped closing.
class Search {
 public:
  Search(const Form& form, const Settings& settings, double unit)
      : form_(form), settings_(settings), unit_(unit), method_(form, settings.threads) {
    method_.iterate();
    method_.improve(best_);
  }

  /// `most_work` counts entries of the matrix.
  void run(double goal, double most_work = kInfinity) {
    constexpr std::size_t kSmallGame = 250;
    // Time runs away from a method that needs sixteen times the iterations to halve its gap.
    constexpr std::int64_t kPatience = 16;
    constexpr std::int64_t kLeastIterations = 100'000;
    const double start = best_.gap();
    if ((settings_.starts_with_program || count_sequences(form_) <= kSmallGame) && start > goal)
      offer_whole_program(form_, best_, settings_.monitor);
    double gap_to_halve = start;
    for (std::int64_t halved_at = method_.iterations();
         best_.gap() > goal && spent() < most_work;) {
      if (method_.iterations() > std::max(kLeastIterations, kPatience * halved_at)) break;
      advance();
      if (best_.gap() < gap_to_halve / 2)
        std::tie(gap_to_halve, halved_at) = std::pair(best_.gap(), method_.iterations());
      if (method_.iterations() >= next_program_ && best_.gap() > goal) try_programs(goal);
      const double gap = std::max(goal, best_.gap());
      if (settings_.on_gap) settings_.on_gap(gap * unit_);
      settings_.monitor.report(std::pow(std::log(start / gap) / std::log(start / goal), 3));
    }
  }

  [[nodiscard]] const Incumbents& best() const { return best_; }
  [[nodiscard]] std::int64_t iterations() const { return method_.iterations(); }

 private:
  [[nodiscard]] double spent() const {
    return static_cast<double>(form_[0].columns.size() + 3 * count_sequences(form_)) *
           static_cast<double>(method_.iterations());
  }

  /// The gap falls at best with the square of the iterations. A programme may take half of the work
  /// that this leaves. Since it may fail, it also gets little more than twice the work so far.
  void try_programs(double goal) {
    constexpr double kTrifle = 1e8;
    const double left = spent() * (std::sqrt(best_.gap() / goal) - 1);
    offer_restricted_programs(form_, best_, std::min(left / 2, 2 * spent() + kTrifle),
                              settings_.monitor);
    next_program_ *= 2;
  }

  /// A check costs about two iterations, so it follows each 5% more of them.
  void advance() {
    constexpr std::int64_t kLeastBetweenChecks = 20;
    for (std::int64_t left = std::max(kLeastBetweenChecks, method_.iterations() / 20); left > 0;
         --left) {
      settings_.monitor.check_in();
      method_.iterate();
    }
    method_.improve(best_);
  }

  const Form& form_;
  const Settings& settings_;
  double unit_;
  RegretMatching method_;
  Incumbents best_;
  std::int64_t next_program_ = 250;
};

/// Keeps the boldest refinement that `is_sound`.
template <class Number>
void refine_both(const Tree& tree, const Form& form, const Profile& rounded, double negligible,
                 std::array<BasicStrategy<Number>, 2>& strategies, const auto& is_sound) {
  for (const Player player : kBoth) {
    for (const auto& [boldness, least] : {std::pair(Boldness::Bold, negligible),
                                          {Boldness::Safe, negligible},
                                          {Boldness::Safe, 0.0}}) {
      BasicStrategy<Number> refined = redirected(
          strategies[seat_of(player)], refine(tree, form, rounded, player, boldness, least));
      if (!is_sound(player, refined)) continue;
      strategies[seat_of(player)] = std::move(refined);
      break;
    }
  }
}

/// The plan that goes furthest from `safe` towards `bold` and still secures `floor`.
Plan furthest_safe_mix(const Side<double>& rival, const Plan& safe, const Plan& bold,
                       double floor) {
  const auto mix = [&](double share) {
    Plan plan(safe.size());
    std::ranges::transform(safe, bold, plan.begin(),
                           [&](double a, double b) { return std::lerp(a, b, share); });
    return plan;
  };
  Bounds share{0, 1};
  for (int step = 0; step < 30; ++step)
    (-best_values(rival.sets, immediate_payoffs(rival, mix(share.middle())))[0] >= floor
         ? share.lower
         : share.upper) = share.middle();
  return mix(share.lower);
}

/// The game in which the opponent must play `opponent` in this share of the games, unseen
/// (Johanson, Zinkevich and Bowling, "Computing robust counter-strategies", 2007).
Form restricted_game(const Tree& tree, Player player, std::span<const double> gains, double share) {
  std::vector<Leaf<double>> leaves(tree.leaves().begin(), tree.leaves().end());
  for (Leaf<double>& leaf : leaves) leaf.chance *= 1 - share;
  for (Index sequence = 0; sequence < gains.size(); ++sequence) {
    leaves.push_back(
        {.chance = share, .payoff = sign_of(player) * gains[sequence] * unit_of(tree)});
    leaves.back().sequences[seat_of(player)] = sequence;
  }
  return form_of<double>(tree, leaves, unit_of(tree));
}

}  // namespace

Solution solve(const Tree& tree, const Settings& settings) {
  constexpr double kNearlyExact = 1e-10;
  constexpr double kWorkForExact = 3e9;
  const double unit = unit_of(tree);
  const double rounding = 2 * rounding_allowance(tree);

  Solution solution{.strategies = {},
                    .value = {},
                    .tolerance = settings.tolerance.value_or(
                        std::max(kUsualTolerance * tree.payoff_scale(), 4 * rounding))};

  const Form form = form_of(tree);
  Search search(form, settings, unit);
  // A little of the tolerance is left for the refinement.
  const double goal = std::max(0.97 * solution.tolerance - rounding, rounding / 4) / unit;
  try {
    if (settings.tries_for_exact) search.run(std::min(goal, kNearlyExact), kWorkForExact);
    search.run(goal);
  } catch (const Cancelled&) {
    if (!settings.keeps_partial_answer) throw;
    solution.was_cancelled = true;
  }
  solution.iterations = search.iterations();

  std::array<double, 2> secured{};
  for (std::size_t seat = 0; seat < 2; ++seat) {
    solution.strategies[seat] = strategy_of(form[seat].sets, search.best().plans[seat]);
    secured[seat] = worst_case(tree, player_in(seat), solution.strategies[seat]).lower;
  }
  // The refinement may widen the gap a little, but never past the tolerance.
  const double gap = -secured[0] - secured[1];
  const double spare = std::clamp((solution.tolerance - gap) / 2, 0.0, gap / 4);
  if (!solution.was_cancelled) {
    refine_both(tree, form, Profile(solution.strategies), gap / unit / 100, solution.strategies,
                [&](Player player, const Strategy& refined) {
                  const double least = worst_case(tree, player, refined).lower;
                  if (least < secured[seat_of(player)] -
                                  std::max(spare, solution.tolerance < gap ? gap / 4 : 0))
                    return false;
                  secured[seat_of(player)] = least;
                  return true;
                });
  }
  solution.value = {.lower = secured[0], .upper = -secured[1]};
  return solution;
}

ExactSolution solve_exactly(const Tree& tree, const ExactNumbers& numbers, const Monitor& monitor) {
  const std::vector<Leaf<mpq_class>> leaves = exact_leaves(tree, numbers);
  // A power of two brings the payoffs near 1 for GLPK, and keeps the fractions short.
  const BasicForm<mpq_class> form =
      form_of<mpq_class>(tree, leaves, std::exp2(std::ceil(std::log2(unit_of(tree)))));
  const SequenceProgram<mpq_class> program(form, 0);
  const auto found = lp::solve(program.program(), monitor);
  if (!found) throw std::logic_error("a game's linear programme has no optimum");

  ExactSolution solution{.strategies = {strategy_of(form[0].sets, program.own_plan(*found)),
                                        strategy_of(form[1].sets, program.opponent_plan(*found))},
                         .value = 0};
  solution.value = worst_case(tree, leaves, Player::First, solution.strategies[0]);
  const auto is_optimal = [&](Player player, const BasicStrategy<mpq_class>& strategy) {
    return worst_case(tree, leaves, player, strategy) == sign_of(player) * solution.value;
  };
  if (!is_optimal(Player::Second, solution.strategies[1]))
    throw std::logic_error("an exact solution failed its proof");

  Profile rounded;
  for (std::size_t seat = 0; seat < 2; ++seat) {
    for (const mpq_class& chance : solution.strategies[seat])
      rounded[seat].push_back(chance.get_d());
  }
  refine_both(tree, form_of(tree), rounded, 0, solution.strategies, is_optimal);
  return solution;
}

Strategy best_safe_response(const Tree& tree, Player player, const Strategy& opponent,
                            const Strategy& safe, double floor, const Settings& settings) {
  constexpr std::size_t kMostForProgram = 6000;
  constexpr int kSearches = 10;
  const Form form = form_of(tree);
  const std::size_t seat = seat_of(player);
  const Side<double>& own = form[seat];
  const Plan theirs = plan_of(form[1 - seat].sets, opponent);
  const std::vector<double> gains = immediate_payoffs(own, theirs);
  const auto gain_of = [&](const Plan& plan) {
    return std::inner_product(plan.begin(), plan.end(), gains.begin(), 0.0);
  };
  const auto guarantee_of = [&](const Plan& plan) {
    return -best_values(form[1 - seat].sets, immediate_payoffs(form[1 - seat], plan))[0];
  };
  floor /= unit_of(tree);

  // The guarantee is concave in the plan, so a mix of a safe and a bold one can just meet the
  // floor.
  Plan careful = plan_of(own.sets, safe);
  Plan bold = plan_of(own.sets, best_response(own, theirs));
  Plan best = furthest_safe_mix(form[1 - seat], careful, bold, floor);
  const auto consider = [&](Plan plan) {
    const bool is_safe = guarantee_of(plan) >= floor;
    (is_safe ? careful : bold) = std::move(plan);
    for (const Plan& mix : {careful, furthest_safe_mix(form[1 - seat], careful, bold, floor)}) {
      if (gain_of(mix) > gain_of(best)) best = mix;
    }
    return is_safe;
  };

  std::optional<lp::Solution<double>> found;
  if (count_sequences(form) <= kMostForProgram) {
    SequenceProgram<double> program(form, seat);
    program.aim_at(gains, floor);
    found = lp::solve(program.program(), settings.monitor);
    if (found) consider(mended(own.sets, program.own_plan(*found)));
  }
  const double slack = guarantee_of(careful) - floor;
  Bounds log_odds{-10, 6};
  for (int step = 0; !found && slack > 0 && step < kSearches; ++step) {
    const double share = 1 / (1 + std::exp(-log_odds.middle()));
    const Form game = restricted_game(tree, player, gains, share);
    const Settings part{
        .threads = settings.threads,
        .monitor = settings.monitor.part(1.0 * step / kSearches, (step + 1.0) / kSearches)};
    Search search(game, part, 1);
    search.run(std::max(slack / 10, 1e-6));
    (consider(search.best().plans[seat]) ? log_odds.lower : log_odds.upper) = log_odds.middle();
  }

  Profile profile;
  profile[seat] = strategy_of(own.sets, best);
  profile[1 - seat] = opponent;
  return redirected(profile[seat], refine(tree, form, profile, player, Boldness::Safe, 0));
}

}  // namespace standoff::extensive
