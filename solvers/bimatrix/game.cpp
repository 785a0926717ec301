#include "solvers/bimatrix/game.hpp"

#include <algorithm>
#include <numeric>

namespace standoff::bimatrix {
namespace {

/// A sum of products that seeks a common divisor only when a new denominator turns up.
class ProductSum {
 public:
  void add(const mpz_class& weight, const mpq_class& term) {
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
  mpz_class numerator_;
  mpz_class denominator_ = 1;
  mpz_class scratch_;
};

/// Whole numbers of this size, and their differences, are exact in doubles.
bool is_small_whole(const mpq_class& number) {
  return number.get_den() == 1 && mpz_cmpabs_d(number.get_num_mpz_t(), 0x1p52) <= 0;
}

mpq_class weighted(const Strategy& strategy, const std::vector<mpq_class>& payoffs) {
  return std::inner_product(strategy.begin(), strategy.end(), payoffs.begin(), mpq_class(0));
}

}  // namespace

Payoffs::Payoffs(ExactMatrix entries, Player owner)
    : entries_(std::make_shared<const ExactMatrix>(std::move(entries))),
      is_turned_(owner == Player::Second) {
  const auto [least, most] = std::ranges::minmax_element(entries_->entries());
  least_ = *least;
  most_ = *most;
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
  const bool are_small = is_small_whole(origin) && is_small_whole(span);
  mpq_class share;
  for (std::size_t row = 0; row < entries_->rows(); ++row) {
    for (std::size_t column = 0; column < entries_->columns(); ++column) {
      const mpq_class& entry = (*entries_)(row, column);
      double& place = is_turned_ ? unit(column, row) : unit(row, column);
      if (are_small && is_small_whole(entry)) {
        place =
            std::abs((entry.get_num().get_d() - origin.get_num().get_d()) / span.get_num().get_d());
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
  const mpq_class first = weighted(profile.first, payoffs.first.against(profile.second));
  if (constant_sum) return {first, *constant_sum - first};
  return {first, weighted(profile.second, payoffs.second.against(profile.first))};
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
