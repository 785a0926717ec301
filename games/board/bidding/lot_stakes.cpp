#include "games/board/bidding/lot_stakes.hpp"

#include <algorithm>
#include <cmath>

#include "games/board/bidding/series.hpp"
#include "games/common/input_error.hpp"

namespace standoff::board {
namespace {

/// The highest price up to `top` before the advantage first turns negative. The interval holds the
/// prices at which the advantage could be zero, as in Fieller's method (1954); its upper end is
/// infinite if the advantage could last to `top`.
statistics::Estimate break_even(Money top,
                                const std::function<statistics::Estimate(Money)>& advantage) {
  constexpr Money kMostSteps = 400;
  const Money step = top / kMostSteps + 1;
  statistics::Estimate worth{0, {0, 0}};
  bool is_positive = true;
  bool is_surely_positive = true;
  for (Money price = 0;; price = std::min(price + step, top)) {
    const statistics::Estimate gain = advantage(price);
    is_positive = is_positive && gain.value >= 0;
    is_surely_positive = is_surely_positive && gain.interval.lower > 0;
    if (is_positive) worth.value = static_cast<double>(price);
    if (is_surely_positive) worth.interval.lower = static_cast<double>(price);
    if (gain.interval.upper >= 0) {
      worth.interval.upper = price == top ? kInfinity : static_cast<double>(price + step);
    }
    if (price == top) return worth;
  }
}

using statistics::Estimate;

/// From 0, doubling from about the list price, to all the cash.
std::vector<Money> prices_to_try(Money list_price, Money cash) {
  constexpr Money kMostDoublings = 8;
  std::vector<Money> prices{0};
  for (Money price = std::max(list_price, cash >> kMostDoublings); price < cash - cash / 5;
       price *= 2) {
    prices.push_back(price);
  }
  if (cash > 0) prices.push_back(cash);
  return prices;
}

/// A straight line between the two outlooks of a winner that lie around a price.
struct Blend {
  std::size_t below = 0;
  std::size_t above = 0;
  double weight_above = 0;

  [[nodiscard]] double of(const auto& value_at) const {
    return value_at(below) + weight_above * (value_at(above) - value_at(below));
  }
};

/// A price beyond the winner's cash counts as all its cash.
Blend blend_at(std::span<const auction::Sale> tried, const auction::Sale& sale) {
  Blend blend;
  for (std::size_t index = 0; index < tried.size(); ++index) {
    if (tried[index].winner != sale.winner) continue;
    blend.above = index;
    if (tried[index].price > sale.price) {
      const Money from = tried[blend.below].price;
      blend.weight_above =
          static_cast<double>(sale.price - from) / static_cast<double>(tried[index].price - from);
      break;
    }
    blend.below = index;
  }
  return blend;
}

/// Each bidder's mean share in each batch of games, after each sale that was tried.
class Playouts {
 public:
  Playouts(const Rules& rules, const Position& position, const LotStakes& stakes,
           std::span<const arena::Entrant* const> entrants, std::uint64_t games,
           const Context& context)
      : seats_(stakes.seats), games_(games), means_(std::min<std::uint64_t>(games_, 100)) {
    for (std::size_t bidder = 0; bidder < seats_.size(); ++bidder) {
      for (const Money price : prices_to_try(rules.board.squares[stakes.lot].price,
                                             position.tokens[seats_[bidder]].cash)) {
        tried_.push_back({bidder, price});
      }
    }
    ThreadPool pool(context.threads);
    for_each_batch(
        pool, means_.size(), context.monitor, [&](std::size_t batch, const Monitor& check) {
          const BotLineup lineup(entrants);
          means_[batch].resize(tried_.size());
          StreamName stream = streams_for(Purpose::Playouts, context.seed);
          for (stream.game = start_of(batch); stream.game < start_of(batch + 1); ++stream.game) {
            for (std::size_t index = 0; index < tried_.size(); ++index) {
              check.check_in();
              const auto [winner, price] = tried_[index];
              const Shares shares = lineup.play_after(
                  rules, position, stakes.lot, winner ? seats_[*winner] : kBank, price, stream);
              for (std::size_t seat = 0; seat < kMostPlayers; ++seat) {
                means_[batch][index][seat] += shares[seat] / static_cast<double>(size_of(batch));
              }
            }
          }
        });
  }

  [[nodiscard]] const std::vector<auction::Sale>& tried() const { return tried_; }

  /// The bidder's win chance after `sale`, less that after `instead` if given.
  [[nodiscard]] Estimate estimate(std::size_t bidder, const auction::Sale& sale,
                                  std::optional<auction::Sale> instead = std::nullopt) const {
    const Blend plus = blend_at(tried_, sale);
    const Blend minus = blend_at(tried_, instead.value_or(sale));
    std::vector<statistics::Sample> groups;
    statistics::Sample all;
    for (std::size_t batch = 0; batch < means_.size(); ++batch) {
      const auto mean_at = [&](std::size_t index) { return means_[batch][index][seats_[bidder]]; };
      const double mean = plus.of(mean_at) - (instead ? minus.of(mean_at) : 0);
      const auto size = static_cast<double>(size_of(batch));
      all +=
          groups.emplace_back(statistics::Sample{size_of(batch), mean * size, mean * mean * size});
    }
    return {all.mean(), grouped_interval(groups, {instead ? -1.0 : 0.0, 1})};
  }

  [[nodiscard]] Outlook outlook(const auction::Sale& sale) const {
    Outlook outlook{sale.winner, sale.price};
    for (std::size_t bidder = 0; bidder < seats_.size(); ++bidder) {
      outlook.win_chances.push_back(estimate(bidder, sale));
      outlook.stakes.push_back(sale.winner ? estimate(bidder, sale, auction::Sale{})
                                           : Estimate{0, {0, 0}});
    }
    return outlook;
  }

 private:
  [[nodiscard]] std::uint64_t start_of(std::size_t batch) const {
    return batch_start(games_, batch, means_.size());
  }
  [[nodiscard]] std::uint64_t size_of(std::size_t batch) const {
    return start_of(batch + 1) - start_of(batch);
  }

  std::vector<std::size_t> seats_;
  std::uint64_t games_;
  std::vector<auction::Sale> tried_{{}};
  std::vector<std::vector<Shares>> means_;
};

auction::Preferences preferences_of(std::vector<auction::Sale> tried,
                                    std::vector<Outlook> outlooks) {
  // Paying more never helps the payer; where noise says so, the solver would leap at it.
  for (std::size_t index = 1; index < outlooks.size(); ++index) {
    const std::optional<std::size_t> winner = outlooks[index].winner;
    if (!winner || winner != outlooks[index - 1].winner) continue;
    double& chance = outlooks[index].win_chances[*winner].value;
    chance = std::min(chance, outlooks[index - 1].win_chances[*winner].value);
  }
  return [tried = std::move(tried), outlooks = std::move(outlooks)](std::size_t bidder,
                                                                    const auction::Sale& sale) {
    return std::llround(AuctionCase::kMillionths * blend_at(tried, sale).of([&](std::size_t index) {
      return outlooks[index].win_chances[bidder].value;
    }));
  };
}

/// Fills in all that needs no playouts.
LotStakes seat_bidders(const Rules& rules, const Position& position, std::size_t lot,
                       std::span<const arena::Entrant* const> entrants, std::uint64_t games,
                       const Context& context) {
  const BotLineup lineup(entrants);
  const Referee referee(rules, position, lineup.bots(),
                        streams_for(Purpose::Playouts, context.seed));
  LotStakes stakes{lot, games};
  Bidding bidding{lot, rules.board.steps.opening};
  for (std::size_t ahead = 0; ahead < entrants.size(); ++ahead) {
    const std::size_t seat = (position.mover + ahead) % entrants.size();
    if (position.tokens[seat].is_bankrupt) continue;
    stakes.seats.push_back(seat);
    bidding.bidders.add(seat);
  }
  AuctionCase& sale = stakes.auction;
  sale.title = rules.board.squares[lot].name;
  sale.unit = AuctionCase::Unit::WinChance;
  sale.auction.steps = rules.board.steps;
  for (const std::size_t seat : stakes.seats) {
    stakes.situations.push_back(situation_of(referee.state(), seat, lot, bidding.bidders));
    sale.names.push_back(seat_names(entrants.size())[seat]);
    sale.auction.cash.push_back(position.tokens[seat].cash);
    sale.caps.push_back(lineup.bots()[seat]->limit(referee.state(), bidding));
  }
  return stakes;
}

}  // namespace

LotStakes estimate_stakes(const Rules& rules, const Position& position, std::size_t lot,
                          std::span<const arena::Entrant> entrants, std::uint64_t games,
                          const Context& context) {
  const Square& square = rules.board.squares[lot];
  if (position.deeds[lot].owner != kBank) {
    throw InputError("--lot: {} belongs to player {} in this position; the unsold lots are: {}",
                     square.name, position.deeds[lot].owner + 1,
                     describe_holdings(rules.board, position, kBank));
  }
  std::vector<const arena::Entrant*> players;
  for (const arena::Entrant& entrant : entrants) players.push_back(&entrant);
  LotStakes stakes = seat_bidders(rules, position, lot, players, games, context);
  require_solvable("--lot", stakes.auction.auction);
  const std::vector<Money>& cash = stakes.auction.auction.cash;

  const Playouts playouts(rules, position, stakes, players, games, context);
  for (const auction::Sale& sale : playouts.tried())
    stakes.outlooks.push_back(playouts.outlook(sale));
  for (std::size_t bidder = 0; bidder < cash.size(); ++bidder) {
    stakes.at_list_price.push_back(
        playouts.outlook({bidder, std::min(square.price, cash[bidder])}));
    std::vector<Estimate>& worths = stakes.worths.emplace_back(cash.size());
    for (std::size_t rival = 0; rival < cash.size(); ++rival) {
      if (rival == bidder) continue;
      worths[rival] = break_even(cash[bidder], [&](Money price) {
        return playouts.estimate(bidder, {bidder, price}, auction::Sale{rival, price});
      });
    }
  }
  stakes.auction.auction.utility = preferences_of(playouts.tried(), stakes.outlooks);
  return stakes;
}

}  // namespace standoff::board
