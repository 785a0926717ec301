#include "games/board/bidding/experiment.hpp"

#include <atomic>

#include "games/arena/match.hpp"

namespace standoff::board {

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
