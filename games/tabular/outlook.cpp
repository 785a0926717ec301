#include "games/tabular/outlook.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "solvers/markov/chain.hpp"

namespace standoff::tabular {
namespace {

/// The states that play can reach, as two chains: one collects the payments, and one stops at the
/// first of them and counts its sign.
class JointChain {
 public:
  JointChain(const stochastic::Game& game, const Policy& first, const Policy& second)
      : game_(game), first_(first), second_(second) {}

  std::optional<Outlook> solve(const std::map<StateId, double>& start,
                               std::uint64_t most_steps) && {
    for (const auto& [state, weight] : start) {
      const std::size_t node = node_of(state);
      payments_.front().next[node] = signs_.front().next[node] = weight;
    }
    for (std::size_t node = 1; node < states_.size(); ++node) {
      expand(node);
      if (leaves_model_ || steps_ > most_steps) return std::nullopt;
    }
    const auto paid = takings_until_stop(std::move(payments_), most_steps);
    const auto signs = paid ? takings_until_stop(std::move(signs_), most_steps) : std::nullopt;
    if (!paid || !signs) return std::nullopt;

    const double unfinished = game_.terms().unfinished;
    Outlook outlook{paid->gains + paid->endless * std::max(0.0, unfinished),
                    paid->losses + paid->endless * std::max(0.0, -unfinished)};
    const double work = std::min(static_cast<double>(most_steps), std::pow(states_.size(), 3));
    // Each removal of a state changes the others' chances by a few roundings, and that changes the
    // result by at most twice as much for each of them (O'Cinneide, "Entrywise perturbation theory
    // and error analysis for Markov chains", 1993).
    outlook.rounding =
        16 * kRoundoff * (work + static_cast<double>(steps_)) * (outlook.gains + outlook.losses);
    if (unfinished == 0 && (!pays_on_the_way_ || paid->gains == 0 || paid->losses == 0)) {
      outlook.chances = {signs->gains, std::max(0.0, 1 - signs->gains - signs->losses),
                         signs->losses, outlook.mean()};
    }
    return outlook;
  }

 private:
  std::size_t node_of(StateId state) {
    const auto [entry, is_new] = nodes_.try_emplace(state, states_.size());
    if (is_new) states_.push_back(state);
    return entry->second;
  }

  void expand(std::size_t node) {
    const StateId state = states_[node];
    first_.mix({0, state}, rows_);
    second_.mix({0, state}, columns_);
    payments_.emplace_back();
    signs_.emplace_back();
    const stochastic::Stage stage = game_.stage(state);
    for (std::size_t i = 0; i < stage.rows; ++i) {
      for (std::size_t j = 0; rows_[i] > 0 && j < stage.columns; ++j) {
        game_.for_each_outcome(stage.at(i, j), [&](const stochastic::Outcome& outcome) {
          add(outcome, rows_[i] * columns_[j] * outcome.chance);
        });
      }
    }
  }

  /// A discount is the same as a chance of stopping after each turn.
  void add(const stochastic::Outcome& outcome, double chance) {
    if (chance == 0) return;
    ++steps_;
    leaves_model_ |= outcome.next == stochastic::kBeyond;
    const bool goes_on = stochastic::is_state(outcome.next);
    const double discount = goes_on ? game_.terms().discount : 0;
    markov::Node& payment = payments_.back();
    (outcome.reward > 0 ? payment.takings.gains : payment.takings.losses) +=
        chance * std::abs(outcome.reward);
    payment.stop += chance * (1 - discount);
    if (goes_on) payment.next[node_of(outcome.next)] += chance * discount;

    markov::Node& sign = signs_.back();
    if (outcome.reward != 0)
      (outcome.reward > 0 ? sign.takings.gains : sign.takings.losses) += chance;
    (goes_on && outcome.reward == 0 ? sign.next[node_of(outcome.next)] : sign.stop) += chance;
    pays_on_the_way_ |= goes_on && outcome.reward != 0;
  }

  const stochastic::Game& game_;
  const Policy& first_;
  const Policy& second_;
  /// Node 0 is no state: it draws the start.
  std::vector<StateId> states_{stochastic::kEnd};
  std::unordered_map<StateId, std::size_t> nodes_;
  std::vector<markov::Node> payments_{markov::Node{}};
  std::vector<markov::Node> signs_{markov::Node{}};
  std::vector<double> rows_;
  std::vector<double> columns_;
  std::uint64_t steps_ = 0;
  bool leaves_model_ = false;
  bool pays_on_the_way_ = false;
};

}  // namespace

std::optional<Outlook> outlook_of(const stochastic::Game& game, const Policy& first,
                                  const Policy& second, const std::map<StateId, double>& start,
                                  std::uint64_t most_steps) {
  if (game.terms().turns || first.basis != Basis::State || second.basis != Basis::State)
    return std::nullopt;
  return JointChain(game, first, second).solve(start, most_steps);
}

}  // namespace standoff::tabular
