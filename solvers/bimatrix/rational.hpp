// Between exact rationals and doubles.
#pragma once

#include <gmpxx.h>

#include <bit>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "solvers/vocabulary.hpp"

namespace standoff::bimatrix {

/// A probability for each action; they sum to exactly 1.
using Strategy = std::vector<mpq_class>;

/// GMP's own conversion truncates, which turns 1/10 into 0.09999999999999999.
double nearest(const mpq_class& number);
std::vector<double> nearest(std::span<const mpq_class> numbers);

/// The number as a double, if it is plainly one: a quick look, which misses the very large and the
/// very small.
inline std::optional<double> as_plain_double(const mpq_class& number) {
  const mpz_srcptr numerator = number.get_num_mpz_t();
  const mp_limb_t size = mpz_getlimbn(numerator, 0);
  const mp_limb_t denominator = mpz_getlimbn(number.get_den_mpz_t(), 0);
  if (mpz_size(numerator) > 1 || mpz_size(number.get_den_mpz_t()) > 1 ||
      std::bit_width(size) > std::numeric_limits<double>::digits ||
      !std::has_single_bit(denominator))
    return std::nullopt;
  return mpz_sgn(numerator) * static_cast<double>(size) / static_cast<double>(denominator);
}

/// The narrowest interval of doubles that holds both.
Bounds enclose(const mpq_class& lower, const mpq_class& upper);

/// The decimal with the fewest digits in an interval.
double simplest_within(Bounds bounds);

/// The first convergent of the number's continued fraction that is within `error` of it.
mpq_class fraction_near(const mpq_class& number, const mpq_class& error);

/// Scales weights, of which none is negative and one is positive, to sum to 1.
Strategy strategy_of(std::vector<mpq_class> weights);
Strategy strategy_of(std::span<const double> weights);

Strategy pure_strategy(std::size_t action, std::size_t actions);

mpq_class expectation(const Strategy& strategy, std::span<const mpq_class> by_action);

/// The numbers times their least common denominator.
struct Cleared {
  std::vector<mpz_class> numerators;
  mpz_class denominator = 1;
};
Cleared clear_denominators(std::span<const mpq_class> numbers);

}  // namespace standoff::bimatrix
