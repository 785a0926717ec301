#include "games/lua/arena_game.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

#include "games/common/input_error.hpp"
#include "games/common/json.hpp"
#include "games/lua/overtime.hpp"
#include "games/tables/mix.hpp"
#include "games/tabular/lookahead.hpp"

namespace standoff::lua {
namespace {

arena::GameFacts facts_of(const Model& game, std::string version, Bounds range) {
  // A sequential test needs a range that is the same from both seats.
  const double reach = std::max({-range.lower, range.upper, game.model().payoff_scale()});
  return {.spec = game.legend().spec,
          .title = game.legend().title,
          .rotates_seats = false,
          .payoff_range = {-reach, reach},
          .baselines = {"nash", "uniform"},
          .entrants = {"nash", "champion", "uniform"},
          .version = std::move(version)};
}

class ModelEpisode final : public arena::Episode {
 public:
  ModelEpisode(const stochastic::Game& game, std::span<const arena::Seat> seats)
      : game_(game), state_(game.terms().start) {
    if (!game.terms().turns && !seats.empty())
      overtime_.emplace(game, std::array{static_cast<const arena::Bot*>(seats[0].agent),
                                         static_cast<const arena::Bot*>(seats[1].agent)});
  }

  [[nodiscard]] bool is_over() const override {
    return state_ == stochastic::kEnd || turn_ == game_.terms().turns ||
           weight_ <= tabular::kLeastWeight;
  }

  [[nodiscard]] arena::View view(std::size_t seat) const override {
    return {.seat = seat,
            .turn = turn_,
            .state = state_,
            .actions = game_.stage(state_).actions(player_in(seat))};
  }

  void apply(arena::Actions actions, arena::Chance& chance) override {
    if (overtime_) overtime_->watch(turn_, state_, actions[0], actions[1]);
    const stochastic::Transition cell = game_.stage(state_).at(actions[0], actions[1]);
    chances_.clear();
    game_.for_each_outcome(
        cell, [&](const stochastic::Outcome& outcome) { chances_.push_back(outcome.chance); });
    const stochastic::Outcome outcome = outcome_of(game_, cell, chance.draw(chances_));
    total_ += weight_ * outcome.reward;
    size_ += std::abs(weight_ * outcome.reward);
    weight_ *= game_.terms().discount;
    state_ = outcome.next;
    ++turn_;
    if (is_over() || !overtime_ || !overtime_->is_due(turn_)) return;
    if (const std::optional<double> rest = overtime_->settle(turn_, state_, total_, chance)) {
      total_ += weight_ * *rest;
      state_ = stochastic::kEnd;
    }
  }

  [[nodiscard]] arena::GameResult result() const override {
    // Rewards such as 0.1, 0.2 and -0.3 make a draw, though their sum in doubles is not 0.
    const double total = std::abs(total_) <= 2.0 * turn_ * kRoundoff * size_ ? 0 : total_;
    return arena::result_by_payoffs(std::array{total, -total});
  }

 private:
  const stochastic::Game& game_;
  std::optional<Overtime> overtime_;
  StateId state_;
  int turn_ = 0;
  double weight_ = 1;
  double total_ = 0;
  /// The sum of the sizes of the rewards.
  double size_ = 0;
  std::vector<double> chances_;
};

}  // namespace

arena::Policy uniform_play(const stochastic::Game& game, Player seat) {
  return {.mix =
              [&game, seat](const arena::Moment& at, std::vector<double>& mix) {
                const std::size_t actions = game.stage(at.state).actions(seat);
                mix.assign(actions, 1 / static_cast<double>(actions));
              },
          .basis = arena::Basis::State};
}

ArenaGame::ArenaGame(const std::shared_ptr<const Model>& model, std::string version,
                     arena::Host host)
    : ArenaGame(model, tabular::likely_total_range(model->model()), std::move(version),
                std::move(host)) {}

ArenaGame::ArenaGame(std::shared_ptr<const Model> model, Bounds totals, std::string version,
                     arena::Host host)
    : Game(facts_of(*model, std::move(version), totals), std::move(host)),
      model_(std::move(model)),
      totals_(totals) {}

std::unique_ptr<arena::Episode> ArenaGame::start(std::span<const arena::Seat> seats) const {
  return std::make_unique<ModelEpisode>(model_->model(), seats);
}

std::string ArenaGame::action_name(const arena::View& view, std::size_t action) const {
  return model_->action(view.state, player_in(view.seat), action).name;
}

std::string ArenaGame::action_symbol(const arena::View& view, std::size_t action) const {
  return tables::text_of(model_->action(view.state, player_in(view.seat), action).symbol);
}

std::string ArenaGame::options_json() const {
  const stochastic::Terms& terms = model_->model().terms();
  return one_line({{"turns", terms.turns ? nlohmann::json(*terms.turns) : nlohmann::json()},
                   {"discount", terms.discount}});
}

std::string ArenaGame::state_json(const arena::View& view) const {
  const tables::Legend& legend = model_->legend();
  const tables::Coordinates coordinates = model_->coordinates(view.state, player_in(view.seat));
  nlohmann::json fields = nlohmann::json::object();
  for (std::size_t field = 0; field < coordinates.size(); ++field) {
    std::visit([&](const auto& value) { fields[legend.fields[field]] = value; },
               legend.value_of(field, coordinates[field]));
  }
  return one_line(fields);
}

std::vector<std::pair<std::string, ArenaGame::AgentMaker>> ArenaGame::own_agents() const {
  const stochastic::Game& game = model_->model();
  const auto nash = [this, &game] {
    return arena::enter_policies(
        {play_of(solved(), game, Player::First), play_of(solved(), game, Player::Second)});
  };
  const auto uniform = [&game] {
    return arena::enter_policies(
        {uniform_play(game, Player::First), uniform_play(game, Player::Second)});
  };
  return {{"nash", nash}, {"uniform", uniform}, {"champion", [this] { return enter_champion(); }}};
}

arena::Entrant ArenaGame::enter_mix(std::string_view list) const {
  return arena::enter_by_seat(2, [&](std::size_t place) {
    const Player seat = player_in(place);
    const auto mix_at = [this, seat, chances = tables::read_mix(list, model_->legend(seat), seat)](
                            const arena::Moment& at, std::vector<double>& mix) {
      mix = model_->by_state(at.state, seat, chances);
      tables::rescale_open_actions(mix);
    };
    return arena::Policy{.mix = mix_at, .basis = arena::Basis::State};
  });
}

arena::Entrant ArenaGame::enter_file(const arena::AgentSpec& spec) const {
  return enter_table(spec, host().reader, *this);
}

arena::Entrant ArenaGame::enter_policy(const arena::AgentSpec& spec) const {
  const stochastic::Game& game = model_->model();
  arena::Questions questions{
      .at =
          [this, &game](std::size_t seat, const arena::Moment& at) {
            return question_at(
                {seat, at.turn, at.state, game.stage(at.state).actions(player_in(seat))});
          },
      .names_turn = true};
  if (!game.terms().turns) questions.endless_start = game.terms().start;
  return enter_policy_program(spec, host(), std::move(questions));
}

const tabular::Equilibrium& ArenaGame::solved() const {
  std::call_once(solving_, [&] {
    equilibrium_ = std::make_unique<tabular::StoredEquilibrium>(
        *model_,
        stochastic::Settings{.tolerance = 1e-10 * std::min(model_->model().payoff_scale(),
                                                           10 * model_->model().payoff_magnitude()),
                             .threads = host().threads,
                             .monitor = host().monitor.part(0, 0)});
  });
  return *equilibrium_;
}

std::optional<arena::Exploitability> ArenaGame::quick_exploitability(const arena::Entrant& entrant,
                                                                     Player seat) const {
  // It needs the game solved, which without a turn limit costs about as much as so many turns.
  constexpr int kUsualTurns = 100;
  constexpr double kQuickWork = 5e7;
  const stochastic::Game& game = model_->model();
  double cells = 0;
  for (StateId state = 0; state < game.state_count(); ++state) {
    cells += static_cast<double>(game.stage(state).transitions().size());
  }
  if (cells * game.terms().turns.value_or(kUsualTurns) > kQuickWork) return std::nullopt;
  return TabularArena::quick_exploitability(entrant, seat);
}

}  // namespace standoff::lua
