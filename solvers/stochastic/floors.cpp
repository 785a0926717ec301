#include "solvers/stochastic/floors.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include "solvers/markov/sparse_chain.hpp"
#include "solvers/stochastic/components.hpp"

namespace standoff::stochastic {
namespace {

/// A few times the share of a `Precise` that its last bit stands for.
constexpr double kLastBits = 0x1p-100;

double worst_case(const Game& game, Player player) {
  const double worst = game.payoff_range().seen_by(player).lower;
  const double discount = game.terms().discount;
  if (std::isfinite(worst) || discount == 1) return worst;
  return -2 * game.payoff_scale() / (1 - discount);
}

/// Calls `visit(weight, outcome)` for all that can follow when `reply` meets the player's strategy.
template <class Visit>
void for_each_result(const Game& game, StateId state, Player player,
                     std::span<const double> strategy, std::size_t reply, Visit visit) {
  const Stage stage = game.stage(state);
  for (std::size_t action = 0; action < strategy.size(); ++action) {
    if (strategy[action] == 0) continue;
    game.for_each_outcome(stage.at(player, action, reply), [&](const Outcome& outcome) {
      visit(strategy[action] * outcome.chance, outcome);
    });
  }
}

}  // namespace

/// Finds the opponent's best response by policy iteration (Howard, 1960). The opponent collects a
/// small toll on each turn, so that the resulting floors gain strictly, as the certificate asks.
///
/// It could collect for ever in an end component that pays nothing. So each of those becomes one
/// node, with one floor, in which the opponent may also stay for good (de Alfaro, 1997).
///
/// While it lives, the floors of its members are trial values.
class Floors::Response {
 public:
  Response(Floors& owner, std::vector<StateId> members, const Proposal& proposal,
           const Monitor& monitor)
      : owner_(owner),
        game_(owner.game_),
        floors_(owner.floors_.states),
        node_of_(owner.nodes_),
        members_(std::move(members)),
        proposal_(proposal),
        monitor_(monitor) {
    for (StateId place = 0; const StateId state : members_) {
      node_of_[state] = place++;
      old_floors_.push_back(floors_[state]);
    }
  }
  Response(const Response&) = delete;
  Response& operator=(const Response&) = delete;
  ~Response() {
    for (std::size_t place = 0; place < members_.size(); ++place) {
      const StateId state = members_[place];
      node_of_[state] = kEnd;
      floors_[state] =
          is_proven_ ? std::max(floors_[state], old_floors_[place]) : old_floors_[place];
    }
  }

  /// Raises the floors if it can. Returns any members without which it might.
  std::vector<StateId> solve() {
    constexpr int kMostSteps = 200;
    constexpr int kMostRefinements = 12;
    form_nodes();
    guess_floors();
    // With a discount the guess itself may do, since lowering all floors alike adds a surplus.
    const bool guess_may_do = game_.terms().discount < 1;
    for (int step = 0, refinements = 0; step < kMostSteps && refinements < kMostRefinements;
         ++step) {
      const bool has_changed = choose_replies(step == 0);
      is_proven_ = failing_.empty() && (step > 0 || guess_may_do);
      if (is_proven_ || is_hopeless_) break;
      if (has_changed) build_chain();
      refinements = has_changed ? 0 : refinements + 1;
      evaluate();
      if (std::ranges::any_of(members_, [&](StateId state) { return loses_too_much(state); }))
        return {};
    }
    for (std::size_t place = 0; is_proven_ && place < members_.size(); ++place) {
      const StateId state = members_[place];
      if (floors_[state] > old_floors_[place])
        owner_.adopt(state, floors_[state], proposal_.strategy(state));
    }
    return failing_;
  }

 private:
  /// The opponent's choice in a node. Without a state, it is to stay there for ever.
  struct Choice {
    StateId state = kEnd;
    std::uint32_t reply = 0;
    bool operator==(const Choice&) const = default;
  };
  struct Option {
    Choice choice;
    /// What it gains after the toll, and the same for each time that it leaves the node.
    double gain = 0;
    double rate = kInfinity;
  };
  struct Node {
    Option chosen;
    Option rival;
    bool can_stay = false;
  };

  [[nodiscard]] std::size_t replies_in(StateId state) const {
    return game_.stage(state).actions(other(owner_.player_));
  }
  [[nodiscard]] StateId node_after(const Outcome& outcome) const {
    return is_state(outcome.next) ? node_of_[outcome.next] : kEnd;
  }
  template <class Visit>
  void follow(Choice choice, std::span<const double> strategy, Visit visit) const {
    for_each_result(game_, choice.state, owner_.player_, strategy, choice.reply, visit);
  }

  [[nodiscard]] Precise estimate(StateId state) const {
    return sign_of(owner_.player_) * proposal_.estimates.states[state];
  }
  [[nodiscard]] bool loses_too_much(StateId state) const {
    return estimate(state) - floors_[state] > proposal_.most_loss;
  }

  void form_nodes() {
    nodes_.resize(members_.size());
    if (game_.terms().discount < 1) return;
    EndComponents idling(static_cast<StateId>(members_.size()));
    std::vector<StateId> targets;
    for (const StateId state : members_) {
      const std::span<const double> strategy = proposal_.strategy(state);
      for (std::uint32_t reply = 0; reply < replies_in(state); ++reply) {
        targets.clear();
        follow({state, reply}, strategy, [&](double, const Outcome& outcome) {
          targets.push_back(outcome.reward == 0 ? node_after(outcome) : kEnd);
        });
        if (std::ranges::all_of(targets, is_state)) idling.add_move(node_of_[state], targets);
      }
    }
    const std::vector<StateId> component = idling.find(monitor_);
    nodes_.resize(std::ranges::max(component) + std::size_t{1});
    for (StateId place = 0; place < members_.size(); ++place) {
      node_of_[members_[place]] = component[place];
      nodes_[component[place]].can_stay = idling.contains(place);
    }
  }

  void guess_floors() {
    const double discount = game_.terms().discount;
    std::vector<Precise> guesses(nodes_.size());
    for (const StateId state : members_) {
      Precise& guess = guesses[node_of_[state]];
      guess = estimate(state);
      if (discount < 1) guess += -proposal_.toll / (1 - discount);
    }
    for (const StateId state : members_) floors_[state] = guesses[node_of_[state]];
  }

  /// Notes where the certificate fails, and lets the opponent switch to the replies that make it
  /// fail. At first it takes its best reply everywhere. Returns whether any choice has changed.
  bool choose_replies(bool is_first) {
    constexpr std::size_t kStatesPerCheck = 4096;
    failing_.clear();
    for (Node& node : nodes_) node.rival = {};
    for (std::size_t place = 0; const StateId state : members_) {
      if (place++ % kStatesPerCheck == 0) monitor_.check_in();
      if (!weigh_replies(state, is_first)) failing_.push_back(state);
    }
    bool has_changed = is_first;
    for (Node& node : nodes_) {
      if (!is_first && node.rival.rate >= node.chosen.rate) continue;
      node.chosen = node.rival;
      has_changed = true;
    }
    return has_changed;
  }

  /// Returns whether the state's floor holds against all of them.
  bool weigh_replies(StateId state, bool is_first) {
    Node& node = nodes_[node_of_[state]];
    bool holds = true;
    const auto weigh = [&](const Option& option, bool is_covered) {
      holds = holds && is_covered;
      if (option.choice == node.chosen.choice) node.chosen = option;
      if ((is_first || !is_covered) && option.rate <= node.rival.rate) node.rival = option;
    };
    if (node.can_stay) {
      const double gain = Precise{owner_.stalemate_} - floors_[state];
      weigh({.choice = {}, .gain = gain, .rate = gain}, gain >= 0);
    }
    const std::span<const double> strategy = proposal_.strategy(state);
    for (Choice choice{state, 0}; choice.reply < replies_in(state); ++choice.reply) {
      const Surplus surplus = owner_.surplus(state, floors_[state], strategy, choice.reply);
      double leaving = 0;
      follow(choice, strategy, [&](double weight, const Outcome& outcome) {
        const bool returns = node_after(outcome) == node_of_[state];
        leaving += returns ? weight * (1 - game_.terms().discount) : weight;
      });
      if (leaving == 0 && surplus.is_exactly_zero && node.can_stay) continue;
      if (!std::isfinite(surplus.mean)) is_hopeless_ = true;
      const double gain = surplus.mean - 2 * surplus.margin - proposal_.toll * leaving;
      weigh({.choice = choice,
             .gain = gain,
             .rate = gain / std::max(leaving, std::numeric_limits<double>::min())},
            surplus.mean > surplus.margin && std::isfinite(surplus.mean));
    }
    return holds;
  }

  void build_chain() {
    const double discount = game_.terms().discount;
    chain_.reset(nodes_.size());
    for (const Node& node : nodes_) {
      const Choice choice = node.chosen.choice;
      double stop = choice.state == kEnd ? 1 : 0;
      if (choice.state != kEnd) {
        follow(choice, proposal_.strategy(choice.state),
               [&](double weight, const Outcome& outcome) {
                 const StateId next = node_after(outcome);
                 if (next != kEnd) chain_.add(next, weight * discount);
                 stop += next != kEnd ? weight * (1 - discount) : weight;
               });
      }
      chain_.end_row(stop);
    }
  }

  void evaluate() {
    std::vector<double> gains(nodes_.size());
    std::ranges::transform(nodes_, gains.begin(),
                           [](const Node& node) { return node.chosen.gain; });
    const std::vector<double> changes = chain_.totals(gains, proposal_.toll / 16, monitor_);
    for (const StateId state : members_) {
      floors_[state] += changes[node_of_[state]];
      if (nodes_[node_of_[state]].chosen.choice.state == kEnd) floors_[state] = {owner_.stalemate_};
    }
  }

  Floors& owner_;
  const Game& game_;
  std::vector<Precise>& floors_;
  std::vector<StateId>& node_of_;
  std::vector<StateId> members_;
  const Proposal& proposal_;
  const Monitor& monitor_;
  std::vector<Precise> old_floors_;
  std::vector<Node> nodes_;
  markov::SparseChain chain_;
  std::vector<StateId> failing_;
  /// Whether a member leads to a state without a floor.
  bool is_hopeless_ = false;
  bool is_proven_ = false;
};

Floors::Floors(const Game& game, Player player, Profile& profile)
    : game_(game),
      player_(player),
      profile_(profile),
      stalemate_(sign_of(player) * game.terms().unfinished),
      worst_(worst_case(game, player)),
      floors_{.player = player,
              .states = std::vector<Precise>(game.state_count(), {worst_}),
              .beyond = game.terms().beyond.seen_by(player).lower},
      nodes_(game.state_count(), kEnd) {}

void Floors::offer(StateId state, std::span<const double> strategy, double estimate) {
  const bool must_gain = game_.terms().discount == 1 && estimate > stalemate_;
  double least = kInfinity;
  for (std::size_t reply = 0; reply < game_.stage(state).actions(other(player_)); ++reply) {
    const Surplus found = surplus(state, {estimate}, strategy, reply);
    const double sure = found.is_exactly_zero && !must_gain ? 0 : found.mean - 2 * found.margin;
    least = std::min(least, std::isfinite(sure) ? sure : -kInfinity);
  }
  Precise floor{worst_};
  if (std::isfinite(least)) floor = std::max(floor, Precise{estimate} += least);
  if (floor >= floors_.states[state]) adopt(state, floor, strategy);
}

void Floors::offer(std::span<const StateId> states, const Proposal& proposal,
                   const Monitor& monitor) {
  constexpr int kMostTries = 4;
  std::vector<StateId> members;
  for (const StateId state : states) {
    const Precise floor = floors_.states[state];
    if (floor == Precise{worst_}) adopt(state, floor, proposal.strategy(state));
    if (sign_of(player_) * proposal.estimates.states[state] - floor > proposal.near_enough)
      members.push_back(state);
  }
  std::ranges::sort(members);
  for (int tries = 0; tries < kMostTries && !members.empty(); ++tries) {
    const std::vector<StateId> failing = Response(*this, members, proposal, monitor).solve();
    if (failing.empty()) return;
    std::erase_if(members,
                  [&](StateId state) { return std::ranges::binary_search(failing, state); });
  }
}

Floors::Surplus Floors::surplus(StateId state, Precise here, std::span<const double> strategy,
                                std::size_t reply) const {
  Gain gain;
  double terms = 0;
  double moving = 0;
  bool is_level = true;
  for_each_result(game_, state, player_, strategy, reply,
                  [&](double weight, const Outcome& outcome) {
                    Gain term;
                    floors_.add_gain(term, 1, outcome, here, game_.terms().discount);
                    gain = {gain.mean + weight * term.mean, gain.size + weight * term.size};
                    is_level = is_level && term.size == 0;
                    if (outcome.next != state) moving += weight;
                    ++terms;
                  });
  // The last term covers products that underflow.
  return {.mean = gain.mean,
          .margin = (terms + 8) * kRoundoff * gain.size + kLastBits * moving * std::abs(here.high) +
                    std::numeric_limits<double>::min(),
          .is_exactly_zero = is_level};
}

void Floors::adopt(StateId state, Precise floor, std::span<const double> strategy) {
  floors_.states[state] = floor;
  std::ranges::copy(strategy, profile_.strategy(state, player_).begin());
}

}  // namespace standoff::stochastic
