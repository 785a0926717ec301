#include "games/matrix/arena_game.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "games/common/input_error.hpp"
#include "games/common/json.hpp"
#include "games/common/options.hpp"
#include "games/matrix/mix.hpp"

namespace standoff::matrix_game {
namespace {

using arena::Result;

/// Up to so many cells, a pass over all of them, or solving the game, takes no time to speak of.
constexpr std::size_t kQuickCells = 250'000;

Bounds payoff_range_of(const bimatrix::Game& model) {
  const auto& [first, second] = model.payoffs;
  return arena::with_some_width(bimatrix::enclose(std::min(first.least(), second.least()),
                                                  std::max(first.most(), second.most())));
}

arena::GameFacts arena_facts(const MatrixGame& game) {
  return {.spec = game.spec,
          .title = game.title,
          .rotates_seats = game.model.is_symmetric(),
          .payoff_range = payoff_range_of(game.model),
          .baselines = {"uniform", "nash"},
          .entrants = {"nash", "uniform"},
          .version = game.version,
          .is_zero_sum = game.model.constant_sum == 0,
          .is_constant_sum = game.model.constant_sum.has_value(),
          .read_as = game.read_as,
          .notes = game.notes};
}

}  // namespace

ArenaGame::ArenaGame(std::shared_ptr<const MatrixGame> game, arena::Host host,
                     bimatrix::Settings settings)
    : Game(arena_facts(*game), std::move(host)),
      OneMoveGame({game->players.first, game->players.second},
                  {game->actions.first, game->actions.second}),
      game_(std::move(game)),
      settings_(std::move(settings)) {
  const bimatrix::Payoffs& payoffs = game_->model.payoffs.first;
  std::vector<Outcome> outcomes;
  for (std::size_t cell = 0; payoffs.size() <= kQuickCells && cell < payoffs.size(); ++cell) {
    outcomes.push_back(outcome_of({cell / payoffs.replies(), cell % payoffs.replies()}));
  }
  outcomes_ = std::move(outcomes);
}

const Equilibrium& ArenaGame::equilibrium() const {
  if (!equilibrium_) equilibrium_ = solve(*game_, {.settings = settings_}).equilibria.front();
  return *equilibrium_;
}

class ArenaGame::OneMove final : public arena::Episode {
 public:
  explicit OneMove(const ArenaGame& arena) : arena_(arena) {}

  [[nodiscard]] bool is_over() const override { return actions_.has_value(); }
  [[nodiscard]] arena::View view(std::size_t seat) const override { return arena_.view_of(seat); }
  void apply(arena::Actions actions, arena::Chance& /*chance*/) override {
    actions_ = {actions[0], actions[1]};
  }
  [[nodiscard]] arena::GameResult result() const override {
    const auto [payoffs, results] = arena_.outcome_of(actions_.value_or(Both<std::size_t>{}));
    return {.results = {results.first, results.second},
            .payoffs = {payoffs.first, payoffs.second},
            .forfeits = {}};
  }

 private:
  const ArenaGame& arena_;
  std::optional<Both<std::size_t>> actions_;
};

std::unique_ptr<arena::Episode> ArenaGame::start(std::span<const arena::Seat> /*seats*/) const {
  return std::make_unique<OneMove>(*this);
}

Bounds ArenaGame::payoff_range(std::size_t seat) const {
  const bimatrix::Payoffs& payoffs = game_->model.payoffs[player_in(seat)];
  return {.lower = bimatrix::nearest(payoffs.least()), .upper = bimatrix::nearest(payoffs.most())};
}

/// It is sent before every game, so a large matrix is left for the bot to read from the file.
nlohmann::json options_of(const MatrixGame& game) {
  constexpr std::size_t kMostSent = 400;
  nlohmann::json options{{"file", game.path.string()},
                         {"rows", game.actions.first},
                         {"columns", game.actions.second},
                         {"payoffs", nullptr}};
  const auto& [first, second] = game.model.payoffs;
  for (std::size_t row = 0; first.size() <= kMostSent && row < first.actions(); ++row) {
    for (std::size_t column = 0; column < second.actions(); ++column) {
      options["payoffs"][row][column] = {bimatrix::nearest(first(row, column)),
                                         bimatrix::nearest(second(column, row))};
    }
  }
  return options;
}

std::string ArenaGame::options_json() const {
  return one_line(options_of(*game_));
}

std::vector<Strategy> ArenaGame::equilibrium_strategies() const {
  return {equilibrium().strategies.first, equilibrium().strategies.second};
}

ArenaGame::Outcome ArenaGame::outcome_of(Both<std::size_t> actions) const {
  const auto [row, column] = actions;
  if (!outcomes_.empty()) return outcomes_[row * game_->actions.second.size() + column];
  const mpq_class first = game_->model.payoffs.first(row, column);
  const mpq_class second = game_->model.payoffs.second(column, row);
  const auto result = [](const mpq_class& own, const mpq_class& theirs) {
    return own == theirs ? Result::Draw : own > theirs ? Result::Win : Result::Loss;
  };
  return {{bimatrix::nearest(first), bimatrix::nearest(second)},
          {result(first, second), result(second, first)}};
}

Bracket ArenaGame::security_level(Player seat) const {
  return game_->model.constant_sum ? equilibrium().payoffs[seat]
                                   : matrix_game::security_level(*game_, seat, settings_);
}

Exploitation ArenaGame::exploit(std::span<const arena::Entrant> field, Player seat) const {
  return matrix_game::exploit(*game_, seat, average_mix(field, seat_of(seat)),
                              security_level(seat));
}

std::optional<arena::Exploitability> ArenaGame::quick_exploitability(const arena::Entrant& entrant,
                                                                     Player seat) const {
  const std::shared_ptr<const Mix> mix = mix_of(entrant);
  const bool is_quick = equilibrium_ || !outcomes_.empty();
  if (!mix || !mix->suits(seat_of(seat)) || !game_->model.constant_sum || !is_quick)
    return std::nullopt;
  return exploit({&entrant, 1}, seat).exploitability();
}

std::optional<arena::ExactChances> ArenaGame::exact_chances(const arena::Entrant& first,
                                                            const arena::Entrant& second) const {
  const Both<std::shared_ptr<const Mix>> mixes{mix_of(first), mix_of(second)};
  const auto is_known = [&](Player seat) {
    return mixes[seat] && mixes[seat]->suits(seat_of(seat));
  };
  if (outcomes_.empty() || !std::ranges::all_of(kPlayers, is_known)) return std::nullopt;

  const Profile profile{mixes.first->in_seat(0), mixes.second->in_seat(1)};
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
  const Both<mpq_class> means = game_->model.expected(profile);
  return arena::ExactChances{chance(Result::Win), chance(Result::Draw), chance(Result::Loss),
                             bimatrix::nearest(means.first), bimatrix::nearest(means.second)};
}

}  // namespace standoff::matrix_game
