// The solver against the rules played out literally: every bid of every seat, turn by turn.
#include <map>
#include <set>

#include "solvers/auction/analysis.hpp"
#include "tests/support/property.hpp"

namespace standoff::auction {
namespace {

using test::pick;

struct Moment {
  std::vector<bool> is_in;
  std::size_t mover = 0;
  std::optional<std::size_t> leader{};
  Money price = 0;

  auto operator<=>(const Moment&) const = default;

  [[nodiscard]] bool is_over() const { return std::ranges::count(is_in, true) == (leader ? 1 : 0); }

  [[nodiscard]] Moment after(std::optional<Money> bid) const {
    Moment next = *this;
    next.is_in[mover] = bid.has_value();
    if (bid) next = {is_in, mover, mover, *bid};
    do {
      next.mover = (next.mover + 1) % is_in.size();
    } while (!next.is_over() && !next.is_in[next.mover]);
    return next;
  }
};

using Ending = std::pair<std::optional<std::size_t>, Money>;

class Literal {
 public:
  /// Seats with a cap follow it.
  Literal(const Auction& auction, Mode mode, std::map<std::size_t, Money> caps = {})
      : auction_(auction), mode_(mode), caps_(std::move(caps)) {}

  [[nodiscard]] Moment start() const { return {std::vector(auction_.seats(), true)}; }

  Equilibrium solve(const Moment& now, TieRule rule) {
    if (now.is_over()) return {{now.leader, now.price}};
    if (const auto known = solved_.find(now); known != solved_.end()) return known->second;
    const auto worth = [&](const Sale& sale) { return auction_.utility(now.mover, sale); };
    std::optional<Equilibrium> passing;
    std::optional<Equilibrium> bidding;
    for (const std::optional<Money> bid : actions(now)) {
      Equilibrium result = solve(now.after(bid), rule);
      result = {result.sale, result.bids + (bid ? 1 : 0), bid};
      if (!bid) passing = result;
      if (bid && (!bidding || worth(result.sale) > worth(bidding->sale))) bidding = result;
    }
    if (!passing || !bidding)
      return solved_[now] = passing.value_or(bidding.value_or(Equilibrium{}));
    const Utility gain = worth(bidding->sale) - worth(passing->sale);
    const bool is_sincere =
        worth({now.mover, bidding->first_bid.value_or(0)}) > worth(passing->sale);
    const bool breaks_tie = rule == TieRule::Bid || (rule == TieRule::Sincere && is_sincere);
    return solved_[now] = gain > 0 || (gain == 0 && breaks_tie) ? *bidding : *passing;
  }

  /// All that any play can reach or, with `only_equilibria`, that some equilibrium does.
  std::set<Ending> endings(const Moment& now, bool only_equilibria) {
    if (now.is_over()) return {{now.leader, now.price}};
    if (const auto known = endings_.find(now); known != endings_.end()) return known->second;
    const auto worth = [&](const Ending& end) {
      return auction_.utility(now.mover, {end.first, end.second});
    };
    std::vector<std::set<Ending>> by_action;
    for (const auto bid : actions(now))
      by_action.push_back(endings(now.after(bid), only_equilibria));
    std::set<Ending> all;
    for (const std::set<Ending>& own : by_action) {
      for (const Ending& ending : own) {
        const bool survives = std::ranges::all_of(by_action, [&](const std::set<Ending>& other) {
          return &other == &own || worth(ending) >= worth(std::ranges::min(other, {}, worth));
        });
        if (survives || !only_equilibria) all.insert(ending);
      }
    }
    return endings_[now] = all;
  }

 private:
  [[nodiscard]] std::vector<std::optional<Money>> actions(const Moment& now) const {
    const Money least = now.leader ? now.price + auction_.steps.increment : auction_.steps.opening;
    const Money cash = auction_.cash[now.mover];
    if (const auto cap = caps_.find(now.mover); cap != caps_.end()) {
      return {least <= std::min(cap->second, cash) ? std::optional(least) : std::nullopt};
    }
    std::vector<std::optional<Money>> all{std::nullopt};
    for (Money bid = least; bid <= cash && (mode_ != Mode::Step || bid == least); ++bid) {
      if (mode_ == Mode::Free || (bid - least) % auction_.steps.increment == 0)
        all.emplace_back(bid);
    }
    return all;
  }

  const Auction& auction_;
  Mode mode_;
  std::map<std::size_t, Money> caps_;
  std::map<Moment, Equilibrium> solved_;
  std::map<Moment, std::set<Ending>> endings_;
};

/// Small numbers, so that ties are common.
Auction random_auction(std::size_t most_seats) {
  const auto seats = pick<std::size_t>(2, most_seats);
  Auction auction{{pick<Money>(1, 6), pick<Money>(1, 5)}, {}, {}};
  std::vector<Payoffs> payoffs;
  for (std::size_t seat = 0; seat < seats; ++seat) {
    auction.cash.push_back(pick<Money>(0, 18));
    payoffs.push_back({{}, pick<Money>(-2, 2), 50 * pick<Money>(-1, 2)});
    for (std::size_t winner = 0; winner < seats; ++winner) {
      payoffs.back().by_winner.push_back(winner == seat ? pick<Money>(0, 16) : pick<Money>(-6, 2));
    }
  }
  auction.utility = money_preferences(payoffs);
  return auction;
}

std::vector<Money> random_caps(const Auction& auction) {
  std::vector<Money> caps(auction.seats());
  for (Money& cap : caps) cap = pick<Money>(0, 20);
  return caps;
}

TEST_CASE("equilibria match the literal game in every mode and tie rule", "[auction]") {
  test::check_property(150, [] {
    const Auction auction = random_auction(5);
    for (const Mode mode : kModes) {
      for (const TieRule rule : kTieRules) {
        Literal literal(auction, mode);
        const Equilibrium expected = literal.solve(literal.start(), rule);
        const Equilibrium found = solve(Tree(auction, mode), rule);
        RC_ASSERT((found.sale == expected.sale && found.first_bid == expected.first_bid));
        RC_ASSERT(found.bids == expected.bids);
      }
    }
  });
}

TEST_CASE("a known cap gives what the literal game gives", "[auction]") {
  test::check_property(150, [] {
    const Auction auction = random_auction(6);
    const auto seat = pick<std::size_t>(0, auction.seats() - 1);
    const auto expected = [&](Mode mode, Money cap) {
      Literal literal(auction, mode, {{seat, cap}});
      return literal.solve(literal.start(), TieRule::Sincere).sale;
    };
    const auto cap = pick<Money>(0, 20);
    RC_ASSERT((solve(Tree(auction, Mode::Free), TieRule::Sincere, KnownBot{seat, cap}).sale ==
               expected(Mode::Free, cap)));
    const std::vector<Sale> sales = sales_by_known_cap(Tree(auction, Mode::Step), seat);
    RC_ASSERT(std::ssize(sales) == auction.steps.levels_within(auction.cash[seat]) + 1);
    for (std::int64_t level = -1; const Sale& sale : sales) {
      RC_ASSERT((sale == expected(Mode::Step, level < 0 ? 0 : auction.steps.price_at(level))));
      ++level;
    }
  });
}

TEST_CASE("the range over all equilibria matches the literal game", "[auction]") {
  test::check_property(300, [] {
    const Auction auction = random_auction(5);
    Literal literal(auction, Mode::Step);
    std::map<std::optional<std::size_t>, std::vector<Money>> prices;
    for (const auto& [winner, price] : literal.endings(literal.start(), true))
      prices[winner].push_back(price);
    const std::vector<PriceRange> ranges = all_equilibria(Tree(auction, Mode::Step));
    RC_ASSERT(ranges.size() == prices.size());
    for (const PriceRange& range : ranges) {
      const std::vector<Money>& expected = prices.at(range.winner);
      RC_ASSERT(range.min_price == expected.front());
      RC_ASSERT(range.max_price == expected.back());
      RC_ASSERT(range.count == std::ssize(expected));
    }
  });
}

TEST_CASE("the response to caps is the best of all legal play", "[auction]") {
  test::check_property(400, [] {
    const Auction auction = random_auction(6);
    const std::vector<Money> caps = random_caps(auction);
    const auto seat = pick<std::size_t>(0, auction.seats() - 1);
    const Mode mode = kModes[pick<std::size_t>(0, 2)];
    std::map<std::size_t, Money> bots;
    for (std::size_t other = 0; other < auction.seats(); ++other) {
      if (other != seat) bots[other] = caps[other];
    }
    Literal literal(auction, mode, bots);
    std::optional<Utility> best;
    std::optional<Money> cheapest;
    std::optional<Money> highest;
    for (const auto& [winner, price] : literal.endings(literal.start(), false)) {
      best = std::max(best, std::optional(auction.utility(seat, {winner, price})));
      if (winner == seat) cheapest = std::min(cheapest.value_or(price), price);
      if (winner && winner != seat) highest = std::max(highest, std::optional(price));
    }
    const BestResponse found = respond_to_caps(Tree(auction, mode), caps, seat);
    RC_ASSERT((auction.utility(seat, found.best) == best));
    RC_ASSERT((found.cheapest_win == cheapest && found.highest_rival_price == highest));
  });
}

TEST_CASE("the bounds hold in every seating, and some seating attains each end", "[auction]") {
  test::check_property(300, [] {
    const Auction auction = random_auction(5);
    std::vector<Money> limits = random_caps(auction);
    std::ranges::sort(limits);
    const CapBounds bounds = bounds_of(auction.steps, limits);
    std::set<std::array<std::int64_t, 3>> seen;
    do {
      const CapPlay play = follow_caps(auction.steps, limits);
      seen.insert({play.bids, play.sale.price, play.turns});
    } while (std::ranges::next_permutation(limits).found);
    RC_ASSERT((*seen.begin())[0] == bounds.min_bids);
    RC_ASSERT((*seen.begin())[1] == bounds.min_price);
    RC_ASSERT((*seen.rbegin() == std::array{bounds.max_bids, bounds.max_price, bounds.max_turns}));
  });
}

}  // namespace
}  // namespace standoff::auction
