#include <algorithm>

#include "games/board/bidding/solve.hpp"
#include "games/board/bots/agents.hpp"
#include "games/board/files/files.hpp"
#include "games/board/rules.hpp"
#include "games/common/input_error.hpp"
#include "library/commands/definition.hpp"
#include "reports/board/reports.hpp"

namespace standoff::commands {
namespace {

constexpr std::array kCapFlags{"--list-price", "--aggression", "--cash", "--opening-price",
                               "--increment"};
constexpr std::array kLotFlags{"--lot", "--position", "--against", "--games", "--effort"};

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
  for (const std::string& part : split(arguments.all("--aggression").front(), ',')) {
    question.aggressions.push_back(read_real("--aggression", trim(part), {0, 1}));
  }
  const std::size_t bots = question.aggressions.size();
  if (bots > auction::kMostBidders)
    throw InputError("--aggression lists {} bots; keep at most 6", bots);
  if (const std::optional<std::string> cash = arguments.text("--cash")) {
    for (const std::string& part : split(*cash, ',')) {
      question.cash.push_back(read_integer("--cash", trim(part), kMoney));
    }
    if (question.cash.size() == 1) question.cash.resize(bots, question.cash.front());
    if (question.cash.size() != bots)
      throw InputError("--cash must be one amount, or one for each of the {} bots", bots);
  }
  return reports::report_caps(question, answer(question));
}

reports::Document solve_file(const Job& job, const std::string& path) {
  const Arguments& arguments = job.arguments;
  refuse_flags(arguments, kCapFlags, "a FILE");
  refuse_flags(arguments, kLotFlags, "a FILE");
  const board::AuctionCase sale = board::read_auction(path, job.host.reader);
  job.begin_stage("Solving");
  return reports::report_auction(sale, analyse(sale.auction, sale.caps, job.context.monitor),
                                 read_detail(arguments));
}

board::SavedPosition read_start(const Job& job) {
  const Arguments& arguments = job.arguments;
  const std::optional<std::string> game = arguments.text("FILE");
  const std::string_view options = game ? split_options(*game).options : "";
  if (const std::optional<std::string> path = arguments.text("--position")) {
    return board::read_position(*path, job.host.reader,
                                options.empty() ? std::nullopt : std::optional(options));
  }
  const board::Rules rules = board::Rules::read(options, job.host.reader);
  return {rules, board::Position::at_start(rules.board, rules.seats()),
          std::vector<std::string>(rules.seats())};
}

reports::Document solve_lot(const Job& job) {
  const Arguments& arguments = job.arguments;
  refuse_flags(arguments, kCapFlags, "--lot");
  const board::SavedPosition start = read_start(job);
  const board::Rules& rules = start.rules;
  const std::size_t lot = rules.board.find_lot("--lot", arguments.all("--lot").front());
  std::vector<arena::Entrant> entrants;
  for (const std::string& style : start.styles) {
    const std::string usual = style.empty() ? std::string(board::kUsualBot) : style;
    entrants.push_back(enter_playout_bot(arguments.text("--against").value_or(usual), rules));
  }

  job.begin_stage("Playing out sales");
  const auto games = arguments.integer("--games", {board::kFewestLotGames, board::kMostGames});
  const std::uint64_t count =
      games ? static_cast<std::uint64_t>(*games)
            : std::clamp<std::uint64_t>(job.context.scaled(board::kUsualLotGames),
                                        board::kFewestLotGames, board::kMostGames);
  const board::LotStakes stakes =
      estimate_stakes(rules, start.position, lot, entrants, count, job.context);
  return reports::report_lot(
      {rules, start.position, entrants, job.context.seed, read_detail(arguments)}, stakes,
      analyse(stakes.auction.auction, stakes.auction.caps, job.context.monitor));
}

Result run_auction(Job& job) {
  const Arguments& arguments = job.arguments;
  const std::optional<std::string> file = arguments.text("FILE");
  if (file && split_options(*file).name != "board") {
    if (arguments.has("--lot") && file->find('.') == std::string::npos) {
      throw InputError("unknown game '{}'; {}", *file,
                       suggest(split_options(*file).name, std::array{std::string("board")}));
    }
    return {solve_file(job, *file)};
  }
  if (arguments.has("--lot")) return {solve_lot(job)};
  if (std::ranges::any_of(kCapFlags, [&](const char* flag) { return arguments.has(flag); })) {
    if (file && *file != "board") {
      throw InputError(
          "auction: options of board do not go with --list-price; use --opening-price, --increment "
          "and --cash");
    }
    return {answer_caps(arguments)};
  }
  throw InputError(
      "auction needs a FILE, --lot NAME, or --list-price with --aggression; see 'standoff "
      "auction --help'");
}

}  // namespace

Definition define_auction() {
  return {
      .command =
          {"auction",
           "Solve an auction: its bounds, its equilibria, and what a bot's cap costs",
           {{"FILE", "", "an auction as JSON; or, with --lot, board and its options"},
            {"--details", "", "also show the bounds, every mode and tie rule, and the best caps"},
            {"--list-price", "N", "only the caps and the bounds, for a lot of this price"},
            {"--aggression", "A,B,...", "with it: each bot's aggression, from 0 to 1"},
            {"--cash", "N,N,...", "with it: one amount, or each bot's (default: no limit)"},
            {"--opening-price", "N", "with it: the least first bid (default 10)"},
            {"--increment", "N", "with it: the least raise (default 10)"},
            {"--lot", "NAME", "estimate the stakes in a lot of the board, and solve its auction"},
            {"--position", "FILE", "with it: a position from 'play' (default: the start)"},
            {"--against", "AGENT", "with it: the bot that plays on (default: the position's)"},
            {"--games", "N", "with it: games for each winner and price (default 4000)"},
            effort_parameter()},
           {"auction docs/examples/board/auction.json",
            "auction --list-price 200 --aggression 0.5,0.25",
            "auction --lot orange_3 --position docs/examples/board/position.json"}},
      .shared = join({output_parameters(), run_parameters()}),
      .run = run_auction,
      .is_by_family = false};
}

}  // namespace standoff::commands
