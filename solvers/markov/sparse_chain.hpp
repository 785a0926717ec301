// A large Markov chain that may stop, and the linear system for what it collects on the way.
#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

#include "solvers/vocabulary.hpp"

namespace standoff::markov {

/// It is built row by row. Only the ways out of a node are given, so a node that nearly always
/// returns to itself loses no digits.
class SparseChain {
 public:
  SparseChain();
  SparseChain(const SparseChain&) = delete;
  SparseChain& operator=(const SparseChain&) = delete;
  ~SparseChain();

  /// Begins a new chain, and keeps the memory of the last.
  void reset(std::size_t nodes);
  /// Adds to the chance that the node at hand leads to `next`. A return to itself is ignored.
  void add(std::size_t next, double chance);
  /// Ends the row of the node at hand.
  void end_row(double chance_of_stopping);

  /// The expected total from each node, if each visit collects that node's gain. It is one step of
  /// an iterative refinement: the caller measures what error is left, and may ask again. An error
  /// of `slack` each time that a node is left is not worth removing.
  ///
  /// Where the chain never stops, it is treated as if it did after about 1e14 steps.
  std::vector<double> totals(std::span<const double> gains, double slack, const Monitor& monitor);

 private:
  class Factors;
  using Vector = std::vector<double>;

  void multiply(const Vector& totals, Vector& gains) const;
  void sweep_both_ways(const Vector& gains, Vector& totals) const;
  bool iterate(Vector gains, Vector& totals, double slack, double most_flops,
               const Monitor& monitor) const;

  /// The chance that each node is left. P has the chances given that it is.
  Vector leaving_;
  /// The matrix I - P by rows. Each row begins with its diagonal.
  std::vector<int> starts_;
  std::vector<int> columns_;
  Vector entries_;
  /// For each node, the last entry in its column.
  std::vector<int> last_entry_;
  bool stops_soon_ = true;
  std::unique_ptr<Factors> factors_;
};

}  // namespace standoff::markov
