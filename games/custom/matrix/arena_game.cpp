#include "games/custom/matrix/arena_game.hpp"

#include <algorithm>

#include "games/common/files.hpp"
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
          .version = game.version};
}

arena::Entrant enter_strategy_file(const MatrixGame& game, const arena::AgentSpec& spec) {
  const std::string extension = lower_case(std::filesystem::path(spec.name).extension().string());
  if (extension != ".csv" && extension != ".json") {
    throw InputError(
        "agent '{0}' is not a .csv or .json file; to run a program, write 'jsonl:python3 {0}'",
        spec.name);
  }
  arena::Entrant entrant = enter_mix({game, read_strategy_file(spec.name), spec.name});
  entrant.files = {spec.name};
  entrant.version = digest(read_bytes(spec.name));
  return entrant;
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

arena::Entrant ArenaGame::enter(std::string_view spec) const {
  using Form = arena::AgentSpec::Form;
  const arena::AgentSpec parts =
      arena::read_agent_spec(spec, Names{"nash", "uniform", "human", "mix"}, Names{"jsonl"});
  arena::Entrant entrant;
  if (parts.form == Form::Protocol) {
    entrant = enter_jsonl(game_, parts, host_);
  } else if (parts.form == Form::BuiltIn && parts.name == "mix") {
    entrant = enter_mix(Mix::read(game_, parts.rest));
  } else {
    const Options none(parts.name, parts.rest, {});
    entrant = parts.form == Form::File ? enter_strategy_file(game_, parts)
              : parts.name == "human"  ? enter_human(game_, parts.label, host_)
              : parts.name == "nash"   ? enter_mix(Mix(equilibrium().strategies))
                                       : enter_mix(Mix::uniform(game_));
  }
  entrant.label = parts.label;
  entrant.spec = spec;
  return entrant;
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
  arena::GameResult result;
  Both<bool> has_forfeited{};
  const auto for_each_bot = [&](auto call) {
    for (const Player player : kPlayers) {
      const auto seat = static_cast<std::size_t>(player);
      try {
        if (!has_forfeited[player]) call(*static_cast<Bot*>(seats[seat].agent), player);
      } catch (const arena::Forfeit& forfeit) {
        has_forfeited[player] = true;
        result.forfeits.emplace_back(seat, forfeit);
      }
    }
  };

  Both<std::size_t> actions{};
  for_each_bot([&](Bot& bot, Player player) {
    statistics::StreamName own = stream;
    own.seat = static_cast<std::uint8_t>(player);
    statistics::Random random(own);
    actions[player] = bot.act(player, {seats[0].id, seats[1].id}, random);
  });
  if (result.forfeits.empty()) {
    for_each_bot([&](Bot& bot, Player player) { bot.observe(player, actions); });
  }
  for_each_bot([](Bot& bot, Player) { bot.settle(); });

  const Outcome outcome =
      result.forfeits.empty() ? outcome_of(actions) : outcome_of_forfeits(has_forfeited);
  for_each_bot([&](Bot& bot, Player p) { bot.end(outcome.results[p], outcome.payoffs[p]); });
  result.results = {outcome.results.first, outcome.results.second};
  result.payoffs = {outcome.payoffs.first, outcome.payoffs.second};
  result.turns = 1;
  if (histories != nullptr) {
    const auto name = [&](Player p) {
      return has_forfeited[p] ? "" : game_.actions[p][actions[p]];
    };
    *histories = {name(Player::First), name(Player::Second)};
  }
  return result;
}

Exploitation ArenaGame::exploit(const arena::Entrant& entrant, Player seat) const {
  const std::shared_ptr<const Mix> mix = mix_of(entrant);
  if (!mix) {
    throw InputError(
        "the probabilities of '{}' are unknown, and a matrix game is exploited exactly; state them "
        "as mix:P,P,... or use 'eval'",
        entrant.label);
  }
  const Strategy& strategy = mix->in_seat(seat);
  return matrix_game::exploit(game_, seat, strategy,
                              game_.model.constant_sum ? equilibrium().payoffs[seat]
                                                       : security_level(game_, seat, settings_));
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
  return arena::ExactChances{chance(Result::Win), chance(Result::Draw), chance(Result::Loss),
                             bimatrix::nearest(game_.model.expected(profile).first)};
}

}  // namespace standoff::matrix_game
