#include "games/board/files/files.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "games/common/json_field.hpp"

namespace standoff::board {
namespace {

BidRow read_bid_row(const JsonField& field, std::span<const std::string> groups) {
  field.expect_keys(
      {"group", "situation", "min_players", "max_players", "min_cash", "max_cash", "bid"});
  const std::string name = field["group"].text();
  const auto group = std::ranges::find(groups, name);
  if (group == groups.end()) {
    field["group"].refuse(
        fmt::format("is '{}', which this board lacks; {}", name, suggest(name, groups)));
  }
  const std::int64_t min_players = field.integer_or("min_players", {2, kMostPlayers}, 2);
  const Money min_cash = field.integer_or("min_cash", {0, kAnyCash}, 0);
  return {static_cast<std::size_t>(group - groups.begin()),
          static_cast<Situation>(field["situation"].choice(kSituationNames)),
          {static_cast<std::size_t>(min_players),
           static_cast<std::size_t>(
               field.integer_or("max_players", {min_players, kMostPlayers}, kMostPlayers))},
          {min_cash, field.integer_or("max_cash", {min_cash, kAnyCash}, kAnyCash)},
          field["bid"].integer({0, kAnyCash})};
}

}  // namespace

Tactics read_bid_file(const std::filesystem::path& path, const FileReader& reader,
                      const Board& board, std::span<const Situation> only) {
  constexpr std::size_t kMostRows = 100'000;
  const JsonField root = JsonField::read(path, reader);
  root.expect_to_be("a bid table", "bids");
  if (!root.find("bids")) root.refuse("has no bids; write a table with 'standoff export board'");
  std::vector<std::string> groups;
  for (const Group& group : board.groups) groups.push_back(group.name);
  const auto is_wanted = [&](Situation situation) {
    return only.empty() || std::ranges::count(only, situation) > 0;
  };
  std::vector<BidRow> rows;
  for (const JsonField& row : root["bids"].items({0, kMostRows})) {
    const BidRow bid = read_bid_row(row, groups);
    if (is_wanted(bid.situation)) rows.push_back(bid);
  }
  Tactics tactics{rows.empty() ? nullptr : std::make_shared<BidTable>(board, rows)};

  const std::optional<JsonField> response = root.find("response");
  if (!response) return tactics;
  response->expect_keys({"agent", "first", "second", "completing", "blocking", "push"});
  for (const Situation situation : kSituations) {
    const std::optional<JsonField> multiple = response->find(name_of(situation));
    if (!multiple || !is_wanted(situation)) continue;
    tactics.multiples[static_cast<std::size_t>(situation)] = multiple->real({0, kLargestMultiple});
  }
  const std::optional<JsonField> push = response->find("push");
  tactics.pushes = push && push->flag() && only.empty();
  return tactics;
}

std::optional<std::string> read_responding_agent(const std::filesystem::path& path,
                                                 const FileReader& reader) {
  const JsonField root = JsonField::read(path, reader);
  const std::optional<JsonField> response =
      root.is_kind("bid-table") ? root.find("response") : std::nullopt;
  if (!response) return std::nullopt;
  if (const std::optional<JsonField> agent = response->find("agent")) return agent->text();
  root.refuse(fmt::format(
      "changes the bids of a program; give them to a built-in bot, as in original:bids={}",
      path.string()));
}

}  // namespace standoff::board
