// Counterfactual regret minimisation on the sequence form. No variant is best on every game, so two
// run side by side in the lanes of a vector, for little more than the price of one. They are DCFR+
// and PDCFR+, from Xu, Li, Liu, Fu, Fu, Xing and Cheng, "Minimizing weighted counterfactual regret
// with optimistic online mirror descent", 2024.
#pragma once

#include "solvers/extensive/sequence_form.hpp"
#include "solvers/parallel.hpp"

namespace standoff::extensive {

/// The best plan known for each seat. A plan's guarantee does not depend on the other's.
struct Incumbents {
  std::array<Plan, 2> plans;
  /// What each secures for its own seat, in the units of the form. These are not proven.
  std::array<double, 2> guarantees{-kInfinity, -kInfinity};

  [[nodiscard]] double gap() const { return -guarantees[0] - guarantees[1]; }
  /// Keeps the plan if it secures more.
  void offer(const Form& form, std::size_t seat, Plan plan);
};

class RegretMatching {
 public:
  /// The form must outlive it. Results do not depend on the threads.
  RegretMatching(const Form& form, Threads threads);

  /// Updates the first seat, and then the second against the new strategy.
  void iterate();
  [[nodiscard]] std::int64_t iterations() const { return iterations_; }
  /// Offers the average and the latest plan of each variant.
  void improve(Incumbents& best);

 private:
  /// One number for each variant. Arithmetic on it is vector code on every processor.
  using Lanes = double __attribute__((vector_size(2 * sizeof(double))));

  /// A run of sets that holds all their descendants, so that one thread can work on it alone.
  struct Block {
    Index first_set;
    Index end_set;
  };

  /// The blocks that one thread takes on the way up.
  struct Share {
    std::size_t first_block = 0;
    std::size_t end_block = 0;
    /// By the opponent's sequence: the range of its entries that fall on this share's sequences.
    std::vector<std::pair<Index, Index>> entries{};
  };

  struct Seat {
    std::vector<Block> blocks;
    std::vector<Share> shares;
    /// The sets of no block, which lie above them.
    std::vector<Index> trunk;
    std::vector<Index> block_roots;
    /// By set: the set after its last descendant.
    std::vector<Index> ends;
    /// By set: its expected value, if its parent lies outside its block.
    std::vector<Lanes> handed_up;
    /// By set: whether the latest plan goes there.
    std::vector<std::uint8_t> is_reached;
    // These are by sequence. The values are 0 between two passes.
    std::vector<Lanes> values, regrets, strategy, plan, average;
  };

  static bool is_zero(Lanes numbers);
  static Seat divide(const Side<double>& side);
  void share_out(std::size_t seat);
  /// Goes from the last set to the first, past those where the opponent never leads.
  /// `choose(set)` returns a set's value from those of its actions.
  template <class Choose>
  Lanes go_up(std::size_t seat, const std::vector<Lanes>& opponent, Choose choose);
  void update_regrets(std::size_t seat, Lanes discount);
  void update_plan(std::size_t seat, Lanes weight);

  const Form& form_;
  ThreadPool pool_;
  std::array<Seat, 2> seats_;
  std::int64_t iterations_ = 0;
};

}  // namespace standoff::extensive
