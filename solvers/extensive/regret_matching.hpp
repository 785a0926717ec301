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

  struct Seat {
    std::vector<Block> blocks;
    /// The sets of no block, which lie above them.
    std::vector<Index> trunk;
    /// By set: its expected value, if its parent lies outside its block.
    std::vector<Lanes> handed_up;
    std::vector<Index> block_roots;
    // These are by sequence.
    std::vector<Lanes> values, regrets, strategy, plan, average;
  };

  static Seat divide(const Side<double>& side);
  void for_each_block(const Seat& seat, const std::function<void(Block)>& task);
  /// Goes from the last set to the first. `choose(set)` returns a set's value from those of its
  /// actions.
  template <class Choose>
  Lanes go_up(std::size_t seat, const std::vector<Lanes>& opponent, Choose choose);
  void update(std::size_t seat, Lanes discount, Lanes weight);

  const Form& form_;
  ThreadPool pool_;
  std::array<Seat, 2> seats_;
  std::int64_t iterations_ = 0;
};

}  // namespace standoff::extensive
