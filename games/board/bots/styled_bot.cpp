#include "games/board/bots/styled_bot.hpp"

#include <numeric>

#include "games/board/bots/decisions.hpp"
#include "games/board/engine/referee.hpp"

namespace standoff::board {
namespace {

/// Every seat shuffles the styles alike, and takes its own card.
const Profile& dealt_style(const Opening& opening) {
  std::array<std::size_t, 9> order{};
  std::iota(order.begin(), order.end(), 0);
  Random random = opening.random(arena::kChanceStream);
  for (std::size_t place = 0; place <= opening.seat; ++place) {
    std::swap(order[place], order[place + random.below(order.size() - place)]);
  }
  return nine_styles()[order[opening.seat]];
}

}  // namespace

void StyledBot::begin(const State& state, const Opening& opening) {
  if (is_dealt_) profile_ = knobs_.applied_to(dealt_style(opening));
  seat_ = opening.seat;
  bots_ = opening.bots;
  random_ = opening.random(seat_);
  reserve_ = reserve_of(profile_, state.board());
  for_trades_ = for_works_ = {};
  last_round_managed_ = 0;
  next_offer_round_ = 0;
  first_building_round_ = profile_.archetype == Archetype::Turtle ? state.rules().rounds / 8 : 0;
}

bool StyledBot::buys(const State& state, std::size_t lot) {
  return wants_to_buy(profile_, state, seat_, lot);
}

Money StyledBot::limit(const State& state, const Bidding& bidding) const {
  return bid_limit(profile_, state, seat_, bidding.lot);
}

std::optional<Money> StyledBot::bid(const State& state, const Bidding& bidding) {
  if (bidding.least_bid > limit(state, bidding)) return std::nullopt;
  return bidding.least_bid;
}

bool StyledBot::leaves_jail(const State& state) {
  if (profile_.archetype == Archetype::RiskTaker) return true;
  if (profile_.archetype == Archetype::Turtle && state.token(seat_).release_cards == 0)
    return false;
  for (std::size_t rival = 0; rival < state.seats(); ++rival) {
    const State::Estate& estate = state.estate(rival);
    if (rival != seat_ && estate.houses + estate.hotels > 0) return false;
  }
  return true;
}

bool StyledBot::stakes(const State& state) {
  if (profile_.archetype == Archetype::RiskTaker) return true;
  if (profile_.archetype == Archetype::Turtle) return false;
  const Money stake = state.board().jackpot_stake;
  const bool pays_off = state.position().pot + stake > stake * static_cast<Money>(kJackpotOneIn);
  return pays_off && state.cash(seat_) - stake >= reserve_;
}

Management StyledBot::manage(const State& state, bool may_offer) {
  const int round = state.position().round;
  const Money budget = state.cash(seat_) - reserve_;
  const bool starts_now = std::exchange(last_round_managed_, round) != round;
  if (all_true(starts_now, may_offer)) {
    if (const std::optional<Offer> offer = look_for_trade(state, budget)) return *offer;
  }
  if (const std::optional<PropertyMove> work = look_for_work(state, budget)) return *work;
  return {};
}

inline std::optional<Offer> StyledBot::look_for_trade(const State& state, Money budget) {
  constexpr int kPause = 5;
  const int round = state.position().round;
  const std::uint64_t revision = state.titles_revision();
  // Drawn in every turn, so that the timing of offers does not depend on how the game went.
  const bool is_in_the_mood = random_.uniform() < profile_.trade_appetite;
  if (!all_true(is_in_the_mood, round >= next_offer_round_,
                for_trades_.is_worth_a_look(revision, budget))) {
    return std::nullopt;
  }
  const std::optional<Offer> offer =
      for_trades_.note(revision, best_offer(state, seat_, budget, bots_));
  // Only a person or a program can refuse, and is not pestered.
  if (offer && bots_[state.deed(offer->wanted).owner]->is_outside()) {
    next_offer_round_ = round + kPause;
  }
  return offer;
}

inline std::optional<PropertyMove> StyledBot::look_for_work(const State& state, Money budget) {
  // An investment depends on the seat's own deeds, and on whether the bank has houses and hotels.
  const std::uint64_t revision = state.estate(seat_).revision << 2U |
                                 std::uint64_t{state.houses() > 0} << 1U |
                                 std::uint64_t{state.hotels() > 0};
  if (!all_true(state.position().round >= first_building_round_,
                for_works_.is_worth_a_look(revision, budget))) {
    return std::nullopt;
  }
  return for_works_.note(revision, best_investment(state, seat_, budget));
}

PropertyMove StyledBot::raise(const State& state, Money /*debt*/) {
  return least_sacrifice(state, seat_);
}

bool StyledBot::accepts(const State& state, const Offer& offer) {
  return would_accept(profile_, state, offer);
}

std::string_view StyledBot::reaction(Occasion occasion) const {
  return profile_.traits().stickers[static_cast<std::size_t>(occasion)];
}

}  // namespace standoff::board
