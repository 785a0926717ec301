#include "games/board/arena_game.hpp"
#include "games/board/bots/agents.hpp"
#include "games/board/files/files.hpp"
#include "games/common/input_error.hpp"
#include "library/commands/games/families.hpp"
#include "reports/board/reports.hpp"

namespace standoff::commands {
namespace {

class BoardAnalyses final : public Analyses {
 public:
  BoardAnalyses(const Named& spec, Job& job)
      : Analyses(job),
        rules_(board::Rules::read(spec.options, job.host.reader)),
        has_options_(!spec.options.empty()) {}

  const board::ArenaGame& game() override {
    return game_ ? *game_ : game_.emplace(rules_, job().host);
  }

  void expect_players(std::size_t count) override {
    if (rules_.players || count == rules_.seats()) return;
    if (count < 2 || count > board::kMostPlayers) {
      throw InputError(
          "{} needs 2 to 6 agents, not {}, as in 'standoff play board human mixed mixed mixed'",
          rules_.spec(), count);
    }
    rules_.players = count;
  }

  Result solve() override { return {reports::report_bids(rules_, find_bids())}; }

  reports::Document survey(const Context& context) override {
    return reports::report_board_survey(rules_, board::survey(game(), context));
  }

  reports::Document odds() override {
    const std::size_t policy = job().arguments.choice(
        "--jail", {board::kJailPolicyNames.begin(), board::kJailPolicyNames.end()});
    return reports::report_odds(rules_,
                                odds_of(rules_.board, static_cast<board::JailPolicy>(policy)));
  }

  Exported export_table(const std::string& /*form*/) override {
    const board::BidSolution bids = find_bids();
    return {.render =
                [this, bids](const OutputFile& file) {
                  return render_bid_table(rules_, bids, file.extension(), job().decimal_mark);
                },
            .describe =
                [this, bids](auto written) {
                  return reports::report_bid_export(rules_, bids, written);
                }};
  }

  Exploited exploit(const arena::Entrant& agent, const Context& context) override {
    OutputFile* const saved = job().files.open_side_file(job().arguments, "--save-response");
    const board::BidExploit found =
        exploit_bids(rules_, agent,
                     count_games(static_cast<double>(board::usual_exploit_games(agent))), context);
    if (saved != nullptr) saved->write(reports::render_bid_response(rules_, agent, found));
    return {.document = reports::report_bid_exploit(rules_, agent, context.seed, found,
                                                    job().arguments.text("--save-response")),
            .exploitability = found.exploitability};
  }

  Played play(std::span<const arena::Entrant> entrants, const arena::GameNumber& number,
              const Context& context) override {
    const std::optional<int> round = job().arguments.integer("--at-round", {1, rules_.rounds});
    OutputFile* const saved = job().files.open_side_file(job().arguments, "--save-position");
    if (round && saved == nullptr)
      throw InputError("--at-round belongs to --save-position FILE; add that");
    const board::GameRecord record = record_game(game(), entrants, number, round, context);
    Played played{.document = reports::report_board_game(rules_, entrants, record),
                  .tallies = record.shown.tallies};
    if (saved == nullptr) return played;
    if (!record.kept)
      throw InputError("--at-round: the game ended in round {}; name that or an earlier one",
                       record.turns.back().round);
    saved->write(board::position_file(rules_, *record.kept, record.styles));
    reports::add_saved_position(played.document, rules_, *record.kept, saved->path());
    return played;
  }

  reports::Document replay(const std::vector<std::string>& files) override {
    const JsonField saved = read_saved_game(files);
    if (!has_options_)
      rules_ = board::Rules::read(split_options(saved["game"].text()).options, job().host.reader);
    std::vector<std::string> players;
    for (const JsonField& player : saved["players"].items())
      players.push_back(player["agent"].text());
    expect_players(players.size());
    const std::optional<JsonField> winner = saved.find("winner");
    return reports::report_board_replay(rules_, players,
                                        winner ? std::optional(winner->text()) : std::nullopt,
                                        read_saved_events(saved, rules_));
  }

 private:
  [[nodiscard]] std::uint64_t count_games(double usual) const {
    const std::optional<std::uint64_t> games =
        job().arguments.integer("--games", {1, board::kMostGames});
    return games.value_or(std::min<std::uint64_t>(job().context.scaled(usual), board::kMostGames));
  }

  [[nodiscard]] board::BidSolution find_bids() const {
    const std::string bot =
        job().arguments.text("--against").value_or(std::string(board::kUsualBot));
    job().begin_stage("Playing out sales");
    return solve_bids(rules_, board::enter_playout_bot(bot, rules_),
                      count_games(board::kUsualSolveGames), job().context);
  }

  board::Rules rules_;
  bool has_options_;
  std::optional<board::ArenaGame> game_;
};

}  // namespace

Family board_family() {
  const Parameters bid_flags{
      {"--against", "AGENT", "the bot that the table is for and against (default hard-monopolist)"},
      {"--games", "N", "games to estimate and tune the table on (default 2400000)"},
      effort_parameter()};
  return {
      .name = "board",
      .summary = "a property-trading game with auctions, for 2 to 6 players",
      .options = {board::option_help().begin(), board::option_help().end()},
      .agents = board::agent_help(),
      .usages = {{"solve",
                  {"solve board", "solve board:players=3 -o bids.csv"},
                  bid_flags,
                  "Find what each lot is worth at auction"},
                 {"export",
                  {"export board -o bids.json -o bids.ts"},
                  bid_flags,
                  "Write the bid table and the landing odds for a bot"},
                 {"exploit",
                  {"exploit board hard-monopolist"},
                  {{"--games", "N",
                    "fresh games for each figure (default 30000; 100 for a program)"},
                   {"--save-response", "FILE", "write the response as an agent, in JSON"}},
                  "Find how much a rival gains against an agent, and how"},
                 {"play",
                  {"play board human mixed mixed mixed",
                   "play board mixed mixed mixed mixed --save-position round8.json --at-round 8"},
                  {{"--save-position", "FILE", "save a position as JSON, for 'auction --position'"},
                   {"--at-round", "N",
                    "the one at the start of round N (default: the last with a lot unsold)"}}},
                 {"replay", {"replay board game.json"}},
                 {"odds",
                  {"odds board", "odds board:file=mine.json --jail long -o odds.csv"},
                  {{"GAME", "", "board, or board:file=mine.json", Parameter::Count::Required},
                   {"--jail", "short|long|long_reroll",
                    "short (pay at once; the default), long or long_reroll"}}},
                 {"report", {"report board:players=3 -o board.html"}}},
      .open = open_as<BoardAnalyses>};
}

}  // namespace standoff::commands
