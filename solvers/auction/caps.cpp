#include "solvers/auction/caps.hpp"

#include <gmpxx.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <string>

namespace standoff::auction {
namespace {

/// The others have no choice, so the seat picks freely among the outcomes that it can reach.
class Explorer {
 public:
  Explorer(const Tree& tree, std::span<const Money> caps, std::size_t seat)
      : tree_(tree),
        seat_(seat),
        is_seen_(tree.levels() * tree.nodes().size()),
        tried_from_(tree.nodes().size(), tree.reach(seat)),
        is_reached_(tree.outcomes()) {
    for (std::size_t other = 0; other < tree.seats(); ++other) {
      reach_[other] = other == seat ? tree.reach(seat) : tree.reach(other, caps[other]);
    }
  }

  std::vector<bool> reachable_outcomes() && {
    std::size_t opener = 0;
    while (opener < tree_.seats() && move(opener, tree_.opened_by(opener), 0)) ++opener;
    is_reached_[kUnsold] = opener == tree_.seats();
    while (!pending_.empty()) {
      const auto [index, level] = pending_.back();
      pending_.pop_back();
      const Node node = tree_.nodes()[index];
      if (node.is_sold()) {
        is_reached_[tree_.outcome(node.leader, level)] = true;
      } else if (move(node.mover, node.after_bid, level + tree_.raise())) {
        visit(node.after_pass, level);
      }
    }
    return std::move(is_reached_);
  }

 private:
  /// Visits the mover's bids, and returns whether it may pass.
  bool move(std::size_t mover, std::size_t after_bid, std::size_t least) {
    if (least >= reach_[mover]) return true;
    visit(after_bid, least);
    if (mover == seat_ && tree_.mode() != Mode::Step) {
      while (tried_from_[after_bid] > least) visit(after_bid, --tried_from_[after_bid]);
    }
    return mover == seat_;
  }

  void visit(std::size_t node, std::size_t level) {
    auto is_seen = is_seen_[node * tree_.levels() + level];
    if (!is_seen) pending_.emplace_back(node, level);
    is_seen = true;
  }

  const Tree& tree_;
  std::size_t seat_;
  std::array<std::size_t, kMostBidders> reach_{};
  std::vector<bool> is_seen_;
  /// By node: the seat has entered it with every bid from this level up.
  std::vector<std::size_t> tried_from_;
  std::vector<std::pair<std::size_t, std::size_t>> pending_;
  std::vector<bool> is_reached_;
};

}  // namespace

Money formula_cap(Money list_price, double aggression) {
  // Each step is stored, so that no compiler flag can fuse, widen or reorder them.
  const volatile double premium = 0.4 * aggression;
  const volatile double factor = 1 + premium;
  const volatile double cap = static_cast<double>(list_price) * factor;
  return std::llround(cap);
}

Money exact_formula_cap(Money list_price, double aggression) {
  std::array<char, 400> buffer{};  // Enough for any double without an exponent.
  std::string digits(
      buffer.data(),
      std::to_chars(buffer.begin(), buffer.end(), aggression, std::chars_format::fixed).ptr);
  const std::size_t point = digits.find('.');
  mpz_class scale = 1;
  if (point != std::string::npos) {
    digits.erase(point, 1);
    mpz_ui_pow_ui(scale.get_mpz_t(), 10, digits.size() - point);
  }
  const mpz_class tenths = mpz_class(list_price) * (10 * scale + 4 * mpz_class(digits, 10));
  return mpz_class((tenths + 5 * scale) / (10 * scale)).get_si();
}

CapBounds bounds_of(Steps steps, std::span<const Money> limits) {
  std::int64_t most = 0;
  std::int64_t second = 0;
  for (const Money limit : limits) {
    const std::int64_t levels = steps.levels_within(limit);
    second = std::max(second, std::min(most, levels));
    most = std::max(most, levels);
  }
  if (most == 0) return {.max_turns = std::ssize(limits)};
  const std::int64_t min_bids = std::max<std::int64_t>(1, second);
  const std::int64_t max_bids = std::min(most, second + 1);
  return {min_bids, max_bids, steps.price_at(min_bids - 1), steps.price_at(max_bids - 1),
          max_bids + std::ssize(limits) - 1};
}

CapPlay follow_caps(Steps steps, std::span<const Money> limits) {
  CapPlay play;
  std::array<bool, kMostBidders> has_passed{};
  std::size_t left = limits.size();
  for (std::size_t seat = 0; left > (play.sale.winner ? 1U : 0U);
       seat = seat + 1 == limits.size() ? 0 : seat + 1) {
    if (has_passed[seat]) continue;
    ++play.turns;
    if (steps.price_at(play.bids) <= limits[seat]) {
      play.sale = {seat, steps.price_at(play.bids++)};
    } else {
      has_passed[seat] = true;
      --left;
    }
  }
  return play;
}

BestResponse respond_to_caps(const Tree& tree, std::span<const Money> caps, std::size_t seat) {
  const std::vector<bool> is_reached = Explorer(tree, caps, seat).reachable_outcomes();
  const Utility* const utility = tree.utilities(seat);
  BestResponse response;
  std::optional<Utility> best;
  for (OutcomeId outcome = 0; outcome < is_reached.size(); ++outcome) {
    if (!is_reached[outcome]) continue;
    const Sale sale = tree.sale_of(outcome);
    if (!best || utility[outcome] > *best) {
      best = utility[outcome];
      response.best = sale;
    }
    if (sale.winner == seat) {
      response.cheapest_win = response.cheapest_win.value_or(sale.price);
    } else if (sale.winner) {
      response.highest_rival_price = sale.price;
    }
  }
  return response;
}

}  // namespace standoff::auction
