#include "games/board/bidding/series.hpp"

#include <algorithm>
#include <atomic>

#include "games/arena/match.hpp"

namespace standoff::board {
namespace {

Watcher count_sales(SaleCounts& counts, std::size_t challenger) {
  return [&counts, challenger](const State& state, const Event& event) {
    if (event.act != Act::WinAuction) return;
    const Square& lot = state.board().squares[event.square];
    Sales& sales = event.seat != challenger                  ? counts.by_rivals
                   : state.lacks(challenger, lot.group) == 0 ? counts.completing
                                                             : counts.other;
    sales += {1, static_cast<double>(event.amount), static_cast<double>(lot.price)};
  };
}

struct BatchNotes {
  SaleCounts sales;
  arena::Tally faults;
};

BatchNotes play_batch(const Contest& contest, const Tactics& tactics, std::size_t batch,
                      std::uint64_t first_game, std::span<float> shares, const Monitor& monitor) {
  const std::size_t seats = contest.rules.seats();
  std::vector<const arena::Entrant*> entrants(seats, &contest.rival);
  entrants.front() = &contest.challenger;
  StreamName stream = contest.streams;
  stream.repeat = static_cast<std::uint32_t>(batch);
  BotLineup lineup(entrants, stream);
  lineup.give_tactics(0, tactics);

  BatchNotes notes;
  std::vector<Bot*> bots(seats);
  std::vector<int> ids(seats);
  stream.game = first_game;
  for (float& share : shares) {
    monitor.check_in();
    const std::size_t own = stream.game % seats;
    for (std::size_t place = 0; place < seats; ++place) {
      bots[(own + place) % seats] = lineup.bots()[place];
      ids[(own + place) % seats] = static_cast<int>(place);
    }
    Referee referee(contest.rules, Position::at_start(contest.rules.board, seats), bots, stream,
                    contest.counts_sales ? count_sales(notes.sales, own) : Watcher(), ids);
    share = static_cast<float>(referee.finish()[own]);
    const auto faulty = std::ranges::find_if(bots, &Bot::forfeit);
    if (faulty != bots.end()) notes.faults.add_forfeit(*(*faulty)->forfeit());
    ++stream.game;
  }
  return notes;
}

statistics::Estimate estimate_mean(const Series& series, Bounds range, const auto& value_of_game) {
  const std::size_t batches = series.batches.value_or(1);
  const std::uint64_t games = series.shares.size();
  std::vector<arena::Tally> tallies(batches);
  for (std::size_t batch = 0; batch < batches; ++batch) {
    for (std::uint64_t game = batch_start(games, batch, batches);
         game < batch_start(games, batch + 1, batches); ++game) {
      tallies[batch].payoffs.add(value_of_game(game));
    }
  }
  return score_of(tallies, series.batches ? arena::Dependence::Unknown : arena::Dependence::None,
                  range)
      .mean;
}

}  // namespace

Sales& Sales::operator+=(const Sales& more) {
  count += more.count;
  paid += more.paid;
  list_prices += more.list_prices;
  return *this;
}

Series play_series(const Contest& contest, const Tactics& tactics, ThreadPool& pool,
                   const Monitor& monitor) {
  const bool recalls = contest.challenger.recall != arena::Recall::None ||
                       contest.rival.recall != arena::Recall::None;
  // Each batch starts an outside bot's processes afresh, and its interval needs several.
  const std::size_t batches = recalls ? std::clamp<std::size_t>(contest.games / 4, 1, 200)
                                      : std::clamp<std::size_t>(contest.games / 10, 1, 64);
  Series series{std::vector<float>(contest.games)};
  if (recalls) series.batches = batches;
  std::vector<BatchNotes> notes(batches);
  for_each_batch(pool, batches, monitor, [&](std::size_t batch, const Monitor& check) {
    const std::uint64_t first = batch_start(contest.games, batch, batches);
    const std::uint64_t count = batch_start(contest.games, batch + 1, batches) - first;
    notes[batch] = play_batch(contest, tactics, batch, first,
                              std::span(series.shares).subspan(first, count), check);
  });
  for (const BatchNotes& note : notes) {
    series.sales.completing += note.sales.completing;
    series.sales.other += note.sales.other;
    series.sales.by_rivals += note.sales.by_rivals;
    series.faults += note.faults;
  }
  return series;
}

statistics::Estimate win_rate(const Series& series) {
  return estimate_mean(series, {0, 1}, [&](std::uint64_t game) { return series.shares[game]; });
}

statistics::Estimate gain_over(const Series& series, const Series& baseline) {
  return estimate_mean(series, {-1, 1}, [&](std::uint64_t game) {
    return series.shares[game] - baseline.shares[game];
  });
}

void for_each_batch(ThreadPool& pool, std::size_t batches, const Monitor& monitor,
                    const std::function<void(std::size_t, const Monitor&)>& task) {
  std::atomic<std::size_t> done = 0;
  pool.for_each(batches, [&](std::size_t batch, std::size_t /*thread*/) {
    task(batch, monitor.part(0, 0));
    monitor.report(static_cast<double>(++done) / static_cast<double>(batches));
  });
}

BotLineup::BotLineup(std::span<const arena::Entrant* const> entrants, const StreamName& stream) {
  for (const arena::Entrant* entrant : entrants) {
    // The board's entrants make only Bots.
    owned_.emplace_back(static_cast<Bot*>(create_agent(*entrant, stream, bots_.size()).release()));
    bots_.push_back(owned_.back().get());
  }
}

void BotLineup::give_tactics(std::size_t place, Tactics tactics) {
  owned_[place] = with_tactics(std::move(owned_[place]), std::move(tactics));
  bots_[place] = owned_[place].get();
}

Shares BotLineup::play_after(const Rules& rules, Position position, std::size_t lot,
                             std::size_t winner, Money price, const StreamName& stream) const {
  position.deeds[lot].owner = static_cast<std::uint8_t>(winner);
  if (winner != kBank) position.tokens[winner].cash -= price;
  return Referee(rules, std::move(position), bots_, stream).finish();
}

}  // namespace standoff::board
