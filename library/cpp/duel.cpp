#include <standoff/duel.hpp>

#include "games/arena/evaluation.hpp"
#include "games/tabular/exploit/exploit.hpp"
#include "library/cpp/duel_entrants.hpp"

namespace standoff::v1::duel {
namespace {

constexpr int kMostGames = 1'000'000'000;
constexpr int kMostMatches = 1'000'000;
constexpr int kLongestProbedMatch = 1'000'000;

/// By way of the command line's reader, so that both have the same limits.
core::duel::Rules checked(const Rules& rules) {
  return core::duel::Rules::read(
      fmt::format("turns={},max-ammo={},draw-value={}",
                  rules.turns ? std::to_string(*rules.turns) : "unlimited",
                  rules.max_ammo ? std::to_string(*rules.max_ammo) : "none", rules.draw_value));
}

Context context_of(const auto& options) {
  return {.seed = options.seed,
          .threads = threads_of(options.threads),
          .monitor = Monitor(options.progress)};
}

arena::Host host_of(const Context& context) {
  return {.threads = context.threads, .monitor = context.monitor};
}

std::optional<std::uint64_t> count_of(std::string_view what, std::optional<int> count, int most) {
  if (!count) return std::nullopt;
  return within(what, *count, 1, most);
}

bool can_occur(const View& view, const core::duel::Rules& rules) {
  const int most = rules.turns ? std::min(view.turn, rules.max_ammo) : rules.max_ammo;
  return std::min({view.turn, view.ammo, view.opponent_ammo}) >= 0 &&
         std::max(view.ammo, view.opponent_ammo) <= most &&
         (!rules.turns || view.turn < *rules.turns);
}

}  // namespace

Strategy equilibrium(const Rules& rules, const SolveOptions& options) {
  return guarded([&] {
    const core::duel::Rules terms = checked(rules);
    const auto solved =
        std::make_shared<const core::duel::Equilibrium>(terms, settings_of(options));
    solved->prepare(Player::First);
    solved->prepare(Player::Second);
    return Strategy([terms, solved](const View& view) {
      if (!can_occur(view, terms)) {
        refuse("{} ammo against {} cannot occur on turn {} of {}", view.ammo, view.opponent_ammo,
               view.turn, terms.spec());
      }
      const auto [load, bullet, plasma, metal, thermal] =
          solved->mix(player_in(view.seat), {view.turn, view.ammo, view.opponent_ammo});
      return Mix{load, bullet, plasma, metal, thermal};
    });
  });
}

std::vector<std::string> baselines() {
  return core::duel::ArenaGame({}, {}).facts().baselines;
}

Score evaluate(const Entrant& agent, const Entrant& opponent, const EvaluateOptions& options) {
  const arena::Scorecard card = guarded([&] {
    const Context context = context_of(options);
    const arena::RunSettings settings{
        .context = context,
        .games = static_cast<std::uint64_t>(within("games", options.games, 1, kMostGames)),
        .repeats = static_cast<std::uint32_t>(within("matches", options.matches, 1, kMostMatches))};
    const core::duel::ArenaGame game(checked(options.rules), host_of(context));
    const std::array entrants{detail::Seating::enter(agent, game),
                              detail::Seating::enter(opponent, game)};
    const auto seat = static_cast<std::size_t>(player_in(options.seat));
    return arena::evaluate(game, entrants, seat, settings).scorecards.front();
  });
  const arena::Tally& total = card.score.total;
  return {.wins = static_cast<std::int64_t>(total.wins),
          .draws = static_cast<std::int64_t>(total.draws),
          .losses = static_cast<std::int64_t>(total.losses),
          .forfeits = static_cast<std::int64_t>(total.forfeits),
          .opponent_forfeits = static_cast<std::int64_t>(card.opponent_total.forfeits),
          .mean = card.score.mean.value,
          .interval = published(card.score.mean.interval)};
}

Exploitability exploit(const Entrant& agent, const ExploitOptions& options) {
  const arena::Exploitability found = guarded([&] {
    const Context context = context_of(options);
    const tabular::ExploitRequest request{
        .seat = player_in(options.seat),
        .games = count_of("games", options.games, kMostGames),
        .match_length = count_of("match_length", options.match_length, kLongestProbedMatch),
        .context = context};
    const core::duel::ArenaGame game(checked(options.rules), host_of(context));
    return tabular::exploit(game, detail::Seating::enter(agent, game), request).exploitability;
  });
  return {found.estimate, published(found.bounds), found.is_sampled};
}

}  // namespace standoff::v1::duel
