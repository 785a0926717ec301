#include "games/board/rules.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "games/board/files/files.hpp"
#include "games/common/files.hpp"
#include "games/common/input_error.hpp"
#include "games/common/options.hpp"
#include "games/common/text.hpp"

namespace standoff::board {
namespace {

/// Bots raise by the least step, so an auction takes as many bids as there are steps.
void require_short_auctions(const Board& board) {
  constexpr Money kMostSteps = 100'000;
  Money most = board.start_cash;
  for (const Group& group : board.groups) most = std::max(most, group.top_price);
  if (most / board.steps.increment <= kMostSteps) return;
  throw InputError("board: bidding up to {} takes over {} steps of {}; set increment={} or more",
                   most, kMostSteps, board.steps.increment, (most - 1) / kMostSteps + 1);
}

}  // namespace

std::span<const OptionHelp> option_help() {
  static const std::vector<OptionHelp> kHelp{
      {"players", "4", "2 to 6"},
      {"file", "classic", "a board in a JSON file"},
      {"rounds", "200", "rounds until the highest net worth wins"},
      {"jackpot", "off", "on: taxes and bail feed a pot, played for on the resting square"},
      {"start-cash", "1500", "each player's cash at the start"},
      {"opening-price", "10", "an auction's least first bid"},
      {"increment", "10", "an auction's least raise"}};
  return kHelp;
}

std::string write_option(std::string_view name, std::string_view value) {
  return fmt::format("{0}={1}{2}{1}", name, value.find(',') == value.npos ? "" : "\"", value);
}

Rules Rules::read(std::string_view text, const FileReader& reader) {
  const Options options("board", text, option_help());
  const std::string path = options.text("file").value_or("classic");
  Rules rules{path == "classic" ? classic_board() : read_board(path, reader)};
  rules.reader = reader;
  if (path != "classic") {
    rules.file = path;
    rules.version = digest(read_bytes(path));
  }
  rules.players = options.integer("players", {2, kMostPlayers});
  rules.rounds = options.integer("rounds", {1, kMostRounds}).value_or(kUsualRounds);

  Board& board = rules.board;
  if (const std::optional<std::string> jackpot = options.text("jackpot")) {
    board.has_jackpot = read_on_off("board: jackpot", *jackpot);
  }
  const auto set = [&](std::string_view name, int least, Money& amount) {
    if (const auto given = options.integer(name, {least, kLargestAmount})) amount = *given;
  };
  set("start-cash", 0, board.start_cash);
  set("opening-price", 1, board.steps.opening);
  set("increment", 1, board.steps.increment);
  require_short_auctions(board);
  rules.odds = odds_of(board, JailPolicy::Long);

  for (const OptionHelp& option : option_help()) {
    const std::optional<std::string> value = options.text(option.name);
    if (!value || option.name == "players") continue;
    rules.other_options.push_back(write_option(option.name, *value));
  }
  return rules;
}

std::string Rules::spec() const {
  std::vector<std::string> given = other_options;
  if (players) given.insert(given.begin(), fmt::format("players={}", *players));
  return fmt::format("board{}{}", given.empty() ? "" : ":", joined(given, ","));
}

std::string Rules::board_title() const {
  return (file.empty() ? "Classic board" : "Board " + file.string()) +
         (board.has_jackpot ? " with the Jackpot" : "");
}

std::string Rules::title() const {
  return fmt::format("{}, {} players", board_title(), seats());
}

}  // namespace standoff::board
