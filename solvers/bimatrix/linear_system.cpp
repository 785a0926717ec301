#include "solvers/bimatrix/linear_system.hpp"

#include <algorithm>

namespace standoff::bimatrix {
namespace {

/// Small enough that 64 bits hold a product plus a residue.
constexpr std::uint64_t kPrime = 4'294'967'291;

std::uint64_t residue(const mpz_class& number) {
  return mpz_fdiv_ui(number.get_mpz_t(), kPrime);
}

std::uint64_t inverse_residue(std::uint64_t number) {
  mpz_class inverse = number;
  mpz_invert(inverse.get_mpz_t(), inverse.get_mpz_t(), mpz_class(kPrime).get_mpz_t());
  return inverse.get_ui();
}

/// `start` less the dot product, modulo the prime.
std::uint64_t less_products(std::uint64_t start, std::span<const std::uint64_t> left,
                            std::span<const std::uint64_t> right) {
  std::uint64_t sum = 0;
  for (std::size_t k = 0; k < left.size(); ++k) sum += left[k] * right[k] % kPrime;
  return (start + kPrime - sum % kPrime) % kPrime;
}

/// The fraction that equals `number` modulo `modulus` and whose numerator is at most `limit`, by
/// Euclid's algorithm stopped half way.
mpq_class reconstruct(const mpz_class& number, const mpz_class& modulus, const mpz_class& limit) {
  mpz_class last = modulus;
  mpz_class remainder = number % modulus;
  mpz_class last_factor = 0;
  mpz_class factor = 1;
  if (modulus - remainder <= limit) return mpz_class(remainder - modulus);
  for (mpz_class quotient; remainder > limit;) {
    mpz_tdiv_qr(quotient.get_mpz_t(), last.get_mpz_t(), last.get_mpz_t(), remainder.get_mpz_t());
    last_factor -= quotient * factor;
    last.swap(remainder);
    last_factor.swap(factor);
  }
  return mpq_class(remainder) / factor;
}

}  // namespace

void LinearSystem::add(std::span<const mpq_class> terms) {
  Equation equation{clear_denominators(terms).numerators};
  Residues& reduced = equation.reduced;
  for (std::size_t k = 0; k < unknowns_; ++k) reduced.push_back(residue(equation.terms[k]));
  for (const Equation& earlier : equations_) {
    const std::uint64_t multiplier = equation.multipliers.emplace_back(reduced[earlier.pivot]);
    for (std::size_t k = earlier.pivot; multiplier != 0 && k < unknowns_; ++k) {
      reduced[k] = (reduced[k] + (kPrime - multiplier) * earlier.reduced[k]) % kPrime;
    }
  }
  const auto pivot = std::ranges::find_if(reduced, [](std::uint64_t entry) { return entry != 0; });
  if (pivot == reduced.end()) return;
  equation.pivot = static_cast<std::size_t>(pivot - reduced.begin());
  equation.scale = inverse_residue(*pivot);
  for (std::uint64_t& entry : reduced) entry = entry * equation.scale % kPrime;
  equations_.push_back(std::move(equation));
}

LinearSystem::Residues LinearSystem::solve_modulo_prime(std::span<const mpz_class> sides) const {
  Residues forward;
  for (const Equation& equation : equations_) {
    const std::uint64_t side = residue(sides[forward.size()]);
    forward.push_back(less_products(side, equation.multipliers, forward) * equation.scale % kPrime);
  }
  Residues solution(unknowns_);
  for (std::size_t row = equations_.size(); row-- > 0;) {
    const Equation& equation = equations_[row];
    solution[equation.pivot] =
        less_products(forward[row], std::span(equation.reduced).subspan(equation.pivot),
                      std::span(solution).subspan(equation.pivot));
  }
  return solution;
}

std::vector<mpq_class> LinearSystem::solve(const Monitor& monitor) const {
  // By Cramer's rule and Hadamard's inequality, no numerator or denominator exceeds `limit`.
  mpz_class limit = 1;
  std::vector<mpz_class> sides;
  for (const Equation& equation : equations_) {
    mpz_class square;
    for (const mpz_class& term : equation.terms) square += term * term;
    limit *= sqrt(square) + 1;
    sides.push_back(equation.terms.back());
  }

  const mpz_class enough = 2 * limit * limit;
  std::vector<mpz_class> expansions(unknowns_);
  mpz_class modulus = 1;
  for (; modulus <= enough; modulus *= kPrime) {
    monitor.report(static_cast<double>(mpz_size(modulus.get_mpz_t())) /
                   static_cast<double>(mpz_size(enough.get_mpz_t())));
    const Residues digits = solve_modulo_prime(sides);
    for (std::size_t k = 0; k < unknowns_; ++k) {
      mpz_addmul_ui(expansions[k].get_mpz_t(), modulus.get_mpz_t(), digits[k]);
    }
    for (std::size_t row = 0; row < sides.size(); ++row) {
      for (std::size_t k = 0; k < unknowns_; ++k) {
        mpz_submul_ui(sides[row].get_mpz_t(), equations_[row].terms[k].get_mpz_t(), digits[k]);
      }
      mpz_divexact_ui(sides[row].get_mpz_t(), sides[row].get_mpz_t(), kPrime);
    }
  }

  // The unknowns share a denominator, so after the first few Euclid has nothing left to find.
  std::vector<mpq_class> solution;
  mpz_class denominator = 1;
  for (const mpz_class& expansion : expansions) {
    const mpq_class scaled = reconstruct(expansion * denominator, modulus, limit);
    solution.emplace_back(scaled / denominator);
    denominator *= scaled.get_den();
  }
  return solution;
}

}  // namespace standoff::bimatrix
