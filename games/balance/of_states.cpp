// Every state is a matrix game, once the values of the states that follow it are known.
#include <algorithm>
#include <atomic>
#include <cmath>
#include <tuple>
#include <utility>

#include "games/balance/spare.hpp"
#include "games/balance/uses.hpp"
#include "games/tabular/lookahead.hpp"
#include "solvers/matrix/roles.hpp"
#include "solvers/parallel.hpp"

namespace standoff::balance {
namespace {

/// A state on a turn.
using Place = std::pair<int, stochastic::StateId>;

/// An action's best showing in the states that were looked at.
struct BestShowing {
  double min_share = 0;
  double max_share = 0;
  /// The least shortfall, and where it is. The earliest place wins a tie.
  std::pair<double, Place> nearest{kInfinity, {}};

  void merge(const BestShowing& more) {
    min_share = std::max(min_share, more.min_share);
    max_share = std::max(max_share, more.max_share);
    nearest = std::min(nearest, more.nearest);
  }
};
using Showings = Both<std::vector<BestShowing>>;

class StateSurvey {
 public:
  StateSurvey(const tabular::TabularGame& game, const stochastic::Settings& settings)
      : game_(game),
        model_(game.model()),
        settings_(settings),
        equilibrium_(game, for_solving(settings)),
        turns_(model_.terms().turns.value_or(1)) {}

  Balance balance() {
    Balance balance{.kind = Balance::Kind::States,
                    .spec = game_.legend().spec,
                    .title = game_.legend().title,
                    .value = equilibrium_.start(),
                    .reached_tolerance = equilibrium_.reached_tolerance(),
                    .magnitude = model_.payoff_magnitude()};
    const Showings showings = survey();
    stochastic::Settings idle = settings_;
    idle.monitor = settings_.monitor.part(0, 0);
    const Both<tabular::Policy> found{play_of(equilibrium_, model_, Player::First),
                                      play_of(equilibrium_, model_, Player::Second)};
    Both<tabular::Policy> lean = found;
    const Both<std::vector<double>> first_uses = count_uses(game_, found, idle.monitor);
    for (const Player seat : kPlayers) {
      std::vector<Action>& actions = balance.actions[seat];
      for (const BestShowing& showing : showings[seat])
        actions.push_back(action_of(seat, actions.size(), showing));
      add_uses(actions, first_uses[seat]);
      add_dominators(seat, actions);
      lean[seat] = leave_out_spare_actions(game_, equilibrium_, seat, idle, actions);
    }
    const Both<std::vector<double>> uses = count_uses(game_, lean, idle.monitor);
    for (const Player seat : kPlayers) {
      std::vector<Action>& actions = balance.actions[seat];
      add_uses(actions, uses[seat]);
      if (std::ranges::any_of(
              actions, [](const Action& action) { return action.verdict() == Verdict::Spare; }))
        take_lean_shares(seat, lean[seat], idle.monitor, actions);
      for (Action& action : actions) settle(action);
      // The rules may offer an action only after the last turn.
      std::erase_if(actions, [](const Action& action) { return std::isinf(action.shortfall); });
    }
    return balance;
  }

 private:
  static constexpr double kSolvingShare = 0.3;

  static stochastic::Settings for_solving(stochastic::Settings settings) {
    settings.monitor = settings.monitor.part(0, kSolvingShare);
    return settings;
  }

  /// Finds the shares of the actions that are not spare again, in the game that has only those.
  void take_lean_shares(Player seat, const tabular::Policy& play, const Monitor& monitor,
                        std::vector<Action>& actions) const {
    for (Action& action : actions) {
      if (action.is_spare != true) action.max_share = 0;
    }
    matrix::RoleFinder finder(monitor);
    matrix::Matrix lean;
    std::vector<double> mix;
    for_each_place(0, place_count(), [&](Place place, const matrix::Matrix& payoffs) {
      const auto action_at = [&](std::size_t index) -> Action& {
        return actions[game_.legend_index(place.second, seat, index)];
      };
      play.mix({place.first, place.second}, mix);
      std::vector<std::size_t> kept;
      for (std::size_t index = 0; index < mix.size(); ++index) {
        if (action_at(index).is_spare == true) continue;
        mix[kept.size()] = mix[index];
        kept.push_back(index);
      }
      mix.resize(kept.size());
      // Only a spare action leads to such a state.
      if (std::ranges::count(mix, 0.0) == std::ssize(mix)) return true;
      const std::span<const double> theirs =
          equilibrium_.strategy(place.first, place.second, other(seat));
      lean.reshape(kept.size(), theirs.size());
      for (std::size_t cell = 0; cell < lean.entries().size(); ++cell) {
        const std::size_t own = kept[cell / theirs.size()];
        const std::size_t reply = cell % theirs.size();
        lean(cell / theirs.size(), reply) =
            seat == Player::First ? payoffs(own, reply) : -payoffs(reply, own);
      }
      for (std::size_t row = 0;
           const matrix::Role& role : finder.find(lean, {mix, theirs}, tie_in(payoffs))[0]) {
        Action& action = action_at(kept[row++]);
        action.min_share = std::max(action.min_share.value_or(0), role.share.lower);
        action.max_share = std::max(action.max_share, role.share.upper);
      }
      return true;
    });
  }

  /// Where the game is decided, every action is optimal. So the shares are of the optimal
  /// strategies that leave out the spare actions.
  static void settle(Action& action) {
    if (action.is_spare == true) action.tied_share = std::exchange(action.max_share, 0);
    // Some games are won only by a move that is played ever so rarely.
    if (action.is_spare == false) std::tie(action.shortfall, action.nearest) = std::pair(0.0, "");
  }

  /// Payoffs this close cannot be told apart.
  [[nodiscard]] double tie_in(const matrix::Matrix& payoffs) const {
    const auto [least, most] = std::ranges::minmax(payoffs.entries());
    const double size = std::max({-least, most, model_.payoff_magnitude()});
    // A wide gap is seldom the values' fault, and would make ties of all actions.
    const double error = std::min(equilibrium_.gap(), stochastic::kUsualGapShare * size);
    return std::max(error, 64 * kRoundoff * size);
  }

  void fill_payoffs(Place place, matrix::Matrix& payoffs) const {
    const stochastic::Stage stage = model_.stage(place.second);
    const int next_turn = model_.terms().turns ? place.first + 1 : 0;
    payoffs.reshape(stage.rows, stage.columns);
    std::ranges::transform(stage.transitions(), &payoffs(0, 0), [&](stochastic::Transition cell) {
      return tabular::worth(model_, Player::First, cell, [&](stochastic::StateId next) {
        return equilibrium_.value(next_turn, next);
      });
    });
  }

  /// Goes on for as long as `visit` returns true. `from` and `to` count turns times states.
  template <class Visit>
  void for_each_place(std::size_t from, std::size_t to, Visit visit) const {
    matrix::Matrix payoffs;
    for (std::size_t index = from; index < to; ++index) {
      const Place place(static_cast<int>(index / model_.state_count()),
                        static_cast<stochastic::StateId>(index % model_.state_count()));
      if (!equilibrium_.can_occur(place.first, place.second)) continue;
      if (index % kBlock == 0) settings_.monitor.check_in();
      fill_payoffs(place, payoffs);
      if (!visit(place, payoffs)) return;
    }
  }

  [[nodiscard]] std::size_t place_count() const {
    return static_cast<std::size_t>(turns_) * model_.state_count();
  }

  Showings survey() {
    ThreadPool pool(settings_.threads);
    Showings all;
    for (const Player seat : kPlayers) all[seat].resize(game_.legend(seat).actions.size());
    std::vector<Showings> by_thread(pool.size(), all);
    std::vector finders(pool.size(), matrix::RoleFinder(settings_.monitor.part(0, 0)));
    const std::size_t blocks = (place_count() + kBlock - 1) / kBlock;
    const Monitor monitor = settings_.monitor.part(kSolvingShare, 1);
    std::atomic<std::size_t> done = 0;
    pool.for_each(blocks, [&](std::size_t block, std::size_t thread) {
      for_each_place(block * kBlock, std::min(place_count(), (block + 1) * kBlock),
                     [&](Place place, const matrix::Matrix& payoffs) {
                       look_at(place, payoffs, finders[thread], by_thread[thread]);
                       return true;
                     });
      monitor.report(static_cast<double>(++done) / static_cast<double>(blocks));
    });
    for (const Showings& own : by_thread) {
      for (const Player seat : kPlayers) {
        for (std::size_t action = 0; action < own[seat].size(); ++action)
          all[seat][action].merge(own[seat][action]);
      }
    }
    if (have_equal_chances()) {
      for (std::size_t action = 0; action < all.first.size(); ++action) {
        const double share = std::max(all.first[action].min_share, all.second[action].min_share);
        all.first[action].min_share = all.second[action].min_share = share;
      }
    }
    return all;
  }

  /// Rounding may then hide from one seat a small difference that the other sees.
  [[nodiscard]] bool have_equal_chances() const {
    const stochastic::StateId start = model_.terms().start;
    return game_.legend().is_grid() && model_.is_symmetric() && model_.mirror(start) == start;
  }

  void look_at(Place place, const matrix::Matrix& payoffs, matrix::RoleFinder& finder,
               Showings& showings) const {
    const auto [turn, state] = place;
    const auto& roles = finder.find(payoffs,
                                    {equilibrium_.strategy(turn, state, Player::First),
                                     equilibrium_.strategy(turn, state, Player::Second)},
                                    tie_in(payoffs));
    for (const Player seat : kPlayers) {
      for (std::size_t action = 0; const auto& [share, shortfall] : roles[seat_of(seat)]) {
        showings[seat][game_.legend_index(state, seat, action++)].merge(
            {.min_share = share.lower, .max_share = share.upper, .nearest = {shortfall, place}});
      }
    }
  }

  [[nodiscard]] Action action_of(Player seat, std::size_t index, const BestShowing& showing) const {
    const tables::Legend& legend = game_.legend(seat);
    const auto& [shortfall, place] = showing.nearest;
    const tabular::Position position{
        .turn = model_.terms().turns ? std::optional(place.first) : std::nullopt,
        .coordinates = game_.coordinates(place.second, seat)};
    return {.name = legend.actions[index].name,
            .min_share = showing.min_share,
            .max_share = showing.max_share,
            .shortfall = shortfall,
            .nearest = shortfall > 0 ? describe(position, legend) : ""};
  }

  /// The actions that have never been worse than one, each with whether it has been better. It is
  /// unset until that one is first open.
  using Rivals = std::optional<std::vector<std::pair<std::size_t, bool>>>;

  /// `payoffs` has the seat's actions in its rows, which `open` gives by the legend.
  static void compare(const matrix::Matrix& payoffs, std::span<const std::size_t> open,
                      std::size_t row, double tie, Rivals& rivals) {
    if (!rivals) {
      rivals.emplace();
      for (const std::size_t rival : open) {
        if (rival != open[row]) rivals->emplace_back(rival, false);
      }
    }
    std::vector<std::pair<std::size_t, bool>> kept;
    for (const auto& [rival, was_better] : *rivals) {
      const auto place = static_cast<std::size_t>(std::ranges::find(open, rival) - open.begin());
      Bounds gains{place < open.size() ? 0 : -kInfinity, 0};
      for (std::size_t reply = 0; gains.lower >= -tie && reply < payoffs.columns(); ++reply) {
        const double gain = payoffs(place, reply) - payoffs(row, reply);
        gains = {std::min(gains.lower, gain), std::max(gains.upper, gain)};
      }
      if (gains.lower >= -tie) kept.emplace_back(rival, was_better || gains.upper > tie);
    }
    *rivals = std::move(kept);
  }

  /// An action dominates another if it is open wherever that one is, and never does worse.
  void add_dominators(Player seat, std::vector<Action>& actions) const {
    std::vector<Rivals> rivals(actions.size());
    std::size_t undecided = 0;
    for (std::size_t action = 0; action < actions.size(); ++action) {
      if (actions[action].min_share > 0) rivals[action].emplace();
      undecided += rivals[action] ? 0U : 1U;
    }
    matrix::Matrix swapped;
    std::vector<std::size_t> open;
    for_each_place(0, place_count(), [&](Place place, const matrix::Matrix& payoffs) {
      if (seat == Player::Second) swap_seats(payoffs, swapped);
      const matrix::Matrix& own = seat == Player::First ? payoffs : swapped;
      open.clear();
      while (open.size() < own.rows())
        open.push_back(game_.legend_index(place.second, seat, open.size()));
      const double tie = tie_in(payoffs);
      for (std::size_t row = 0; row < open.size(); ++row) {
        Rivals& left = rivals[open[row]];
        if (left && left->empty()) continue;
        compare(own, open, row, tie, left);
        if (left && left->empty()) --undecided;
      }
      return undecided > 0;
    });
    for (std::size_t action = 0; action < actions.size(); ++action)
      name_dominator(actions, action, rivals[action].value_or(Rivals::value_type()));
  }

  /// The most used one is the most helpful to name.
  static void name_dominator(std::vector<Action>& actions, std::size_t action,
                             Rivals::value_type rivals) {
    std::erase_if(rivals, [](const auto& rival) { return !rival.second; });
    const auto best = std::ranges::max_element(rivals, {}, [&](const auto& rival) {
      return actions[rival.first].share - actions[rival.first].shortfall;
    });
    if (best != rivals.end()) actions[action].dominated_by = {{actions[best->first].name, 1}};
  }

  static constexpr std::size_t kBlock = 64;

  const tabular::TabularGame& game_;
  const stochastic::Game& model_;
  const stochastic::Settings& settings_;
  tabular::StoredEquilibrium equilibrium_;
  int turns_;
};

}  // namespace

Balance of_states(const tabular::TabularGame& game, const stochastic::Settings& settings) {
  const std::string place = "a state of " + game.legend().spec;
  for (stochastic::StateId state = 0; state < game.model().state_count(); ++state) {
    const stochastic::Stage stage = game.model().stage(state);
    require_few_actions(place, stage.rows, stage.columns);
  }
  return StateSurvey(game, settings).balance();
}

}  // namespace standoff::balance
