#include <algorithm>

#include "cli/arena_flags.hpp"
#include "cli/board/commands.hpp"
#include "cli/common_flags.hpp"
#include "cli/output.hpp"
#include "games/board/bidding/solve.hpp"
#include "games/board/bots/agents.hpp"
#include "games/board/files/auction_file.hpp"
#include "games/board/files/position_file.hpp"
#include "games/common/input_error.hpp"
#include "reports/board/auction_report.hpp"

namespace standoff::cli {
namespace {

constexpr std::array kCapFlags{"--list-price", "--aggression", "--cash", "--opening-price",
                               "--increment"};
constexpr std::array kLotFlags{"--lot", "--position", "--against", "--games"};

void refuse_flags(const Arguments& arguments, std::span<const char* const> flags,
                  std::string_view form) {
  for (const char* flag : flags) {
    if (arguments.has(flag))
      throw InputError("auction: {} does not go with {}; leave it out", flag, form);
  }
}

reports::Detail read_detail(const Arguments& arguments) {
  return arguments.has("--details") ? reports::Detail::Full : reports::Detail::Plain;
}

std::vector<std::string> split_at_commas(const std::string& text) {
  std::vector<std::string> parts(1);
  for (const char letter : text) letter == ',' ? parts.emplace_back() : parts.back() += letter;
  for (std::string& part : parts) part = std::string(trim(part));
  return parts;
}

reports::Document answer_caps(const Arguments& arguments) {
  refuse_flags(arguments, kLotFlags, "--list-price");
  if (!arguments.has("--list-price") || !arguments.has("--aggression")) {
    throw InputError(
        "auction: --list-price and --aggression go together, as in 'standoff auction "
        "--list-price 200 --aggression 0.5,0.25'");
  }
  constexpr Range<std::int64_t> kMoney{0, auction::kMostMoney};
  constexpr Range<std::int64_t> kStep{1, auction::kMostMoney};
  board::CapQuestion question{
      read_integer("--list-price", arguments.all("--list-price").front(), kMoney), {}};
  question.steps = {arguments.integer("--opening-price", kStep).value_or(question.steps.opening),
                    arguments.integer("--increment", kStep).value_or(question.steps.increment)};
  for (const std::string& part : split_at_commas(arguments.all("--aggression").front())) {
    question.aggressions.push_back(read_real("--aggression", part, {0, 1}));
  }
  const std::size_t bots = question.aggressions.size();
  if (bots > auction::kMostBidders)
    throw InputError("--aggression lists {} bots; keep at most 6", bots);
  if (const std::optional<std::string> cash = arguments.text("--cash")) {
    for (const std::string& part : split_at_commas(*cash)) {
      question.cash.push_back(read_integer("--cash", part, kMoney));
    }
    if (question.cash.size() == 1) question.cash.resize(bots, question.cash.front());
    if (question.cash.size() != bots)
      throw InputError("--cash must be one amount, or one for each of the {} bots", bots);
  }
  return reports::report_caps(question, answer(question));
}

reports::Document solve_file(const Arguments& arguments, const std::string& path,
                             const Output& output) {
  refuse_flags(arguments, kCapFlags, "a FILE");
  refuse_flags(arguments, kLotFlags, "a FILE");
  output.protect({path});
  const board::AuctionCase sale = board::read_auction(path, read_encoding(arguments));
  ProgressBar bar("Solving");
  return reports::report_auction(sale, analyse(sale.auction, sale.caps, bar.monitor()),
                                 read_detail(arguments));
}

board::SavedPosition read_start(const Arguments& arguments, const Output& output) {
  const std::optional<std::string> game = arguments.text("FILE");
  const std::string_view options = game ? split_options(*game).options : "";
  if (const std::optional<std::string> path = arguments.text("--position")) {
    output.protect({*path});
    return board::read_position(*path, read_encoding(arguments),
                                options.empty() ? std::nullopt : std::optional(options));
  }
  const board::Rules rules = board::Rules::read(options, read_encoding(arguments));
  return {rules, board::Position::at_start(rules.board, rules.seats()),
          std::vector<std::string>(rules.seats())};
}

reports::Document solve_lot(const Arguments& arguments, const Output& output) {
  refuse_flags(arguments, kCapFlags, "--lot");
  const board::SavedPosition start = read_start(arguments, output);
  const board::Rules& rules = start.rules;
  const std::size_t lot = rules.board.find_lot("--lot", arguments.all("--lot").front());
  std::vector<arena::Entrant> entrants;
  for (const std::string& style : start.styles) {
    const std::string usual = style.empty() ? std::string(board::kUsualBot) : style;
    entrants.push_back(enter_playout_bot(arguments.text("--against").value_or(usual), rules));
  }
  output.protect(inputs_of(entrants, rules.files()));

  ProgressBar bar("Playing out sales");
  const auto games = arguments.integer("--games", {board::kFewestLotGames, board::kMostGames});
  const board::Effort effort{static_cast<std::uint64_t>(games.value_or(board::kUsualLotGames)),
                             read_seed(arguments), read_threads(arguments), bar.monitor()};
  const board::LotStakes stakes = estimate_stakes(rules, start.position, lot, entrants, effort);
  return reports::report_lot({rules, start.position, entrants, effort.seed, read_detail(arguments)},
                             stakes,
                             analyse(stakes.auction.auction, stakes.auction.caps, effort.monitor));
}

ExitStatus run_auction(const Arguments& arguments) {
  // Only --lot uses these, but a bad value is always an error.
  static_cast<void>(read_seed(arguments));
  static_cast<void>(read_threads(arguments));
  Output output(arguments);
  const std::optional<std::string> file = arguments.text("FILE");
  if (file && split_options(*file).name != "board") {
    if (arguments.has("--lot") && file->find('.') == std::string::npos) {
      throw InputError("unknown game '{}'; {}", *file,
                       suggest(split_options(*file).name, std::array{std::string("board")}));
    }
    output.deliver(solve_file(arguments, *file, output));
  } else if (arguments.has("--lot")) {
    output.deliver(solve_lot(arguments, output));
  } else if (std::ranges::any_of(kCapFlags,
                                 [&](const char* flag) { return arguments.has(flag); })) {
    if (file && *file != "board") {
      throw InputError(
          "auction: options of board do not go with --list-price; use --opening-price, --increment "
          "and --cash");
    }
    output.deliver(answer_caps(arguments));
  } else {
    throw InputError(
        "auction needs a FILE, --lot NAME, or --list-price with --aggression; see 'standoff "
        "auction --help'");
  }
  return ExitStatus::Done;
}

}  // namespace

Command auction_command() {
  return {
      "auction",
      "Solve an auction: its bounds, its equilibria, and what a bot's cap costs",
      join({{{"FILE", "", "an auction as JSON; or, with --lot, board and its options"},
             {"--details", "", "also show the bounds, every mode and tie rule, and the best caps"},
             {"--list-price", "N", "only the caps and the bounds, for a lot of this price"},
             {"--aggression", "A,B,...", "with it: each bot's aggression, from 0 to 1"},
             {"--cash", "N,N,...", "with it: one amount, or each bot's (default: no limit)"},
             {"--opening-price", "N", "with it: the least first bid (default 10)"},
             {"--increment", "N", "with it: the least raise (default 10)"},
             {"--lot", "NAME", "estimate the stakes in a lot of the board, and solve its auction"},
             {"--position", "FILE", "with it: a position from 'play' (default: the start)"},
             {"--against", "AGENT", "with it: the bot that plays on (default: the position's)"},
             {"--games", "N", "with it: games for each winner and price (default 4000)"}},
            Output::parameters(),
            run_parameters()}),
      {"auction docs/examples/board/auction.json", "auction --list-price 200 --aggression 0.5,0.25",
       "auction --lot orange_3 --position docs/examples/board/position.json"},
      run_auction};
}

}  // namespace standoff::cli
