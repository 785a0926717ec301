#include "games/strategic/arena_game.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "games/common/json.hpp"
#include "games/matrix/mix.hpp"

namespace standoff::strategic {
namespace {

using matrix_game::Mix;

Bounds range_of(const normal_form::Game& model, std::size_t seat) {
  const auto [least, most] = std::ranges::minmax_element(model.payoffs(seat));
  return {bimatrix::nearest(*least), bimatrix::nearest(*most)};
}

arena::GameFacts facts_of(const StrategicGame& game) {
  const std::size_t seats = game.model.players();
  if (seats > arena::kMostSeats) {
    throw InputError("{} has {} players, but agents can fill at most {} seats; use 'solve'",
                     game.spec, seats, arena::kMostSeats);
  }
  Bounds range{kInfinity, -kInfinity};
  for (std::size_t seat = 0; seat < seats; ++seat) {
    const Bounds own = range_of(game.model, seat);
    range = {std::min(range.lower, own.lower), std::max(range.upper, own.upper)};
  }
  const std::optional<mpq_class> sum = game.model.constant_sum();
  return {.spec = game.spec,
          .title = game.title,
          .seats = seats,
          .rotates_seats = false,
          .payoff_range = arena::with_some_width(range),
          .baselines = {"uniform", "nash"},
          .entrants = {"nash", "uniform"},
          .version = game.version,
          .is_zero_sum = sum == 0,
          .is_constant_sum = sum.has_value(),
          .read_as = game.read_as,
          .notes = game.notes};
}

class OneMove final : public arena::Episode {
 public:
  explicit OneMove(const ArenaGame& arena) : arena_(arena) {}

  [[nodiscard]] bool is_over() const override { return outcome_.has_value(); }
  [[nodiscard]] arena::View view(std::size_t seat) const override { return arena_.view_of(seat); }
  void apply(arena::Actions actions, arena::Chance& /*chance*/) override {
    outcome_ = arena_.game().model.outcome_of(actions);
  }
  [[nodiscard]] arena::GameResult result() const override {
    return arena::result_by_payoffs(arena_.payoffs(outcome_.value_or(0)));
  }

 private:
  const ArenaGame& arena_;
  std::optional<std::size_t> outcome_;
};

}  // namespace

ArenaGame::ArenaGame(std::shared_ptr<const StrategicGame> game, arena::Host host,
                     normal_form::Settings settings)
    : Game(facts_of(*game), std::move(host)),
      OneMoveGame(game->players, game->actions),
      game_(std::move(game)),
      settings_(std::move(settings)) {
  const normal_form::Game& model = game_->model;
  for (std::size_t outcome = 0; outcome < model.outcomes(); ++outcome) {
    for (std::size_t seat = 0; seat < model.players(); ++seat)
      payoffs_.push_back(bimatrix::nearest(model.payoffs(seat)[outcome]));
  }
  while (ranges_.size() < model.players()) ranges_.push_back(range_of(model, ranges_.size()));
}

std::unique_ptr<arena::Episode> ArenaGame::start(std::span<const arena::Seat> /*seats*/) const {
  return std::make_unique<OneMove>(*this);
}

std::string ArenaGame::options_json() const {
  return one_line({{"file", game_->path.string()}, {"actions", game_->actions}});
}

std::vector<matrix_game::Strategy> ArenaGame::equilibrium_strategies() const {
  return find_equilibrium(game_->model, settings_).strategies;
}

std::optional<arena::ExactChances> ArenaGame::exact_chances_among(
    const arena::Entrant& agent, std::size_t seat, const arena::Entrant& opponent) const {
  const normal_form::Game& model = game_->model;
  normal_form::Profile profile;
  std::vector<std::vector<double>> rounded;
  for (std::size_t own = 0; own < model.players(); ++own) {
    const std::shared_ptr<const Mix> mix = matrix_game::mix_of(own == seat ? agent : opponent);
    if (!mix || !mix->suits(own)) return std::nullopt;
    rounded.push_back(bimatrix::nearest(profile.emplace_back(mix->in_seat(own))));
  }
  arena::ExactChances chances{.mean = bimatrix::nearest(bimatrix::expectation(
                                  profile[seat], action_payoffs(model, profile, seat)))};
  for (std::size_t outcome = 0; outcome < model.outcomes(); ++outcome) {
    double chance = 1;
    for (std::size_t own = 0; own < model.players(); ++own)
      chance *= rounded[own][model.action_in(outcome, own)];
    const arena::Result result = arena::result_by_payoffs(payoffs(outcome)).results[seat];
    (result == arena::Result::Win    ? chances.win
     : result == arena::Result::Loss ? chances.loss
                                     : chances.draw) += chance;
  }
  return chances;
}

}  // namespace standoff::strategic
