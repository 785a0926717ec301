#include "solvers/bimatrix/rational.hpp"

#include <array>
#include <charconv>
#include <cmath>
#include <limits>
#include <numeric>

namespace standoff::bimatrix {

double nearest(const mpq_class& number) {
  constexpr double kLargestWhole = 0x1p53;
  if (mpz_cmpabs_d(number.get_num_mpz_t(), kLargestWhole) <= 0 &&
      number.get_den() <= kLargestWhole) {
    return number.get_num().get_d() / number.get_den().get_d();
  }
  const double inner = number.get_d();
  const double outer = std::nextafter(inner, number < 0 ? -kInfinity : kInfinity);
  if (!std::isfinite(outer)) return inner;
  return abs(number - inner) <= abs(number - outer) ? inner : outer;
}

std::vector<double> nearest(std::span<const mpq_class> numbers) {
  std::vector<double> rounded;
  for (const mpq_class& number : numbers) rounded.push_back(nearest(number));
  return rounded;
}

Bounds enclose(const mpq_class& lower, const mpq_class& upper) {
  Bounds bounds{lower.get_d(), upper.get_d()};
  if (bounds.lower > lower) bounds.lower = std::nextafter(bounds.lower, -kInfinity);
  if (bounds.upper < upper) bounds.upper = std::nextafter(bounds.upper, kInfinity);
  return bounds;
}

double simplest_within(Bounds bounds) {
  if (bounds.contains(0)) return 0;
  for (int digits = 1; digits < std::numeric_limits<double>::max_digits10; ++digits) {
    std::array<char, 32> text{};
    const char* const end =
        std::to_chars(text.begin(), text.end(), bounds.middle(), std::chars_format::general, digits)
            .ptr;
    double rounded = 0;
    std::from_chars(text.data(), end, rounded);
    if (bounds.contains(rounded)) return rounded;
  }
  return bounds.middle();
}

mpq_class fraction_near(const mpq_class& number, const mpq_class& error) {
  std::array<mpz_class, 2> numerators{0, 1};
  std::array<mpz_class, 2> denominators{1, 0};
  for (mpq_class rest = number;;) {
    mpz_class whole;
    mpz_fdiv_q(whole.get_mpz_t(), rest.get_num_mpz_t(), rest.get_den_mpz_t());
    numerators = {numerators[1], whole * numerators[1] + numerators[0]};
    denominators = {denominators[1], whole * denominators[1] + denominators[0]};
    mpq_class fraction(numerators[1], denominators[1]);
    if (abs(fraction - number) <= error) return fraction;
    rest = 1 / (rest - whole);
  }
}

Strategy strategy_of(std::vector<mpq_class> weights) {
  const mpq_class total = std::accumulate(weights.begin(), weights.end(), mpq_class(0));
  for (mpq_class& weight : weights) weight /= total;
  return weights;
}

Strategy strategy_of(std::span<const double> weights) {
  return strategy_of(std::vector<mpq_class>(weights.begin(), weights.end()));
}

Strategy pure_strategy(std::size_t action, std::size_t actions) {
  Strategy strategy(actions);
  strategy[action] = 1;
  return strategy;
}

mpq_class expectation(const Strategy& strategy, std::span<const mpq_class> by_action) {
  return std::inner_product(strategy.begin(), strategy.end(), by_action.begin(), mpq_class(0));
}

Cleared clear_denominators(std::span<const mpq_class> numbers) {
  Cleared cleared;
  for (const mpq_class& number : numbers) {
    if (mpz_divisible_p(cleared.denominator.get_mpz_t(), number.get_den_mpz_t()) == 0) {
      cleared.denominator = lcm(cleared.denominator, number.get_den());
    }
  }
  for (const mpq_class& number : numbers) {
    cleared.numerators.emplace_back(cleared.denominator / number.get_den() * number.get_num());
  }
  return cleared;
}

}  // namespace standoff::bimatrix
