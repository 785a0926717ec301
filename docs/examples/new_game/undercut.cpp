// Undercut, from Douglas Hofstadter's "Metamagical Themas". In each round both players pick a
// number from 1 to 5 and score it, but a player whose number is exactly one lower scores both.
// docs/architecture.md walks through this file.
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "library/commands/analyses.hpp"
#include "reports/arena/parts.hpp"

namespace standoff::commands {
namespace {

constexpr std::size_t kNumbers = 5;

/// What a round adds to the lead of the player who chose `own`.
double gain(std::size_t own, std::size_t theirs) {
  const auto mine = static_cast<double>(own + 1);
  const auto other = static_cast<double>(theirs + 1);
  if (own + 1 == theirs) return mine + other;
  return theirs + 1 == own ? -mine - other : mine - other;
}

class Rounds final : public arena::Episode {
 public:
  explicit Rounds(int rounds) : rounds_(rounds) {}

  [[nodiscard]] bool is_over() const override { return turn_ == rounds_; }
  [[nodiscard]] arena::View view(std::size_t seat) const override {
    return {.seat = seat, .turn = turn_, .actions = kNumbers};
  }
  void apply(arena::Actions actions, arena::Chance& /*chance*/) override {
    lead_ += gain(actions[0], actions[1]);
    ++turn_;
  }
  [[nodiscard]] arena::GameResult result() const override {
    return arena::result_by_payoffs(std::array{lead_, -lead_});
  }

 private:
  int rounds_;
  int turn_ = 0;
  double lead_ = 0;
};

class Undercut final : public arena::EpisodeGame {
 public:
  Undercut(int rounds, const arena::Host& host)
      : Game({.spec = fmt::format("undercut:rounds={}", rounds),
              .title = "Undercut",
              .payoff_range = {-9.0 * rounds, 9.0 * rounds},
              .baselines = {"uniform"},
              .entrants = {"uniform", "uniform"}},
             host),
        rounds_(rounds) {}

  [[nodiscard]] std::unique_ptr<arena::Episode> start(
      std::span<const arena::Seat> /*seats*/) const override {
    return std::make_unique<Rounds>(rounds_);
  }
  [[nodiscard]] std::string action_name(const arena::View& /*view*/,
                                        std::size_t action) const override {
    return std::to_string(action + 1);
  }
  [[nodiscard]] std::string describe(const arena::View& /*view*/) const override {
    return "pick a number";
  }

 private:
  int rounds_;
};

std::vector<OptionHelp> undercut_options() {
  return {{"rounds", "10", "the length of a game"}};
}

class UndercutAnalyses final : public Analyses {
 public:
  UndercutAnalyses(const Named& spec, Job& job)
      : Analyses(job),
        game_(Options("undercut", spec.options, undercut_options())
                  .integer("rounds", {1, 1000})
                  .value_or(10),
              job.host) {}

  const Undercut& game() override { return game_; }

  /// The game is fair, so whatever one fixed number wins on fresh games is a gain.
  Exploited exploit(const arena::Entrant& agent, const Context& context) override {
    std::vector entrants{agent};
    for (std::size_t number = 0; number < kNumbers; ++number)
      entrants.push_back(arena::enter_fixed_action(number));
    arena::RunSettings settings{.context = context,
                                .games = static_cast<std::uint64_t>(
                                    job().arguments.integer("--games", kGames).value_or(100)),
                                .repeats = 20};
    const arena::Scorecard worst =
        std::ranges::min(evaluate(game_, entrants, 0, settings).scorecards, {},
                         [](const arena::Scorecard& card) { return card.score.mean.value; });
    settings.context.seed = ~context.seed;
    const auto [mean, interval] =
        evaluate(game_, std::array{agent, entrants[worst.opponent]}, 0, settings)
            .scorecards[0]
            .score.mean;

    const arena::Exploitability found{.bounds = {.lower = std::max(0.0, -interval.upper)},
                                      .estimate = std::max(0.0, -mean),
                                      .method = "black-box",
                                      .is_sampled = true};
    return {.document = {.kind = "exploit",
                         .title = fmt::format("Undercut: always {} against {}", worst.opponent,
                                              agent.label),
                         .sections = {{"", {reports::exploitability_figures(found)}}},
                         .data = {{"exploitability", reports::exploitability_data(found)}}},
            .exploitability = found};
  }

 private:
  Undercut game_;
};

}  // namespace

Family undercut_family() {
  return {.name = "undercut",
          .summary = "pick a high number, but not one above your rival's",
          .options = undercut_options(),
          .agents = {{"uniform", "any number, at random"},
                     {"human", "you, at the keyboard"},
                     {"jsonl:COMMAND", "a program that speaks JSON lines"}},
          .usages = {{"exploit",
                      {"exploit undercut uniform"},
                      {{"--games", "N", "games in each match (default 100)"}}},
                     {"play", {"play undercut human uniform"}},
                     {"replay", {"replay undercut game.json"}}},
          .open = open_as<UndercutAnalyses>};
}

}  // namespace standoff::commands
