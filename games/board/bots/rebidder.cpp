#include "games/board/bots/rebidder.hpp"

#include <algorithm>

namespace standoff::board {
namespace {

class Rebidder final : public Bot {
 public:
  Rebidder(std::unique_ptr<Bot> bot, Tactics tactics)
      : bot_(std::move(bot)), tactics_(std::move(tactics)) {}

  void begin(const State& state, const Opening& opening) override {
    seat_ = opening.seat;
    bots_ = opening.bots;
    bot_->begin(state, opening);
  }

  std::optional<Money> bid(const State& state, const Bidding& bidding) override {
    const Money increment = state.board().steps.increment;
    const Situation situation = situation_of(state, seat_, bidding.lot, bidding.bidders);
    if (const std::optional<Money> most = new_limit(state, bidding.lot, situation)) {
      if (*most >= bidding.least_bid) {
        if (!multiple(situation)) return bidding.least_bid;
        const Money winning = keenest_rival(state, bidding) - increment + 1;
        return winning <= *most ? std::max(winning, bidding.least_bid) : bidding.least_bid;
      }
    } else if (const std::optional<Money> own = bot_->bid(state, bidding)) {
      return own;
    }
    if (!tactics_.pushes) return std::nullopt;
    const Money push = std::min(keenest_rival(state, bidding) - increment, state.cash(seat_));
    return push >= bidding.least_bid ? std::optional(push) : std::nullopt;
  }

  [[nodiscard]] Money limit(const State& state, const Bidding& bidding) const override {
    const Situation situation = situation_of(state, seat_, bidding.lot, bidding.bidders);
    const std::optional<Money> most = new_limit(state, bidding.lot, situation);
    return most ? *most : bot_->limit(state, bidding);
  }

  bool buys(const State& state, std::size_t lot) override { return bot_->buys(state, lot); }
  bool leaves_jail(const State& state) override { return bot_->leaves_jail(state); }
  bool stakes(const State& state) override { return bot_->stakes(state); }
  Management manage(const State& state, bool may_offer) override {
    return bot_->manage(state, may_offer);
  }
  PropertyMove raise(const State& state, Money debt) override { return bot_->raise(state, debt); }
  bool accepts(const State& state, const Offer& offer) override {
    return bot_->accepts(state, offer);
  }
  [[nodiscard]] const Profile& profile() const override { return bot_->profile(); }
  [[nodiscard]] std::string_view reaction(Occasion occasion) const override {
    return bot_->reaction(occasion);
  }
  [[nodiscard]] bool is_outside() const override { return bot_->is_outside(); }
  void observe(const State& state, const Event& event) override { bot_->observe(state, event); }
  [[nodiscard]] const arena::Forfeit* forfeit() const override { return bot_->forfeit(); }
  void settle() override { bot_->settle(); }
  void end(arena::Result result, double payoff) override { bot_->end(result, payoff); }

 private:
  [[nodiscard]] std::optional<double> multiple(Situation situation) const {
    return tactics_.multiples[static_cast<std::size_t>(situation)];
  }

  [[nodiscard]] std::optional<Money> new_limit(const State& state, std::size_t lot,
                                               Situation situation) const {
    const Square& square = state.board().squares[lot];
    std::optional<Money> most;
    if (const std::optional<double> times = multiple(situation)) {
      most = static_cast<Money>(*times * static_cast<double>(square.price));
    } else if (tactics_.table) {
      most = tactics_.table->bid(square.group, situation, state.cash(seat_), state.players_left());
    }
    return most ? std::optional(std::min(*most, state.cash(seat_))) : std::nullopt;
  }

  /// The highest limit among the rivals that are still in.
  [[nodiscard]] Money keenest_rival(const State& state, const Bidding& bidding) const {
    Money most = 0;
    for (std::size_t rival = 0; rival < bots_.size(); ++rival) {
      if (rival == seat_ || !bidding.bidders.holds(rival)) continue;
      most = std::max(most, bots_[rival]->limit(state, bidding));
    }
    return most;
  }

  std::unique_ptr<Bot> bot_;
  Tactics tactics_;
  std::size_t seat_ = 0;
  std::span<Bot* const> bots_;
};

}  // namespace

std::unique_ptr<Bot> with_tactics(std::unique_ptr<Bot> bot, Tactics tactics) {
  if (tactics.is_empty()) return bot;
  return std::make_unique<Rebidder>(std::move(bot), std::move(tactics));
}

arena::Entrant with_tactics(arena::Entrant entrant, Tactics tactics) {
  entrant.create = [create = entrant.create, changes = std::move(tactics)](std::uint32_t seed) {
    // The board's entrants make only Bots.
    return with_tactics(std::unique_ptr<Bot>(static_cast<Bot*>(create(seed).release())), changes);
  };
  return entrant;
}

}  // namespace standoff::board
