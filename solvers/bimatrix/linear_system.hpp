// Exact linear equations by p-adic lifting (Dixon, "Exact solution of linear equations using p-adic
// expansions", 1982): one elimination modulo a prime, then one cheap step for each digit.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "solvers/bimatrix/rational.hpp"

namespace standoff::bimatrix {

class LinearSystem {
 public:
  explicit LinearSystem(std::size_t unknowns) : unknowns_(unknowns) {}

  /// `terms` is a coefficient for each unknown, then the right-hand side. The equation is ignored
  /// if its coefficients depend on earlier ones modulo the prime, so callers check the solution.
  void add(std::span<const mpq_class> terms);
  [[nodiscard]] bool is_determined() const { return equations_.size() == unknowns_; }

  /// Where the equations leave a choice, later unknowns are zero.
  [[nodiscard]] std::vector<mpq_class> solve(const Monitor& monitor) const;

 private:
  using Residues = std::vector<std::uint64_t>;
  struct Equation {
    std::vector<mpz_class> terms;
    /// Modulo the prime: how much of each earlier `reduced` was taken away, and what then remained,
    /// times `scale`, which makes it 1 at `pivot`.
    Residues multipliers{};
    Residues reduced{};
    std::uint64_t scale = 0;
    std::size_t pivot = 0;
  };

  /// By unknown.
  [[nodiscard]] Residues solve_modulo_prime(std::span<const mpz_class> sides) const;

  std::size_t unknowns_;
  std::vector<Equation> equations_;
};

}  // namespace standoff::bimatrix
