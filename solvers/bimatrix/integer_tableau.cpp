#include "solvers/bimatrix/integer_tableau.hpp"

#include <algorithm>

namespace standoff::bimatrix {
namespace {

/// Writes a * b - c * d.
void cross(mpz_class& result, const mpz_class& a, const mpz_class& b, const mpz_class& c,
           const mpz_class& d) {
  mpz_mul(result.get_mpz_t(), a.get_mpz_t(), b.get_mpz_t());
  mpz_submul(result.get_mpz_t(), c.get_mpz_t(), d.get_mpz_t());
}

}  // namespace

void IntegerTableau::add_row(std::size_t variable, std::span<const mpz_class> terms) {
  basic_.push_back(variable);
  entries_.insert(entries_.end(), terms.begin(), terms.end());
}

void IntegerTableau::assign(const IntegerTableau& other) {
  basic_ = other.basic_;
  nonbasic_ = other.nonbasic_;
  determinant_ = other.determinant_;
  stride_ = columns() + 1;
  if (entries_.size() < rows() * stride_) entries_.resize(rows() * stride_);
  for (std::size_t row = 0; row < rows(); ++row) {
    std::copy_n(&other.value(row), stride_, &entries_[row * stride_]);
  }
}

int IntegerTableau::compare_ratios(std::size_t first, std::size_t second, std::size_t place,
                                   std::size_t column) const {
  cross(scratch_, entries_[first * stride_ + place], (*this)(second, column),
        entries_[second * stride_ + place], (*this)(first, column));
  return sgn(scratch_);
}

bool IntegerTableau::wins_tie(std::size_t first, std::size_t second, std::size_t column,
                              std::span<const std::size_t> perturbed) const {
  for (const std::size_t variable : perturbed) {
    if (variable == basic_[first]) return false;
    if (variable == basic_[second]) return true;
    const auto found = std::ranges::find(nonbasic_, variable);
    if (found == nonbasic_.end()) continue;
    const auto place = static_cast<std::size_t>(found - nonbasic_.begin()) + 1;
    if (const int order = compare_ratios(first, second, place, column)) return order < 0;
  }
  return basic_[first] < basic_[second];
}

std::size_t IntegerTableau::leaving_row(std::size_t column,
                                        std::span<const std::size_t> perturbed) const {
  std::size_t best = rows();
  for (std::size_t row = 0; row < rows(); ++row) {
    if (sgn((*this)(row, column)) <= 0) continue;
    const int order = best == rows() ? -1 : compare_ratios(row, best, 0, column);
    if (order < 0 || (order == 0 && wins_tie(row, best, column, perturbed))) best = row;
  }
  return best;
}

bool IntegerTableau::is_blocked(std::size_t column) const {
  for (std::size_t row = 0; row < rows(); ++row) {
    if (sgn(value(row)) == 0 && sgn((*this)(row, column)) > 0) return true;
  }
  return false;
}

void IntegerTableau::pivot(std::size_t row, std::size_t column) {
  const std::size_t place = column + 1;
  const std::span<mpz_class> pivot_row(&entries_[row * stride_], columns() + 1);
  // Negating the pivot's whole equation keeps the next determinant positive.
  const bool is_negative = sgn(pivot_row[place]) < 0;
  if (is_negative) {
    for (mpz_class& entry : pivot_row) entry = -entry;
  }
  for (std::size_t r = 0; r < rows(); ++r) {
    if (r == row) continue;
    mpz_class* const target = &entries_[r * stride_];
    for (std::size_t k = 0; k < pivot_row.size(); ++k) {
      // The tableau of a tree is mostly zeros.
      if (k == place ||
          (sgn(target[k]) == 0 && (sgn(target[place]) == 0 || sgn(pivot_row[k]) == 0)))
        continue;
      cross(scratch_, target[k], pivot_row[place], target[place], pivot_row[k]);
      mpz_divexact(target[k].get_mpz_t(), scratch_.get_mpz_t(), determinant_.get_mpz_t());
    }
    if (!is_negative) target[place] = -target[place];
  }
  determinant_.swap(pivot_row[place]);
  if (is_negative) pivot_row[place] = -pivot_row[place];
  std::swap(basic_[row], nonbasic_[column]);
}

void IntegerTableau::drop_row(std::size_t row) {
  const std::size_t last = rows() - 1;
  for (std::size_t k = 0; k <= columns(); ++k) {
    entries_[row * stride_ + k].swap(entries_[last * stride_ + k]);
  }
  basic_[row] = basic_[last];
  basic_.pop_back();
}

void IntegerTableau::drop_column(std::size_t column) {
  for (std::size_t row = 0; row < rows(); ++row) {
    entries_[row * stride_ + column + 1].swap(entries_[row * stride_ + columns()]);
  }
  nonbasic_[column] = nonbasic_.back();
  nonbasic_.pop_back();
}

}  // namespace standoff::bimatrix
