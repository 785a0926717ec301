#include "games/board/bidding/worth_samples.hpp"

#include <algorithm>
#include <cmath>

namespace standoff::board {
namespace {

/// The chance of keeping a position, by the most lots of the group that one player lacks. Most
/// sales are of a first lot; this evens out the evidence.
double chance_of_keeping(const State& state, std::size_t group) {
  std::size_t most_held = 0;
  for (std::size_t seat = 0; seat < state.seats(); ++seat) {
    if (state.lacks(seat, group) == 1) return 1;
    most_held = std::max(most_held, state.held(seat, group));
  }
  return most_held > 0 ? 0.3 : 0.1;
}

/// Positions in which the player to move would buy the lot are kept less often than true auctions.
constexpr double kChanceIfBought = 0.05;

class Sampler {
 public:
  Sampler(const Rules& rules, const arena::Entrant& bot, std::size_t players, std::size_t batch,
          std::uint64_t seed, std::vector<RowSamples>& rows)
      : rules_(rules),
        players_(players),
        batch_(batch),
        company_(std::vector(players, &bot)),
        source_(stream_of(Purpose::Positions, seed)),
        playout_(stream_of(Purpose::Playouts, seed)),
        random_(Opening{.stream = source_}.random(arena::kScheduleStream)),
        rows_(rows) {
    for (const Group& group : rules.board.groups) {
      lots_.insert(lots_.end(), group.lots.begin(), group.lots.end());
    }
  }

  void run(std::uint64_t games, const Monitor& monitor) {
    while (games_ < games) {
      monitor.check_in();
      for (const auto& [position, lot] : draw_positions()) {
        monitor.check_in();
        if (games_ < games) study(State(rules_, position), lot);
      }
    }
  }

 private:
  [[nodiscard]] StreamName stream_of(Purpose purpose, std::uint64_t seed) const {
    StreamName stream = streams_for(purpose, seed);
    stream.repeat = static_cast<std::uint32_t>(batch_);
    stream.pairing = static_cast<std::uint32_t>(players_);
    return stream;
  }

  [[nodiscard]] bool would_be_auctioned(const State& state, std::size_t lot) const {
    const std::size_t mover = state.position().mover;
    return state.cash(mover) < rules_.board.squares[lot].price ||
           !company_.bots()[mover]->buys(state, lot);
  }

  /// One random lot is looked at before each turn, so unsold lots turn up about when they are
  /// landed on.
  std::vector<std::pair<Position, std::size_t>> draw_positions() {
    constexpr std::size_t kMostPositions = 100;
    std::vector<std::pair<Position, std::size_t>> drawn;
    Referee referee(rules_, Position::at_start(rules_.board, players_), company_.bots(), source_);
    ++source_.game;
    ++games_;
    const State& state = referee.state();
    while (!referee.is_over() && state.unsold_lots() > 0 && state.players_left() == players_ &&
           drawn.size() < kMostPositions) {
      const std::size_t lot = lots_[random_.below(lots_.size())];
      if (state.deed(lot).owner == kBank &&
          random_.uniform() < chance_of_keeping(state, rules_.board.squares[lot].group) *
                                  (would_be_auctioned(state, lot) ? 1 : kChanceIfBought)) {
        drawn.emplace_back(state.position(), lot);
      }
      referee.play_turn();
    }
    return drawn;
  }

  /// At least two players can pay it. Low prices, where most auctions end, are drawn more often.
  Money draw_price(const State& state, std::size_t lot) {
    constexpr Money kMostListPrices = 8;
    std::vector<Money> cash;
    for (const Token& token : state.position().tokens) cash.push_back(token.cash);
    std::ranges::sort(cash, std::greater());
    const Money top = std::min(cash[1], kMostListPrices * rules_.board.squares[lot].price);
    const double share = random_.uniform();
    return static_cast<Money>(share * share * static_cast<double>(top));
  }

  void study(const State& state, std::size_t lot) {
    const Money price = draw_price(state, lot);
    SeatSet buyers;
    std::array<Shares, kMostPlayers> if_sold_to{};
    for (std::size_t seat = 0; seat < players_; ++seat) {
      if (state.cash(seat) < price) continue;
      buyers.add(seat);
      if_sold_to[seat] = company_.play_after(rules_, state.position(), lot, seat, price, playout_);
      ++games_;
    }
    ++playout_.game;

    const std::size_t group = rules_.board.squares[lot].group;
    for (std::size_t seat = 0; seat < players_; ++seat) {
      if (!buyers.holds(seat)) continue;
      const Situation situation = situation_of(state, seat, lot, buyers);
      statistics::Sample otherwise;
      for (std::size_t rival = 0; rival < players_; ++rival) {
        // The rival to be blocked is the one that would get the lot.
        const bool counts = situation != Situation::Blocking || state.lacks(rival, group) == 1;
        if (rival != seat && buyers.holds(rival) && counts) otherwise.add(if_sold_to[rival][seat]);
      }
      record(group, situation, state.cash(seat), price, if_sold_to[seat][seat] - otherwise.mean());
    }
  }

  void record(std::size_t group, Situation situation, Money cash, Money price, double advantage) {
    const auto kind = [](const RowSamples& samples) {
      return std::pair(samples.row.group, samples.row.situation);
    };
    for (RowSamples& samples :
         std::ranges::equal_range(rows_, std::pair(group, situation), {}, kind)) {
      if (samples.row.fits(cash, players_)) samples.add(rules_.board, batch_, price, advantage);
    }
  }

  const Rules& rules_;
  std::size_t players_;
  std::size_t batch_;
  BotLineup company_;
  StreamName source_;
  StreamName playout_;
  Random random_;
  std::vector<RowSamples>& rows_;
  std::vector<std::size_t> lots_;
  std::uint64_t games_ = 0;
};

}  // namespace

void PriceBin::add(const PriceBin& more) {
  count += more.count;
  price += more.price;
  advantage += more.advantage;
  squares += more.squares;
}

// The bins widen with the price, and the last starts at six list prices.
void RowSamples::add(const Board& board, std::size_t batch, Money price, double advantage) {
  const auto paid = static_cast<double>(price);
  const double multiple =
      paid / static_cast<double>(std::max<Money>(1, board.groups[row.group].top_price));
  const auto bin =
      static_cast<std::size_t>((kPriceBins - 1) * std::sqrt(std::min(1.0, multiple / 6)));
  batches[batch][bin].add({1, paid, advantage, advantage * advantage});
}

Range<std::size_t> player_counts(const Rules& rules) {
  return {rules.players.value_or(2), rules.players.value_or(kMostPlayers)};
}

std::vector<RowSamples> empty_rows(const Rules& rules) {
  const Money sixth = std::max<Money>(1, rules.board.start_cash / 6);
  const std::array<Money, 5> cash{0, sixth, 2 * sixth, 4 * sixth, kAnyCash + 1};
  const auto [fewest, most] = player_counts(rules);
  std::vector<RowSamples> rows;
  for (std::size_t group = 0; group < rules.board.groups.size(); ++group) {
    for (const Situation situation : kSituations) {
      for (std::size_t band = 0;
           can_arise(rules.board.groups[group], situation) && band + 1 < cash.size(); ++band) {
        for (std::size_t players = fewest; players <= most; ++players) {
          rows.push_back({{.group = group,
                           .situation = situation,
                           .players = {players == fewest ? 2 : players,
                                       players == most ? kMostPlayers : players},
                           .cash = {cash[band], cash[band + 1] - 1}},
                          band});
        }
      }
    }
  }
  return rows;
}

std::vector<RowSamples> sample_worths(const Rules& rules, const arena::Entrant& bot,
                                      std::uint64_t games, const Context& context) {
  const Range<std::size_t> players = player_counts(rules);
  const std::size_t counts = players.most - players.least + 1;
  const std::size_t tasks = counts * kWorthBatches;
  std::vector<RowSamples> rows = empty_rows(rules);
  ThreadPool pool(context.threads);
  for_each_batch(pool, tasks, context.monitor, [&](std::size_t task, const Monitor& check) {
    Sampler(rules, bot, players.least + task % counts, task / counts, context.seed, rows)
        .run((games + tasks - 1) / tasks, check);
  });
  return rows;
}

}  // namespace standoff::board
