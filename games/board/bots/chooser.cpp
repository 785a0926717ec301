#include "games/board/bots/chooser.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace standoff::board {
namespace {

/// Adds an action for each legal piece of work, and returns them in that order.
std::vector<PropertyMove> list_work(const State& state, std::size_t seat, std::span<const Job> jobs,
                                    Question& question) {
  std::vector<PropertyMove> works;
  for (const Job job : jobs) {
    for (std::size_t lot = 0; lot < state.board().squares.size(); ++lot) {
      if (!state.allows(seat, {job, lot})) continue;
      works.push_back({job, lot});
      question.actions.push_back(fmt::format("{} {}", kJobNames[static_cast<std::size_t>(job)],
                                             state.board().squares[lot].name));
    }
  }
  return works;
}

enum class Whose : bool { Rivals, Own };

std::vector<std::size_t> tradable_lots(const State& state, std::size_t seat, Whose whose) {
  std::vector<std::size_t> lots;
  for (std::size_t lot = 0; lot < state.board().squares.size(); ++lot) {
    if (state.can_trade(lot) && (state.deed(lot).owner == seat) == (whose == Whose::Own)) {
      lots.push_back(lot);
    }
  }
  return lots;
}

}  // namespace

void Chooser::begin(const State& state, const Opening& opening) {
  seat_ = opening.seat;
  forfeit_.reset();
  guard([&] { start(state, opening); });
}

std::size_t Chooser::ask(const State& state, const Question& question) {
  std::size_t choice = 0;
  if (question.actions.size() > 1) guard([&] { choice = choose(state, question); });
  return choice;
}

std::optional<Money> Chooser::ask_amount(const State& state, Question question, AmountRange range) {
  std::optional<Money> amount;
  guard([&] { amount = choose_amount(state, std::move(question), range); });
  return amount;
}

std::optional<Money> Chooser::choose_amount(const State& state, Question question,
                                            AmountRange range) {
  // Beyond this many, the steps widen.
  constexpr Money kMostAmounts = 200;
  const Money step = range.step * ((range.most - range.least) / range.step / kMostAmounts + 1);
  for (Money amount = range.least; amount <= range.most; amount += step) {
    question.actions.push_back(fmt::format("{} {}", range.verb, amount));
  }
  const auto choice = static_cast<Money>(choose(state, question));
  return choice == 0 ? std::nullopt : std::optional(range.least + (choice - 1) * step);
}

bool Chooser::buys(const State& state, std::size_t lot) {
  return ask(state, {Decision::Buy, {"decline", "buy"}, lot}) == 1;
}

std::optional<Money> Chooser::bid(const State& state, const Bidding& bidding) {
  return ask_amount(state, {Decision::Bid, {"pass"}, bidding.lot, bidding},
                    {"bid", bidding.least_bid, state.cash(seat_), state.board().steps.increment});
}

Money Chooser::limit(const State& state, const Bidding& bidding) const {
  return std::min(state.board().squares[bidding.lot].price, state.cash(seat_));
}

bool Chooser::leaves_jail(const State& state) {
  return ask(state, {Decision::Jail, {"roll", "leave"}}) == 1;
}

bool Chooser::stakes(const State& state) {
  return ask(state, {Decision::Jackpot, {"decline", "stake"}}) == 1;
}

bool Chooser::accepts(const State& state, const Offer& offer) {
  return ask(state,
             {.decision = Decision::Trade, .actions = {"refuse", "accept"}, .offer = offer}) == 1;
}

PropertyMove Chooser::raise(const State& state, Money debt) {
  Question question{.decision = Decision::Raise, .debt = debt};
  const std::vector<PropertyMove> works =
      list_work(state, seat_, std::array{Job::Mortgage, Job::Sell}, question);
  return works[ask(state, question)];
}

Management Chooser::manage(const State& state, bool may_offer) {
  Question question{Decision::Manage, {"done"}};
  const std::vector<PropertyMove> works = list_work(state, seat_, kJobs, question);
  if (may_offer && !tradable_lots(state, seat_, Whose::Rivals).empty()) {
    question.actions.emplace_back("offer");
  }
  const std::size_t choice = ask(state, question);
  if (choice == 0) return {};
  if (choice <= works.size()) return works[choice - 1];
  if (const std::optional<Offer> offer = draw_up_offer(state)) return *offer;
  return manage(state, false);
}

std::optional<Offer> Chooser::draw_up_offer(const State& state) {
  const auto pick = [&](Question question, std::string_view verb, Whose whose) {
    const std::vector<std::size_t> lots = tradable_lots(state, seat_, whose);
    for (const std::size_t lot : lots) {
      question.actions.push_back(fmt::format("{} {}", verb, state.board().squares[lot].name));
    }
    const std::size_t choice = ask(state, question);
    return choice == 0 ? std::nullopt : std::optional(lots[choice - 1]);
  };
  const std::optional<std::size_t> wanted =
      pick({Decision::OfferWanted, {"cancel"}}, "want", Whose::Rivals);
  if (!wanted) return std::nullopt;
  Offer offer{seat_, *wanted};
  offer.spare = pick({.decision = Decision::OfferSpare, .actions = {"nothing"}, .offer = offer},
                     "give", Whose::Own);
  const std::optional<Money> cash =
      ask_amount(state, {.decision = Decision::OfferCash, .actions = {"cancel"}, .offer = offer},
                 {"pay", 0, state.cash(seat_), state.board().steps.increment});
  if (!cash) return std::nullopt;
  offer.cash = *cash;
  return offer;
}

}  // namespace standoff::board
