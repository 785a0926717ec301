#include "games/tabular/solve.hpp"

#include <algorithm>
#include <iterator>
#include <numeric>
#include <utility>

#include "games/common/input_error.hpp"
#include "games/common/resources.hpp"
#include "games/tabular/equilibrium.hpp"
#include "solvers/stochastic/reachability.hpp"
#include "solvers/stochastic/settings.hpp"

namespace standoff::tabular {
namespace {

using stochastic::SolvedTurn;

/// The largest coordinate in the corner of the table.
constexpr int kCorner = 4;
constexpr StateId kFirstStates = 16;

/// The states with no coordinate above `most`, in order of coordinates.
std::vector<StateId> states_up_to(const TabularGame& game, Player seat, std::optional<int> most) {
  std::vector<std::pair<Coordinates, StateId>> found;
  for (StateId state = 0; state < game.model().state_count(); ++state) {
    Coordinates coordinates = game.coordinates(state, seat);
    if (!most || largest(coordinates) <= *most) {
      found.emplace_back(std::move(coordinates), state);
    }
  }
  std::ranges::sort(found);
  std::vector<StateId> states;
  states.reserve(found.size());
  for (const auto& entry : found) states.push_back(entry.second);
  return states;
}

/// Of a grid, the smallest coordinates; otherwise the states nearest the start, which come first.
std::vector<StateId> corner_of(const TabularGame& game, const SolveRequest& request) {
  if (game.legend().is_grid()) {
    return states_up_to(game, request.seat, std::min(kCorner, request.up_to.value_or(kCorner)));
  }
  std::vector<StateId> states(std::min(kFirstStates, game.model().state_count()));
  std::iota(states.begin(), states.end(), 0);
  return states;
}

class Collector {
 public:
  explicit Collector(Solution& solution)
      : solution_(solution),
        game_(*solution.game),
        request_(solution.request),
        corner_(corner_of(game_, request_)),
        focus_(game_.model().terms().start) {
    if (request_.keep_table || request_.up_to) {
      reported_ = states_up_to(game_, request_.seat, request_.up_to);
    }
    if (request_.focus) locate_focus(*request_.focus);
    if (request_.keep_map) begin_atlas();
  }

  /// Empty if all states are reported and no table is kept.
  [[nodiscard]] std::span<const StateId> reported() const { return reported_; }

  /// Takes the turns from last to first.
  void take(const SolvedTurn& turn) {
    if (turn.turn() == focus_turn_) take_focus(turn);
    if (solution_.map) solution_.map->take(turn);
    if (turn.turn() == 0) {
      solution_.start = turn.bounds(game_.model().terms().start).seen_by(request_.seat);
    }
    StrategyTable::Layer corner = layer_of(turn, corner_);
    if (corner.size() >= solution_.corner.rows()) {
      solution_.corner = {};
      solution_.corner.prepend(std::move(corner));
    }
    for (const StateId state : request_.up_to ? reported() : std::span<const StateId>()) {
      if (!turn.can_occur(state)) continue;
      ++solution_.states;
      solution_.gap = std::max(solution_.gap, turn.bounds(state).width());
    }
    if (request_.keep_table) solution_.table.prepend(layer_of(turn, reported_));
  }

 private:
  void locate_focus(const Position& position) {
    const std::string name = describe(position, game_.legend());
    const std::optional<int> turns = game_.model().terms().turns;
    if (position.turn && !turns) {
      throw InputError("--state {}: without a turn limit all turns are alike; leave out turn",
                       name);
    }
    if (turns && position.turn >= turns) {
      throw InputError("--state {}: turns run from 0 to {}", name, *turns - 1);
    }
    const std::optional<StateId> state = game_.find(position.coordinates, request_.seat);
    if (!state) {
      throw InputError("--state {} never occurs in {}; pick a state that play can reach", name,
                       game_.legend().spec);
    }
    focus_ = *state;
    if (!turns) return;
    const stochastic::Reachability reachability(game_.model());
    const int earliest = reachability.earliest_turn(focus_);
    focus_turn_ = position.turn.value_or(earliest);
    if (focus_turn_ >= *turns || !reachability.contains(focus_turn_, focus_)) {
      throw InputError("--state {} cannot occur; play first reaches this state on turn {}", name,
                       earliest);
    }
  }

  void begin_atlas() {
    SliceRequest wanted{.fields = request_.map_fields, .up_to = request_.up_to};
    if (request_.focus) wanted.through = focus_;
    solution_.map.emplace(game_, request_.seat, choose_slice(game_, request_.seat, wanted),
                          request_.focus ? std::optional(focus_turn_) : std::nullopt);
  }

  void take_focus(const SolvedTurn& turn) {
    const Player seat = request_.seat;
    SolvedPosition& focus = solution_.focus;
    static_cast<SolvedState&>(focus) = read_state(turn, focus_, seat);
    if (game_.model().terms().turns) focus.position.turn = turn.turn();
    focus.position.coordinates = game_.coordinates(focus_, seat);
    focus.bounds = turn.bounds(focus_).seen_by(seat);
  }

  [[nodiscard]] StrategyTable::Layer layer_of(const SolvedTurn& turn,
                                              std::span<const StateId> states) const {
    std::vector<StateId> occurring;
    std::ranges::copy_if(states, std::back_inserter(occurring),
                         [&](StateId state) { return turn.can_occur(state); });
    StrategyTable::Layer layer(turn.turn(), occurring.size(),
                               game_.legend(request_.seat).actions.size());
    std::vector<double> strategy;
    for (const StateId state : occurring) {
      turn.copy_strategy(state, request_.seat, strategy);
      if (!game_.legend().is_grid()) strategy = game_.by_legend(state, request_.seat, strategy);
      layer.add(state, sign_of(request_.seat) * turn.value(state), strategy);
    }
    return layer;
  }

  Solution& solution_;
  const TabularGame& game_;
  const SolveRequest& request_;
  std::vector<StateId> corner_;
  std::vector<StateId> reported_;
  StateId focus_;
  int focus_turn_ = 0;
};

void require_room_for_table(const TabularGame& game) {
  const stochastic::Game& model = game.model();
  const auto rows = static_cast<double>(
      model.terms().turns ? stochastic::Reachability(model).count() : model.state_count());
  const auto actions = static_cast<double>(game.legend().actions.size());
  require_memory("the table of " + game.legend().spec,
                 StrategyTable::bytes_for(rows, model.terms().turns.value_or(1), actions),
                 "lower the turns or the number of states");
}

}  // namespace

Solution solve(std::shared_ptr<const TabularGame> game, const SolveRequest& request) {
  Solution solution;
  solution.game = std::move(game);
  solution.request = request;
  if (request.keep_table && !solution.game->legend().is_grid())
    require_room_for_table(*solution.game);
  Collector collector(solution);
  const auto result = solve_turns(solution.game->model(), request.settings, collector.reported(),
                                  [&](const SolvedTurn& turn) { collector.take(turn); });
  solution.rungs = result.rungs;
  solution.tolerance = tolerance_for(solution.game->model(), request.settings, result);
  if (!request.up_to)
    std::tie(solution.states, solution.gap) = std::pair(result.states, result.gap);
  return solution;
}

}  // namespace standoff::tabular
