#include <algorithm>
#include <cmath>

#include "games/balance/sampled_chart.hpp"
#include "games/common/input_error.hpp"
#include "solvers/bimatrix/minimax.hpp"
#include "solvers/bimatrix/optimal_set.hpp"
#include "solvers/parallel.hpp"
#include "solvers/ranking.hpp"

namespace standoff::balance {
namespace {

/// A seat that has the action gains the bonus, and so the other seat loses it.
void add_bonus(SampledChart& chart, const Setting& bonus, std::optional<int> sure_win) {
  const mpq_class amount = sure_win ? mpq_class(bonus.number * *sure_win / 100) : bonus.number;
  for (std::size_t row = 0; row < chart.payoffs.rows(); ++row) {
    for (std::size_t column = 0; column < chart.payoffs.columns(); ++column) {
      mpq_class& payoff = chart.payoffs(row, column);
      if (chart.actions.first[row] == bonus.option) payoff += amount;
      if (chart.actions.second[column] == bonus.option) payoff -= amount;
      if (sure_win) payoff = std::clamp<mpq_class>(payoff, 0, *sure_win);
    }
  }
}

void add_dominators(std::vector<Action>& actions, const bimatrix::Payoffs& payoffs,
                    const Context& context) {
  const matrix::Matrix normalised = payoffs.normalised();
  // An action in use is the most helpful one to name.
  std::vector<double> preference;
  for (const Action& action : actions) preference.push_back(action.share - action.shortfall);
  ThreadPool(context.threads).for_each(actions.size(), [&](std::size_t index, std::size_t) {
    if (actions[index].min_share > 0) return;
    context.monitor.check_in();
    const bimatrix::Strategy mix =
        find_dominator(payoffs, normalised, index, preference, context.monitor.part(0, 0))
            .value_or(bimatrix::Strategy());
    for (std::size_t rival = 0; rival < mix.size(); ++rival) {
      if (mix[rival] > 0)
        actions[index].dominated_by.emplace_back(actions[rival].name,
                                                 bimatrix::nearest(mix[rival]));
    }
    rank_by(actions[index].dominated_by, &std::pair<std::string, double>::second);
  });
}

void add_actions(const SampledChart& chart, const Context& context, Balance& balance) {
  using bimatrix::nearest;
  const auto game = bimatrix::Game::zero_sum(chart.payoffs);
  const Monitor monitor = context.monitor.part(0, 0);
  const bimatrix::Minimax solved =
      solve_minimax(game.payoffs.first, {.exact = true, .monitor = monitor});
  balance.value = {nearest(solved.lower), nearest(solved.lower)};
  const double range = nearest(game.payoffs.first.most() - game.payoffs.first.least());
  balance.magnitude = range > 0 ? std::pow(10, std::floor(std::log10(range))) : 1;

  const Both<std::vector<bimatrix::Role>> roles = find_roles(game, solved.strategies, monitor);
  for (const Player player : kPlayers) {
    std::vector<Action>& actions = balance.actions[player];
    if (chart.even && player == Player::Second) {
      actions = balance.actions.first;
      break;
    }
    const bimatrix::Strategy shares =
        most_entropy_strategy(game, solved.strategies, player, monitor);
    for (std::size_t index = 0; index < shares.size(); ++index) {
      const auto& [least, most, shortfall] = roles[player][index];
      actions.push_back({.name = chart.actions[player][index],
                         .share = nearest(std::clamp(shares[index], least, most)),
                         .min_share = nearest(least),
                         .max_share = nearest(most),
                         .shortfall = nearest(shortfall)});
    }
    add_dominators(actions, game.payoffs[player], context);
  }
}

}  // namespace

Balance of_matrix(const matrix_game::MatrixGame& game, const MatrixRequest& request) {
  const std::optional<mpq_class>& sum = game.model.constant_sum;
  if (!sum) {
    throw InputError(
        "{} is general-sum, but balance needs payoffs with a constant sum; try "
        "'solve --all'",
        game.spec);
  }
  require_few_actions(game.spec, game.actions.first.size(), game.actions.second.size());
  SampledChart chart = pool_chart(game, request.games_per_cell);
  const std::optional<int> sure_win = chart.sure_win;
  if (request.bonus) add_bonus(chart, *request.bonus, sure_win);
  const bool has_games = chart.games.rows() > 0;
  if (request.games_per_cell && !chart.results) {
    throw InputError(
        "--games-per-cell needs win rates, but {} has other payoffs; write them as "
        "percentages, such as 55%",
        game.spec);
  }
  if (has_games && !chart.results)
    chart.notes.emplace_back(
        "The counts of games are not used, since the payoffs are no win rates.");

  if (has_games && chart.results && !sure_win) {
    chart.notes.push_back(fmt::format("For resampling, each game is taken to pay either {} or {}.",
                                      chart.results->lower, chart.results->upper));
  }

  Balance balance{
      .spec = game.spec,
      .title = game.title,
      .read_as = game.read_as,
      .notes = game.notes,
      .players = game.players,
      .even = bimatrix::nearest(chart.even.value_or(mpq_class(sure_win ? *sure_win : *sum) / 2)),
      .payoffs = {chart.payoffs.rows(), chart.payoffs.columns()},
      .sure_win = sure_win,
      .bonus_for = request.bonus ? request.bonus->option : ""};
  balance.notes.insert(balance.notes.end(), chart.notes.begin(), chart.notes.end());
  std::ranges::transform(chart.payoffs.entries(), &balance.payoffs(0, 0),
                         [](const mpq_class& payoff) { return bimatrix::nearest(payoff); });
  try {
    add_actions(chart, request.context, balance);
  } catch (const bimatrix::TooLarge& error) {
    throw InputError("{} has {}, too many for balance; leave out copies of actions", game.spec,
                     error.what());
  }
  if (request.resamples && has_games && chart.results)
    resample(chart, *chart.results, request.context, balance);
  return balance;
}

}  // namespace standoff::balance
