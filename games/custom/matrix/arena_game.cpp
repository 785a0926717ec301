#include "games/custom/matrix/arena_game.hpp"

#include <algorithm>

#include "games/arena/forfeits.hpp"
#include "games/common/input_error.hpp"
#include "games/common/options.hpp"
#include "games/custom/matrix/bots.hpp"

namespace standoff::matrix_game {
namespace {

using arena::Result;

/// Up to so many cells, a pass over all of them, or solving the game, takes no time to speak of.
constexpr std::size_t kQuickCells = 250'000;

Bounds payoff_range_of(const bimatrix::Game& model) {
  const auto& [first, second] = model.payoffs;
  const Bounds range = bimatrix::enclose(std::min(first.least(), second.least()),
                                         std::max(first.most(), second.most()));
  // The statistics divide by the width.
  const double margin = range.width() > 0 ? 0 : std::max(1.0, std::abs(range.lower));
  return {range.lower - margin, range.upper + margin};
}

arena::GameFacts arena_facts(const MatrixGame& game) {
  return {.spec = game.spec,
          .title = game.title,
          .rotates_seats = game.model.is_symmetric(),
          .payoff_range = payoff_range_of(game.model),
          .baselines = {"uniform", "nash"},
          .entrants = {"nash", "uniform"},
          .files = {game.path},
          .version = game.version,
          .is_zero_sum = game.model.constant_sum == 0,
          .is_constant_sum = game.model.constant_sum.has_value(),
          .read_as = game.read_as,
          .notes = game.notes};
}

}  // namespace

ArenaGame::ArenaGame(MatrixGame game, arena::Host host, bimatrix::Settings settings)
    : Game(arena_facts(game)),
      game_(std::move(game)),
      host_(std::move(host)),
      settings_(std::move(settings)) {
  const bimatrix::Payoffs& payoffs = game_.model.payoffs.first;
  std::vector<Outcome> outcomes;
  for (std::size_t cell = 0; payoffs.size() <= kQuickCells && cell < payoffs.size(); ++cell) {
    outcomes.push_back(outcome_of({cell / payoffs.replies(), cell % payoffs.replies()}));
  }
  outcomes_ = std::move(outcomes);
}

const Equilibrium& ArenaGame::equilibrium() const {
  if (!equilibrium_) equilibrium_ = solve(game_, {.settings = settings_}).equilibria.front();
  return *equilibrium_;
}

arena::AgentForms ArenaGame::agent_forms() const {
  return {{"nash", "uniform", "human", "mix"}};
}

arena::Entrant ArenaGame::enter_built_in(const arena::AgentSpec& spec) const {
  if (spec.name == "mix") return enter_mix(Mix::read(game_, spec.rest));
  const Options none(spec.name, spec.rest, {});
  if (spec.name == "human") return enter_human(game_, spec.label, host_);
  return enter_mix(spec.name == "nash" ? Mix(equilibrium().strategies) : Mix::uniform(game_));
}

arena::Entrant ArenaGame::enter_file(const arena::AgentSpec& spec) const {
  const Options none(spec.name, spec.rest, {});
  arena::Entrant entrant =
      enter_mix({game_, read_strategy_file(spec.name, host_.encoding), spec.name});
  depend_on(spec.name, entrant);
  return entrant;
}

arena::Entrant ArenaGame::enter_command(const arena::AgentSpec& spec) const {
  return enter_jsonl(game_, spec, host_);
}

ArenaGame::Outcome ArenaGame::outcome_of(Both<std::size_t> actions) const {
  const auto [row, column] = actions;
  if (!outcomes_.empty()) return outcomes_[row * game_.actions.second.size() + column];
  const mpq_class first = game_.model.payoffs.first(row, column);
  const mpq_class second = game_.model.payoffs.second(column, row);
  const auto result = [](const mpq_class& own, const mpq_class& theirs) {
    return own == theirs ? Result::Draw : own > theirs ? Result::Win : Result::Loss;
  };
  return {{bimatrix::nearest(first), bimatrix::nearest(second)},
          {result(first, second), result(second, first)}};
}

/// A forfeit pays the worst in one's matrix and the opponent the best; two pay each the middle.
ArenaGame::Outcome ArenaGame::outcome_of_forfeits(Both<bool> has_forfeited) const {
  Outcome outcome{};
  for (const Player player : kPlayers) {
    const bimatrix::Payoffs& payoffs = game_.model.payoffs[player];
    if (has_forfeited.first == has_forfeited.second) {
      outcome.payoffs[player] = bimatrix::nearest((payoffs.least() + payoffs.most()) / 2);
    } else {
      outcome.payoffs[player] =
          bimatrix::nearest(has_forfeited[player] ? payoffs.least() : payoffs.most());
      outcome.results[player] = has_forfeited[player] ? Result::Loss : Result::Win;
    }
  }
  return outcome;
}

arena::GameResult ArenaGame::play(std::span<const arena::Seat> seats,
                                  const statistics::StreamName& stream,
                                  arena::Histories* histories) const {
  arena::Forfeits forfeits;
  const auto for_each_bot = [&](const auto& call) {
    forfeits.call_both(
        [&](std::size_t seat) { call(*static_cast<Bot*>(seats[seat].agent), kPlayers[seat]); });
  };

  Both<std::size_t> actions{};
  for_each_bot([&](Bot& bot, Player player) {
    statistics::Random random = random_for(stream, static_cast<std::uint8_t>(player));
    actions[player] = bot.act(player, {seats[0].id, seats[1].id}, random);
  });
  if (!forfeits.any()) for_each_bot([&](Bot& bot, Player player) { bot.observe(player, actions); });
  for_each_bot([](Bot& bot, Player) { bot.settle(); });

  const Both<bool> has_forfeited{forfeits.has(0), forfeits.has(1)};
  const Outcome outcome = forfeits.any() ? outcome_of_forfeits(has_forfeited) : outcome_of(actions);
  for_each_bot([&](Bot& bot, Player p) { bot.end(outcome.results[p], outcome.payoffs[p]); });
  if (histories != nullptr) {
    const auto name = [&](Player p) {
      return has_forfeited[p] ? "" : game_.actions[p][actions[p]];
    };
    *histories = {name(Player::First), name(Player::Second)};
  }
  return {{outcome.results.first, outcome.results.second},
          {outcome.payoffs.first, outcome.payoffs.second},
          std::move(forfeits).causes(),
          1};
}

Bracket ArenaGame::security_level(Player seat) const {
  return game_.model.constant_sum ? equilibrium().payoffs[seat]
                                  : matrix_game::security_level(game_, seat, settings_);
}

Exploitation ArenaGame::exploit(const arena::Entrant& entrant, Player seat) const {
  const std::shared_ptr<const Mix> mix = mix_of(entrant);
  if (!mix) {
    throw InputError("the probabilities of '{}' are unknown; state them as mix:P,P,...",
                     entrant.label);
  }
  const Strategy& strategy = mix->in_seat(seat);
  return matrix_game::exploit(game_, seat, strategy, security_level(seat));
}

std::optional<arena::Exploitability> ArenaGame::quick_exploitability(const arena::Entrant& entrant,
                                                                     Player seat) const {
  const std::shared_ptr<const Mix> mix = mix_of(entrant);
  const bool is_quick = equilibrium_ || !outcomes_.empty();
  if (!mix || !mix->suits(seat) || !game_.model.constant_sum || !is_quick) return std::nullopt;
  return exploit(entrant, seat).exploitability();
}

std::optional<arena::ExactChances> ArenaGame::exact_chances(const arena::Entrant& first,
                                                            const arena::Entrant& second) const {
  const Both<std::shared_ptr<const Mix>> mixes{mix_of(first), mix_of(second)};
  const auto is_known = [&](Player seat) { return mixes[seat] && mixes[seat]->suits(seat); };
  if (outcomes_.empty() || !std::ranges::all_of(kPlayers, is_known)) return std::nullopt;

  const Profile profile{mixes.first->in_seat(Player::First), mixes.second->in_seat(Player::Second)};
  const std::vector<double> rows = bimatrix::nearest(profile.first);
  const std::vector<double> columns = bimatrix::nearest(profile.second);
  std::array<long double, 3> by_result{};
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t column = 0; column < columns.size(); ++column) {
      const Result result = outcome_of({row, column}).results.first;
      by_result[static_cast<std::size_t>(result)] += rows[row] * columns[column];
    }
  }
  const auto chance = [&](Result result) {
    return static_cast<double>(by_result[static_cast<std::size_t>(result)]);
  };
  const Both<mpq_class> means = game_.model.expected(profile);
  return arena::ExactChances{chance(Result::Win), chance(Result::Draw), chance(Result::Loss),
                             bimatrix::nearest(means.first), bimatrix::nearest(means.second)};
}

}  // namespace standoff::matrix_game
