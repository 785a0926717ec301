#include "solvers/bimatrix/game.hpp"

#include <algorithm>
#include <cmath>

namespace standoff::bimatrix {
namespace {

/// A sum of products that seeks a common divisor only when a new denominator turns up.
class ProductSum {
 public:
  void add(const mpz_class& weight, const mpq_class& term) {
    if (add_small(weight, term)) return;
    if (term.get_den() == denominator_) {
      mpz_addmul(numerator_.get_mpz_t(), weight.get_mpz_t(), term.get_num_mpz_t());
      return;
    }
    if (mpz_divisible_p(denominator_.get_mpz_t(), term.get_den_mpz_t()) == 0) {
      scratch_ = term.get_den() / gcd(denominator_, term.get_den());
      numerator_ *= scratch_;
      denominator_ *= scratch_;
    }
    mpz_divexact(scratch_.get_mpz_t(), denominator_.get_mpz_t(), term.get_den_mpz_t());
    scratch_ *= term.get_num();
    mpz_addmul(numerator_.get_mpz_t(), weight.get_mpz_t(), scratch_.get_mpz_t());
  }

  [[nodiscard]] mpq_class over(const mpz_class& divisor) const {
    mpq_class sum(numerator_, denominator_ * divisor);
    sum.canonicalize();
    return sum;
  }

 private:
  /// False unless the term, over the denominator so far, is a machine word.
  bool add_small(const mpz_class& weight, const mpq_class& term) {
    if (mpz_size(denominator_.get_mpz_t()) > 1 || mpz_size(term.get_den_mpz_t()) > 1 ||
        mpz_size(term.get_num_mpz_t()) > 1)
      return false;
    const mp_limb_t common = mpz_getlimbn(denominator_.get_mpz_t(), 0);
    const mp_limb_t own = mpz_getlimbn(term.get_den_mpz_t(), 0);
    const mp_limb_t factor =
        std::has_single_bit(own) ? common >> std::countr_zero(own) : common / own;
    mp_limb_t size = 0;
    if (factor * own != common ||
        __builtin_mul_overflow(factor, mpz_getlimbn(term.get_num_mpz_t(), 0), &size))
      return false;
    (sgn(term) < 0 ? mpz_submul_ui : mpz_addmul_ui)(numerator_.get_mpz_t(), weight.get_mpz_t(),
                                                    size);
    return true;
  }

  mpz_class numerator_;
  mpz_class denominator_ = 1;
  mpz_class scratch_;
};

/// The least and the largest. Most are ruled out as doubles, which is quicker.
std::pair<mpq_class, mpq_class> range_of(std::span<const mpq_class> numbers) {
  std::pair<mpq_class, mpq_class> range{numbers.front(), numbers.front()};
  Bounds seen{kInfinity, -kInfinity};
  for (const mpq_class& number : numbers) {
    if (const std::optional<double> plain = as_plain_double(number)) {
      if (*plain >= seen.lower && *plain <= seen.upper) continue;
      seen = {std::min(seen.lower, *plain), std::max(seen.upper, *plain)};
    }
    if (number < range.first) range.first = number;
    if (number > range.second) range.second = number;
  }
  return range;
}

}  // namespace

Payoffs::Payoffs(ExactMatrix entries, Player owner)
    : entries_(std::make_shared<const ExactMatrix>(std::move(entries))),
      is_turned_(owner == Player::Second) {
  std::tie(least_, most_) = range_of(entries_->entries());
}

Payoffs Payoffs::opposed(const mpq_class& sum) const {
  Payoffs theirs = *this;
  theirs.is_turned_ = !is_turned_;
  theirs.is_negated_ = !is_negated_;
  theirs.offset_ = sum - offset_;
  theirs.least_ = sum - most_;
  theirs.most_ = sum - least_;
  return theirs;
}

mpq_class Payoffs::from_stored(const mpq_class& entry) const {
  if (is_negated_) return offset_ - entry;
  return offset_ + entry;
}

std::vector<mpq_class> Payoffs::against(const Strategy& opponents) const {
  const Cleared weights = clear_denominators(opponents);
  std::vector<ProductSum> sums(actions());
  // In the order of memory.
  for (std::size_t row = 0; row < entries_->rows(); ++row) {
    for (std::size_t column = 0; column < entries_->columns(); ++column) {
      const mpz_class& weight = weights.numerators[is_turned_ ? row : column];
      if (sgn(weight) != 0) sums[is_turned_ ? column : row].add(weight, (*entries_)(row, column));
    }
  }
  std::vector<mpq_class> payoffs;
  for (const ProductSum& sum : sums) payoffs.push_back(from_stored(sum.over(weights.denominator)));
  return payoffs;
}

mpq_class Payoffs::secured_by(const Strategy& own) const {
  return -std::ranges::max(opposed().against(own));
}

bool Payoffs::prefers(std::size_t first, std::size_t second, std::size_t reply) const {
  if (is_negated_) std::swap(first, second);
  return stored(first, reply) > stored(second, reply);
}

matrix::Matrix Payoffs::normalised() const {
  matrix::Matrix unit(actions(), replies());
  if (least_ == most_) return unit;
  // The stored entry that becomes 0, and the signed distance to the one that becomes 1.
  const mpq_class origin = is_negated_ ? mpq_class(offset_ - least_) : mpq_class(least_ - offset_);
  const mpq_class span = (most_ - least_) * (is_negated_ ? -1 : 1);
  const std::optional<double> plain_origin = as_plain_double(origin);
  const double rounded_span = nearest(span);
  mpq_class share;
  for (std::size_t row = 0; row < entries_->rows(); ++row) {
    for (std::size_t column = 0; column < entries_->columns(); ++column) {
      const mpq_class& entry = (*entries_)(row, column);
      double& place = is_turned_ ? unit(column, row) : unit(row, column);
      // The difference of two doubles is rounded once, however close they are.
      if (const std::optional<double> plain = as_plain_double(entry); plain && plain_origin) {
        place = std::abs((*plain - *plain_origin) / rounded_span);
      } else {
        share = entry - origin;
        share /= span;
        place = nearest(share);
      }
    }
  }
  return unit;
}

Game Game::zero_sum(ExactMatrix first) {
  return against_enemy(Payoffs(std::move(first), Player::First));
}

Game Game::general(ExactMatrix first, ExactMatrix second) {
  const mpq_class sum = first(0, 0) + second(0, 0);
  mpq_class scratch;
  const bool is_constant = std::ranges::equal(
      first.entries(), second.entries(),
      [&](const mpq_class& a, const mpq_class& b) { return (scratch = a + b) == sum; });
  const Payoffs own(std::move(first), Player::First);
  if (is_constant) return {{own, own.opposed(sum)}, sum};
  return {{own, Payoffs(std::move(second), Player::Second)}, std::nullopt};
}

Both<mpq_class> Game::expected(const Profile& profile) const {
  const mpq_class first = expectation(profile.first, payoffs.first.against(profile.second));
  if (constant_sum) return {first, *constant_sum - first};
  return {first, expectation(profile.second, payoffs.second.against(profile.first))};
}

bool Game::is_equilibrium(const Profile& profile) const {
  return std::ranges::all_of(kPlayers, [&](Player player) {
    const std::vector<mpq_class> earned = payoffs[player].against(profile[other(player)]);
    const mpq_class& best = *std::ranges::max_element(earned);
    return std::ranges::equal(profile[player], earned, [&](const auto& chance, const auto& payoff) {
      return chance == 0 || (chance > 0 && payoff == best);
    });
  });
}

bool Game::is_symmetric() const {
  const std::size_t count = actions(Player::First);
  if (count != actions(Player::Second)) return false;
  for (std::size_t action = 0; action < count; ++action) {
    for (std::size_t reply = 0; reply < count; ++reply) {
      if (payoffs.first(action, reply) != payoffs.second(action, reply)) return false;
    }
  }
  return true;
}

}  // namespace standoff::bimatrix
