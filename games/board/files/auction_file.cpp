#include "games/board/files/files.hpp"

#include "games/board/engine/event.hpp"
#include "games/common/json_field.hpp"

namespace standoff::board {
namespace {

constexpr Range<std::int64_t> kPrice{1, auction::kMostMoney};
constexpr Range<std::int64_t> kCash{0, auction::kMostMoney};
constexpr Range<std::int64_t> kPayoff{-auction::kMostMoney, auction::kMostMoney};

auction::Payoffs read_payoffs(const JsonField& bidder, std::size_t seats) {
  auction::Payoffs payoffs{{},
                           bidder.integer_or("payoff_if_unsold", kPayoff, 0),
                           bidder.integer_or("drain_percent", {-1000, 1000}, 0)};
  for (const JsonField& payoff : bidder["payoff_by_winner"].items({seats, seats})) {
    payoffs.by_winner.push_back(payoff.integer(kPayoff));
  }
  return payoffs;
}

Money read_cap(const JsonField& root, const JsonField& bidder) {
  if (const std::optional<JsonField> cap = bidder.find("cap")) return cap->integer(kCash);
  if (!bidder.find("aggression")) bidder.refuse("needs an aggression from 0 to 1, or its own cap");
  return auction::formula_cap(root["list_price"].integer(kCash), bidder["aggression"].real({0, 1}));
}

}  // namespace

AuctionCase read_auction(const std::filesystem::path& path, const FileReader& reader) {
  const JsonField root = JsonField::read(path, reader);
  root.expect_to_be("an auction", "bidders");
  if (root.find("cases") && !root.find("bidders")) {
    root.refuse("holds a list of cases; save one of them as a file of its own");
  }
  root.expect_keys({"format", "id", "list_price", "opening_price", "increment", "bidders"});
  AuctionCase sale;
  const std::optional<JsonField> id = root.find("id");
  sale.title = id ? id->text() : path.string();
  auction::Steps& steps = sale.auction.steps;
  steps = {root.integer_or("opening_price", kPrice, steps.opening),
           root.integer_or("increment", kPrice, steps.increment)};

  const std::vector<JsonField> bidders = root["bidders"].items({2, auction::kMostBidders});
  std::vector<auction::Payoffs> payoffs;
  for (const JsonField& bidder : bidders) {
    bidder.expect_keys({"name", "cash", "aggression", "cap", "payoff_by_winner", "payoff_if_unsold",
                        "drain_percent"});
    const std::optional<JsonField> name = bidder.find("name");
    sale.names.push_back(name ? name->text() : seat_names(bidders.size())[sale.names.size()]);
    sale.auction.cash.push_back(bidder["cash"].integer(kCash));
    sale.caps.push_back(read_cap(root, bidder));
    payoffs.push_back(read_payoffs(bidder, bidders.size()));
  }
  sale.auction.utility = auction::money_preferences(std::move(payoffs));
  require_solvable(root.place(), sale.auction);
  return sale;
}

}  // namespace standoff::board
