// The tracing method of von Stengel, van den Elzen and Talman ("Computing normal form perfect
// equilibria for extensive two-person games", 2002).
//
// Each player has a plan x of total weight t, and answers the opponent's plan plus (1 - t) times
// uniform play. Each sequence has a loss r, and x r = 0. At t = 0 the plans are empty, and one
// complementary pivot after another leads to an equilibrium at t = 1.
#include <algorithm>
#include <numeric>
#include <ranges>
#include <stdexcept>

#include "solvers/bimatrix/integer_tableau.hpp"
#include "solvers/bimatrix/rational.hpp"
#include "solvers/extensive/general_sum.hpp"
#include "solvers/extensive/sequence_form.hpp"

namespace standoff::extensive {
namespace {

class LemkePath {
 public:
  LemkePath(const Tree& tree, const NumbersBySeat& numbers, const Monitor& monitor)
      : tree_(tree),
        monitor_(monitor),
        firsts_{0, tree.count_sequences(Player::First)},
        count_(firsts_[1] + tree.count_sequences(Player::Second)) {
    // Each player's first set is an imagined one, whose only action is the empty sequence.
    for (std::size_t seat = 0; seat < 2; ++seat) {
      sets_.push_back({.parent = kNoParent, .first = firsts_[seat], .actions = 1});
      for (const InformationSet& set : tree.sets(player_in(seat)))
        sets_.push_back({firsts_[seat] + set.parent, firsts_[seat] + set.first, set.actions});
    }
    write_equations(numbers);
    begin_at_best_responses();
  }

  ExactProfile follow() && {
    std::size_t leaving = pivot_in(weight());
    while (leaving != rest()) {
      if (leaving == weight()) throw std::logic_error("Lemke's path came back to its start");
      leaving = pivot_in(leaving < count_ ? loss(leaving) : leaving - count_);
    }
    ExactProfile plans{BasicStrategy<mpq_class>(firsts_[1]),
                       BasicStrategy<mpq_class>(count_ - firsts_[1])};
    for (std::size_t row = 0; row < tableau_.rows(); ++row) {
      const std::size_t sequence = tableau_.basic()[row];
      const std::size_t seat = sequence < firsts_[1] ? 0 : 1;
      if (sequence < count_) plans[seat][sequence - firsts_[seat]] = tableau_.value(row);
    }
    return {strategy_of(tree_.sets(Player::First), std::move(plans[0])),
            strategy_of(tree_.sets(Player::Second), std::move(plans[1]))};
  }

 private:
  static constexpr std::size_t kNoParent = SIZE_MAX;
  /// With both players' sequences numbered in one run.
  struct Set {
    std::size_t parent;
    std::size_t first;
    std::size_t actions;
  };

  // The variables: each x by its sequence's number, and then these.
  [[nodiscard]] std::size_t loss(std::size_t sequence) const { return count_ + sequence; }
  [[nodiscard]] std::size_t weight() const { return 2 * count_; }
  /// It is 1 - t.
  [[nodiscard]] std::size_t rest() const { return weight() + 1; }
  /// What a set is worth. It may have either sign, so it is eliminated at the start.
  [[nodiscard]] std::size_t worth(std::size_t set) const { return rest() + 1 + set; }
  /// By how much a set's weights miss that of its parent, which must be 0.
  [[nodiscard]] std::size_t miss(std::size_t set) const { return worth(sets_.size()) + set; }

  /// By sequence of either player.
  [[nodiscard]] std::vector<mpq_class> uniform_plans() const {
    std::vector<mpq_class> plans(count_, 1);
    for (const Set& set : sets_) {
      for (std::size_t action = 0; set.parent != kNoParent && action < set.actions; ++action)
        plans[set.first + action] = plans[set.parent] / set.actions;
    }
    return plans;
  }

  /// The columns are each x, then t, then each worth.
  void write_equations(const NumbersBySeat& numbers) {
    std::vector<std::size_t> columns(count_);
    std::iota(columns.begin(), columns.end(), 0);
    columns.push_back(weight());
    for (std::size_t set = 0; set < sets_.size(); ++set) columns.push_back(worth(set));
    const std::size_t width = columns.size() + 1;
    tableau_ = bimatrix::IntegerTableau(std::move(columns));

    std::vector<std::vector<mpz_class>> losses(count_, std::vector<mpz_class>(width));
    for (std::size_t seat = 0; seat < 2; ++seat) write_payoffs(seat, numbers[seat], losses);
    for (std::size_t index = 0; const Set& set : sets_) {
      std::vector<mpz_class> terms(width);
      terms[1 + (set.parent == kNoParent ? count_ : set.parent)] = -1;
      if (set.parent != kNoParent) losses[set.parent][count_ + 2 + index] = 1;
      for (std::size_t sequence = set.first; sequence < set.first + set.actions; ++sequence) {
        terms[1 + sequence] = 1;
        losses[sequence][count_ + 2 + index] = -1;
      }
      tableau_.add_row(miss(index++), terms);
    }
    for (std::size_t sequence = 0; sequence < count_; ++sequence)
      tableau_.add_row(loss(sequence), std::exchange(losses[sequence], {}));
    std::vector<mpz_class> terms(width);
    terms[0] = terms[1 + count_] = 1;
    tableau_.add_row(rest(), terms);
  }

  /// A player's losses and worths are in a unit that makes all these terms whole.
  void write_payoffs(std::size_t seat, const ExactNumbers& numbers,
                     std::vector<std::vector<mpz_class>>& losses) const {
    const std::vector<mpq_class> uniform = uniform_plans();
    const std::vector<Leaf<mpq_class>> leaves = exact_leaves(tree_, numbers);
    std::vector<mpq_class> terms;
    for (const auto& [sequences, chance, payoff] : leaves) {
      terms.emplace_back(chance * payoff);
      terms.emplace_back(chance * payoff * uniform[firsts_[1 - seat] + sequences[1 - seat]]);
    }
    const std::vector<mpz_class> whole = bimatrix::clear_denominators(terms).numerators;
    for (std::size_t index = 0; const Leaf<mpq_class>& leaf : leaves) {
      std::vector<mpz_class>& row = losses[firsts_[seat] + leaf.sequences[seat]];
      row[1 + firsts_[1 - seat] + leaf.sequences[1 - seat]] += whole[index];
      row[0] -= whole[index + 1];
      row[1 + count_] -= whole[index + 1];
      index += 2;
    }
  }

  [[nodiscard]] static std::size_t place_of(std::size_t variable,
                                            std::span<const std::size_t> among) {
    return static_cast<std::size_t>(std::ranges::find(among, variable) - among.begin());
  }

  /// From the last sets up, each takes its best action against uniform play.
  void begin_at_best_responses() {
    std::vector<std::size_t> chosen;
    for (std::size_t index = sets_.size(); index-- > 0;) {
      monitor_.check_in();
      const auto row_of = [&](std::size_t sequence) {
        return place_of(loss(sequence), tableau_.basic());
      };
      const Set& set = sets_[index];
      std::size_t best = set.first;
      for (std::size_t sequence = set.first; sequence < set.first + set.actions; ++sequence) {
        if (tableau_.value(row_of(sequence)) < tableau_.value(row_of(best))) best = sequence;
      }
      const std::size_t row = row_of(best);
      tableau_.pivot(row, place_of(worth(index), tableau_.nonbasic()));
      tableau_.drop_row(row);
      const std::size_t column = place_of(best, tableau_.nonbasic());
      tableau_.pivot(place_of(miss(index), tableau_.basic()), column);
      tableau_.drop_column(column);
      chosen.push_back(best);
    }
    // Ties are broken as if these were raised by ever smaller amounts. The losses come first, which
    // makes the start the only solution at t = 0.
    std::ranges::copy_if(tableau_.basic(), std::back_inserter(perturbed_),
                         [&](std::size_t variable) { return variable >= count_; });
    perturbed_.insert(perturbed_.end(), chosen.begin(), chosen.end());
  }

  /// Returns the variable that leaves the basis.
  std::size_t pivot_in(std::size_t variable) {
    monitor_.check_in();
    const std::size_t column = place_of(variable, tableau_.nonbasic());
    const std::size_t row = tableau_.leaving_row(column, perturbed_);
    if (row == tableau_.rows()) throw std::logic_error("Lemke's path ended in a ray");
    tableau_.pivot(row, column);
    return tableau_.nonbasic()[column];
  }

  const Tree& tree_;
  const Monitor& monitor_;
  /// By seat: the number of its empty sequence.
  std::array<std::size_t, 2> firsts_;
  std::size_t count_;
  /// Parents come first.
  std::vector<Set> sets_;
  bimatrix::IntegerTableau tableau_;
  std::vector<std::size_t> perturbed_;
};

}  // namespace

ExactProfile follow_lemke_path(const Tree& tree, const NumbersBySeat& numbers,
                               const Monitor& monitor) {
  return LemkePath(tree, numbers, monitor).follow();
}

}  // namespace standoff::extensive
