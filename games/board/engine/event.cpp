#include "games/board/engine/event.hpp"

#include <fmt/format.h>
#include "games/common/text.hpp"

namespace standoff::board {
namespace {

struct Wording {
  std::string_view name;
  std::string_view pattern;
};

/// In the order of Act.
constexpr std::array<Wording, 28> kWordings{{
    {"roll", "{who} rolls {die}+{other_die}"},
    {"move", "{who} reaches {square}"},
    {"draw", "{who} draws a card: {card}"},
    {"jailed", "{who} goes to jail"},
    {"freed", "{who} leaves jail with {words}"},
    {"decline", "{who} does not buy {square}, so it is auctioned"},
    {"bid", "{who} bids {amount}"},
    {"pass", "{who} passes"},
    {"unsold", "{square} stays unsold"},
    {"offer", "{who} offers {other} {spare}{amount} for {square}"},
    {"refuse", "{who} refuses"},
    {"reaction", "{who} reacts: [{words}]"},
    {"forfeit", "{who} forfeits"},
    {"salary", "{who} collects {amount}"},
    {"buy", "{who} buys {square} for {amount}"},
    {"win_auction", "{who} wins {square} for {amount}"},
    {"rent", "{who} pays {other} {amount} in rent"},
    {"tax", "{who} pays {amount} in tax"},
    {"card_payment", "{who} {pays} {amount} {to} {other}"},
    {"bail", "{who} pays {amount} in bail"},
    {"stake", "{who} stakes {amount} on the Jackpot"},
    {"jackpot", "{who} wins the Jackpot of {amount}"},
    {"build", "{who} builds {words} on {square} for {amount}"},
    {"sell", "{who} sells {words} on {square} for {amount}"},
    {"mortgage", "{who} mortgages {square} for {amount}"},
    {"redeem", "{who} redeems {square} for {amount}"},
    {"trade", "{who} gets {square} from {other} for {spare}{amount}"},
    {"bankrupt", "{who} is bankrupt, and leaves its lots and {amount} to {other}"},
}};
static_assert(kWordings.size() == static_cast<std::size_t>(Act::Bankrupt) + 1);

std::string describe_card(const Card& card, const Board& board) {
  const char* const verb = card.amount < 0 ? "pay" : "collect";
  switch (card.effect) {
    case Effect::AdvanceTo:
      return "advance to " + board.squares[card.square].name;
    case Effect::AdvanceToNext:
      return fmt::format("advance to the next {}", kKindNames[static_cast<std::size_t>(card.next)]);
    case Effect::MoveBy:
      return fmt::format("go {} {}", card.steps < 0 ? "back" : "forward", std::abs(card.steps));
    case Effect::ToJail:
      return "go to jail";
    case Effect::JailRelease:
      return "release from jail";
    case Effect::Bank:
      return fmt::format("{} {}", verb, std::abs(card.amount));
    case Effect::EachPlayer:
      return fmt::format("{} {} for each player", verb, std::abs(card.amount));
    case Effect::Repairs:
      return fmt::format("pay {} a house and {} a hotel", card.per_house, card.per_hotel);
  }
  return {};
}

}  // namespace

std::string_view name_of(Act act) {
  return kWordings[static_cast<std::size_t>(act)].name;
}

std::vector<std::string> seat_names(std::size_t seats) {
  std::vector<std::string> names;
  for (std::size_t seat = 0; seat < seats; ++seat) names.push_back(fmt::format("P{}", seat + 1));
  return names;
}

std::string describe(const Event& event, const Board& board, std::span<const std::string> names) {
  const auto party = [&](std::size_t index) -> std::string {
    return index == kBank ? "the bank" : index == kPot ? "the pot" : names[index];
  };
  const auto square = [&](std::size_t index, const char* suffix) {
    return index == kNoSquare ? "" : board.squares[index].name + suffix;
  };
  return fmt::format(
      fmt::runtime(kWordings[static_cast<std::size_t>(event.act)].pattern),
      fmt::arg("who", party(event.seat)), fmt::arg("other", party(event.other)),
      fmt::arg("square", square(event.square, "")), fmt::arg("spare", square(event.spare, " and ")),
      fmt::arg("amount", std::abs(event.amount)), fmt::arg("words", event.words),
      fmt::arg("die", event.dice[0]), fmt::arg("other_die", event.dice[1]),
      fmt::arg("pays", event.amount < 0 ? "gets" : "pays"),
      fmt::arg("to", event.amount < 0 ? "from" : "to"),
      fmt::arg("card", event.card == nullptr ? "" : describe_card(*event.card, board)));
}

std::string describe_holdings(const Board& board, const Position& position, std::size_t seat) {
  constexpr std::array kBuildings{
      "", " (1 house)", " (2 houses)", " (3 houses)", " (4 houses)", " (hotel)"};
  std::vector<std::string> lots;
  for (const Group& group : board.groups) {
    for (const std::size_t lot : group.lots) {
      const Deed& deed = position.deeds[lot];
      if (deed.owner != seat) continue;
      lots.push_back(board.squares[lot].name +
                     (deed.is_mortgaged ? " (mortgaged)" : kBuildings[deed.houses]));
    }
  }
  return lots.empty() ? "no lots" : joined(lots, ", ");
}

}  // namespace standoff::board
