#include "games/board/engine/referee.hpp"

#include <tuple>

#include "games/board/engine/dealings.hpp"

namespace standoff::board {
namespace {

/// The first of the streams for each seat's dice and cards, above those that the arena names.
constexpr std::size_t kDiceStreams = 16;
constexpr std::size_t kCardStreams = 32;

/// In one turn, for each square of the board. Building all and redeeming all takes 6.
constexpr std::size_t kMostManagementMoves = 8;

}  // namespace

Referee::Referee(const Rules& rules, Position position, std::span<Bot* const> bots,
                 const StreamName& stream, Watcher watcher, std::span<const int> ids)
    : table_(State(rules, std::move(position)), bots, std::move(watcher)) {
  luck_.reserve(bots.size());
  for (std::size_t seat = 0; seat < bots.size(); ++seat) {
    const Opening opening{seat, bots, ids, stream};
    luck_.push_back({opening.random(kDiceStreams + seat), opening.random(kCardStreams + seat)});
    bots[seat]->begin(state(), opening);
  }
}

void Referee::play_turn() {
  ++turns_;
  if (!token().is_jailed || try_to_leave_jail()) roll_and_move();
  if (!token().is_bankrupt && !is_over()) manage_property();
  if (table_.has_outsiders()) remove_forfeiters();
  if (state().players_left() > 1) table_.state.pass_the_dice();
}

Referee::Roll Referee::roll(Random& source) {
  const std::size_t faces = source.below(36);
  const auto first = static_cast<std::uint8_t>(faces / 6 + 1);
  const auto second = static_cast<std::uint8_t>(faces % 6 + 1);
  table_.note({.act = Act::Roll, .seat = mover(), .dice = {first, second}});
  return {first + second, first == second};
}

bool Referee::try_to_leave_jail() {
  if ((token().release_cards > 0 || token().cash >= board().bail) && bot().leaves_jail(state())) {
    buy_release();
    return true;
  }
  const Roll dice = roll(luck_[mover()].dice);
  if (dice.is_double) {
    token().is_jailed = false;
    token().jail_rolls = 0;
    table_.note({.act = Act::Freed, .seat = mover(), .words = "a double"});
  } else if (++token().jail_rolls == board().max_jail_rolls) {
    buy_release();
  }
  if (token().is_jailed || token().is_bankrupt) return false;
  advance(dice.pips);
  arrive(dice.pips);
  return false;
}

void Referee::buy_release() {
  token().is_jailed = false;
  token().jail_rolls = 0;
  if (token().release_cards == 0) {
    return charge(table_, {Act::Bail, mover(), kNoSquare, board().bail, treasury()});
  }
  --token().release_cards;
  table_.note({.act = Act::Freed, .seat = mover(), .words = "a card"});
}

void Referee::roll_and_move() {
  for (int rolls = 1;; ++rolls) {
    const Roll dice = roll(luck_[mover()].dice);
    if (dice.is_double && rolls == board().doubles_to_jail) return send_to_jail();
    advance(dice.pips);
    arrive(dice.pips);
    if (!dice.is_double || token().is_jailed || token().is_bankrupt || is_over()) return;
  }
}

void Referee::advance(std::ptrdiff_t steps) {
  const std::ptrdiff_t size = std::ssize(board().squares);
  std::ptrdiff_t square = static_cast<std::ptrdiff_t>(token().square) + steps;
  const Event salary{Act::Salary, mover(), 0, -board().salary};
  for (; square >= 2 * size; square -= size) table_.pay(salary);
  table_.pay_if(square >= size, salary);
  square -= std::ptrdiff_t{square >= size} * size;
  token().square = square < 0 ? board().square_after(0, square) : static_cast<std::size_t>(square);
  table_.note({Act::Move, mover(), token().square});
}

void Referee::arrive(std::ptrdiff_t pips) {
  Surcharge surcharge;
  for (int draws = 0; board().squares[token().square].kind == Kind::Card; ++draws) {
    if (draws == kMostDraws) return;
    const std::vector<Card>& deck = board().decks[board().squares[token().square].deck];
    const Card& card = deck[luck_[mover()].cards.below(deck.size())];
    table_.note({.act = Act::Draw, .seat = mover(), .square = token().square, .card = &card});
    const std::optional<std::ptrdiff_t> steps = board().steps_of(card, token().square);
    if (!steps) return obey(card);
    advance(*steps);
    surcharge = card.surcharge;
  }
  const Square& square = board().squares[token().square];
  if (is_lot(square.kind)) {
    visit_lot(token().square, pips, surcharge);
  } else if (square.kind == Kind::Tax) {
    charge(table_, {Act::Tax, mover(), token().square, square.price, treasury()});
  } else if (square.kind == Kind::ToJail) {
    send_to_jail();
  } else if (square.kind == Kind::Rest && board().has_jackpot) {
    play_jackpot();
  }
}

void Referee::obey(const Card& card) {
  const auto settle_with = [&](std::size_t other, Money received) {
    const bool rival_pays = received > 0 && other != kBank;
    if (received == 0 || token().is_bankrupt) return;
    charge(table_, rival_pays ? Event{Act::CardPayment, other, kNoSquare, received, mover()}
                              : Event{Act::CardPayment, mover(), kNoSquare, -received, other});
  };
  if (card.effect == Effect::ToJail) {
    send_to_jail();
  } else if (card.effect == Effect::JailRelease) {
    ++token().release_cards;
  } else if (card.effect == Effect::EachPlayer) {
    for (std::size_t ahead = 1; ahead < state().seats(); ++ahead) {
      const std::size_t rival = (mover() + ahead) % state().seats();
      if (!state().token(rival).is_bankrupt) settle_with(rival, card.amount);
    }
  } else {
    const State::Estate& estate = state().estate(mover());
    settle_with(kBank,
                card.amount - estate.houses * card.per_house - estate.hotels * card.per_hotel);
  }
}

void Referee::visit_lot(std::size_t lot, std::ptrdiff_t pips, Surcharge surcharge) {
  const Deed deed = state().deed(lot);
  if (deed.owner == kBank) return offer_for_sale(table_, mover(), lot);
  const bool is_due = all_true(deed.owner != mover(), !deed.is_mortgaged);
  const Money factor =
      std::array<Money, 2>{1, pips}[board().squares[lot].kind == Kind::Utility ? 1 : 0];
  Event rent{Act::Rent, mover(), lot, state().rent(lot) * surcharge.multiplier * factor,
             deed.owner};
  if (all_true(is_due, surcharge.per_pip != 0))
    rent.amount = surcharge.per_pip * roll(luck_[mover()].cards).pips;
  if (all_true(is_due, token().cash < rent.amount)) return collect_debt(table_, rent);
  table_.pay_if(is_due, rent);
}

void Referee::play_jackpot() {
  // Drawn either way, so that the choice does not shift the player's later cards.
  const bool would_win = luck_[mover()].cards.one_in(kJackpotOneIn);
  if (token().cash < board().jackpot_stake || !bot().stakes(state())) return;
  table_.pay({Act::Stake, mover(), token().square, board().jackpot_stake, kPot});
  if (would_win) table_.pay({Act::Jackpot, mover(), token().square, -state().position().pot, kPot});
}

void Referee::send_to_jail() {
  token().square = board().jail;
  token().is_jailed = true;
  table_.note({Act::Jailed, mover(), board().jail});
}

void Referee::manage_property() {
  bool may_offer = true;
  for (std::size_t done = 0; done < kMostManagementMoves * board().squares.size(); ++done) {
    const Management management = bot().manage(state(), may_offer);
    if (const auto* work = std::get_if<PropertyMove>(&management)) {
      do_work(table_, mover(), *work);
    } else if (const auto* offer = std::get_if<Offer>(&management); offer != nullptr && may_offer) {
      put_offer(table_, *offer);
      may_offer = false;
    } else {
      return;
    }
  }
}

void Referee::remove_forfeiters() {
  for (std::size_t seat = 0; seat < state().seats(); ++seat) {
    if (state().token(seat).is_bankrupt || table_.bots[seat]->forfeit() == nullptr) continue;
    table_.note({Act::Forfeit, seat});
    go_bankrupt(table_, seat, kBank);
  }
}

Shares Referee::shares() const {
  const auto rank = [&](std::size_t seat) {
    if (table_.bots[seat]->forfeit() != nullptr) return std::tuple(std::size_t{0}, Money{-1});
    const bool is_out = state().token(seat).is_bankrupt;
    return std::tuple(is_out ? table_.outlasted[seat] : kMostPlayers, state().net_worth(seat));
  };
  auto best = rank(0);
  for (std::size_t seat = 1; seat < state().seats(); ++seat) best = std::max(best, rank(seat));
  Shares shares{};
  double winners = 0;
  for (std::size_t seat = 0; seat < state().seats(); ++seat) {
    winners += shares[seat] = rank(seat) == best ? 1 : 0;
  }
  for (double& share : shares) share /= winners;
  return shares;
}

Shares Referee::finish() {
  while (!is_over()) play_turn();
  for (Bot* player : table_.bots) player->settle();
  const Shares result = shares();
  for (std::size_t seat = 0; seat < state().seats(); ++seat) {
    table_.bots[seat]->end(result_of(result[seat]), payoff_of(result[seat], state().seats()));
  }
  return result;
}

arena::Result result_of(double share) {
  return share == 1 ? arena::Result::Win : share == 0 ? arena::Result::Loss : arena::Result::Draw;
}

double payoff_of(double share, std::size_t seats) {
  return share - 1 / static_cast<double>(seats);
}

}  // namespace standoff::board
