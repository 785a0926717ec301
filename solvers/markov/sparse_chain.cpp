#include "solvers/markov/sparse_chain.hpp"

#include <klu.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <stdexcept>

namespace standoff::markov {
namespace {

/// This extra chance of stopping outweighs the rounding errors of elimination, so no pivot is zero.
constexpr double kExtraStop = 0x1p-46;
constexpr double kLeastStop = 1e-30;

/// A chain in which every step stops this often is quicker to iterate than to analyse.
constexpr double kSoon = 0.04;
/// Iteration ends when the error has fallen to this share.
constexpr double kReduction = 1e-7;

// The costs are in floating-point operations for each entry of the matrix.
constexpr double kIterationCost = 20;
constexpr double kCheapElimination = 50 * kIterationCost;
constexpr double kMostIterating = 5000 * kIterationCost;
/// Elimination cannot be cancelled, so it must not take much more than a third of a second.
constexpr double kMostElimination = 6e8;

double largest_size(std::span<const double> numbers) {
  double largest = 0;
  for (const double number : numbers) largest = std::max(largest, std::abs(number));
  return largest;
}

double dot(std::span<const double> a, std::span<const double> b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

void add_multiple(std::span<double> target, double factor, std::span<const double> source) {
  for (std::size_t k = 0; k < target.size(); ++k) target[k] += factor * source[k];
}

}  // namespace

/// KLU orders the chain by its strongly connected components, and eliminates only within them. It
/// reads columns, so it holds the transpose.
class SparseChain::Factors {
 public:
  explicit Factors(SparseChain& chain) : chain_(chain) {
    klu_defaults(&common_);
    common_.scale = 0;
    symbolic_ = klu_analyze(size(), chain.starts_.data(), chain.columns_.data(), &common_);
    if (symbolic_ == nullptr) throw std::bad_alloc();
  }
  Factors(const Factors&) = delete;
  Factors& operator=(const Factors&) = delete;
  ~Factors() {
    klu_free_numeric(&numeric_, &common_);
    klu_free_symbolic(&symbolic_, &common_);
  }

  /// What is left to do before `solve` is quick.
  [[nodiscard]] double flops() const { return numeric_ == nullptr ? symbolic_->est_flops : 0; }

  /// Turns gains into totals, or returns false.
  bool solve(Vector& numbers) {
    if (numeric_ == nullptr) {
      numeric_ = klu_factor(chain_.starts_.data(), chain_.columns_.data(), chain_.entries_.data(),
                            symbolic_, &common_);
    }
    return numeric_ != nullptr &&
           klu_tsolve(symbolic_, numeric_, size(), 1, numbers.data(), &common_) != 0;
  }

 private:
  [[nodiscard]] int size() const { return static_cast<int>(chain_.last_entry_.size()); }

  SparseChain& chain_;
  klu_common common_{};
  klu_symbolic* symbolic_ = nullptr;
  klu_numeric* numeric_ = nullptr;
};

SparseChain::SparseChain() = default;
SparseChain::~SparseChain() = default;

void SparseChain::reset(std::size_t nodes) {
  factors_.reset();
  starts_.assign(1, 0);
  columns_.assign(1, 0);
  entries_.assign(1, 0);
  leaving_.clear();
  last_entry_.assign(nodes, -1);
  stops_soon_ = true;
}

void SparseChain::add(std::size_t next, double chance) {
  if (next + 1 == starts_.size()) return;
  int& entry = last_entry_[next];
  if (entry < starts_.back()) {
    entry = static_cast<int>(entries_.size());
    columns_.push_back(static_cast<int>(next));
    entries_.push_back(0);
  }
  entries_[static_cast<std::size_t>(entry)] -= chance;
}

void SparseChain::end_row(double chance_of_stopping) {
  if (entries_.size() > std::numeric_limits<int>::max() / 2)
    throw std::length_error("the game is too large");
  const auto diagonal = entries_.begin() + starts_.back();
  const double leaving = chance_of_stopping - std::accumulate(diagonal, entries_.end(), 0.0);
  leaving_.push_back(leaving > 0 ? leaving : kLeastStop);
  for (auto entry = diagonal; entry != entries_.end(); ++entry) *entry /= leaving_.back();
  *diagonal = 1 + kExtraStop;
  stops_soon_ = stops_soon_ && chance_of_stopping >= kSoon * leaving;
  starts_.push_back(static_cast<int>(entries_.size()));
  columns_.push_back(static_cast<int>(starts_.size()) - 1);
  entries_.push_back(0);
}

std::vector<double> SparseChain::totals(std::span<const double> gains, double slack,
                                        const Monitor& monitor) {
  assert(gains.size() + 1 == starts_.size() && gains.size() == last_entry_.size());
  const auto entries = static_cast<double>(entries_.size());
  Vector given(gains.begin(), gains.end());
  for (std::size_t node = 0; node < given.size(); ++node) given[node] /= leaving_[node];
  Vector found;
  slack = std::max(slack, kReduction * largest_size(given));
  if (stops_soon_ && !factors_ &&
      iterate(given, found, slack, kCheapElimination * entries, monitor)) {
    return found;
  }
  if (!factors_) factors_ = std::make_unique<Factors>(*this);
  monitor.check_in();
  const double flops = factors_->flops();
  if (flops > kMostElimination) {
    iterate(given, found, slack, kMostIterating * entries, monitor);
    return found;
  }
  if (flops > kCheapElimination * entries && iterate(given, found, slack, flops / 4, monitor))
    return found;
  return factors_->solve(given) ? given : Vector(given.size());
}

void SparseChain::multiply(const Vector& totals, Vector& gains) const {
  for (std::size_t node = 0, entry = 0; node < totals.size(); ++node) {
    double sum = 0;
    for (const auto end = static_cast<std::size_t>(starts_[node + 1]); entry < end; ++entry)
      sum += entries_[entry] * totals[static_cast<std::size_t>(columns_[entry])];
    gains[node] = sum;
  }
}

/// The symmetric Gauss-Seidel method, from totals of zero.
void SparseChain::sweep_both_ways(const Vector& gains, Vector& totals) const {
  const auto update = [&](std::size_t node) {
    const auto diagonal = static_cast<std::size_t>(starts_[node]);
    const auto end = static_cast<std::size_t>(starts_[node + 1]);
    double sum = gains[node];
    for (std::size_t entry = diagonal + 1; entry < end; ++entry)
      sum -= entries_[entry] * totals[static_cast<std::size_t>(columns_[entry])];
    totals[node] = sum;
  };
  totals.assign(gains.size(), 0);
  for (std::size_t node = gains.size(); node-- > 0;) update(node);
  for (std::size_t node = 0; node < gains.size(); ++node) update(node);
}

/// BiCGSTAB (van der Vorst, 1992), preconditioned by those sweeps. `gains` is its residual. It
/// leaves the best totals that it met, and returns whether they are within the slack.
bool SparseChain::iterate(Vector gains, Vector& totals, double slack, double most_flops,
                          const Monitor& monitor) const {
  // The usual shadow, the first residual, is often orthogonal to the next in a sparse chain.
  Vector shadow(gains.size());
  for (std::size_t node = 0; double& weight : shadow)
    weight = 1 + static_cast<double>(++node * 2'654'435'761U % 1024) / 256;
  Vector direction = gains;
  Vector present(gains.size());
  Vector step;
  Vector effect(gains.size());
  Vector second_effect(gains.size());
  totals = present;
  double least_error = largest_size(gains);
  const auto advance = [&](double length, const Vector& change) {
    if (!std::isfinite(length)) return false;
    add_multiple(present, length, step);
    add_multiple(gains, -length, change);
    if (const double error = largest_size(gains); error < least_error) {
      least_error = error;
      totals = present;
    }
    return least_error > slack;
  };

  double alignment = dot(shadow, gains);
  const double cost = kIterationCost * static_cast<double>(entries_.size());
  for (auto left = static_cast<std::int64_t>(most_flops / cost); left > 0 && least_error > slack;
       --left) {
    monitor.check_in();
    sweep_both_ways(direction, step);
    multiply(step, effect);
    const double length = alignment / dot(shadow, effect);
    if (!advance(length, effect)) break;
    sweep_both_ways(gains, step);
    multiply(step, second_effect);
    const double damping = dot(second_effect, gains) / dot(second_effect, second_effect);
    if (!advance(damping, second_effect)) break;
    const double earlier = std::exchange(alignment, dot(shadow, gains));
    const double kept = alignment / earlier * length / damping;
    for (std::size_t node = 0; node < gains.size(); ++node)
      direction[node] = gains[node] + kept * (direction[node] - damping * effect[node]);
  }
  return least_error <= slack;
}

}  // namespace standoff::markov
