#include "games/tabular/champion.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <unordered_map>

#include "games/tabular/lookahead.hpp"

namespace standoff::tabular {
namespace {

struct Habit {
  /// What a count keeps at each new observation.
  double retention;
  /// How many observations the model that it refines is worth.
  double prior;
};
// These and the rates below were tuned on matches of the duel; results vary little around them.
constexpr std::array<Habit, 6> kHabits{
    {{1, 0}, {1, 4}, {0.97, 2}, {0.7, 0.5}, {0.99, 2}, {0.99, 2}}};

/// How fast trust moves, overall and in one place. A new place starts from the overall trust.
constexpr double kTrustRate = 0.003;
constexpr double kPlaceTrustRate = 0.02;
constexpr double kLeastTrust = 1e-3;

// Tuned on matches of the duel; results vary little around these values.

/// An action's weight grows by e^kGreed for each standard error of payoff that it promises.
constexpr double kGreed = 4;
/// The least weight of an action that promises more than the equilibrium.
constexpr double kDaring = 0.05;
/// What an edge one turn later is worth, so that it finishes games.
constexpr double kPatience = 0.99;
/// How fast a state's edge follows its latest estimate.
constexpr double kEdgeRate = 0.1;

class Champion final : public arena::Bot {
 public:
  Champion(const stochastic::Game& game, const Equilibrium& equilibrium)
      : game_(game), equilibrium_(equilibrium) {}

  void begin(std::size_t place, std::span<const int> /*ids*/,
             statistics::Random& /*random*/) override {
    const Player seat = player_in(place);
    // In a symmetric game, what it learns in one seat serves in the other.
    is_mirrored_ = seat == Player::Second && game_.is_symmetric();
    seat_ = is_mirrored_ ? Player::First : seat;
    last_moves_ = 0;
  }

  std::size_t act(const arena::View& view, statistics::Random& random) override {
    const int turn = view.turn;
    const StateId state = is_mirrored_ ? game_.mirror(view.state) : view.state;
    weigh_actions(turn, state,
                  forecaster_.predict({place_of(state), turn, last_moves_,
                                       equilibrium_.strategy(turn, state, other(seat_))}));
    lean(equilibrium_.strategy(turn, state, seat_));

    const double gain = std::inner_product(mix_.begin(), mix_.end(), promises_.begin(), 0.0) -
                        sign_of(seat_) * equilibrium_.value(turn, state);
    double& edge = edges_[place_of(state)];
    if (std::isfinite(gain)) edge += kEdgeRate * (gain - edge);
    return draw(mix_, random);
  }

  void observe(const arena::View& before, arena::Actions actions) override {
    const std::size_t own = actions[before.seat];
    const std::size_t theirs = actions[1 - before.seat];
    forecaster_.learn(theirs);
    last_moves_ = static_cast<std::uint32_t>((own + 1) << 15U | theirs);
  }

 private:
  [[nodiscard]] std::uint64_t place_of(StateId state) const {
    return std::uint64_t{state} << 1U | static_cast<unsigned>(seat_);
  }

  /// A next state is worth its equilibrium value plus the edge that was found there.
  void weigh_actions(int turn, StateId state, std::span<const double> forecast) {
    const double best_case = payoffs_left(game_, turn + 1).seen_by(seat_).upper;
    const double patience = turn + 1 == game_.terms().turns ? 0 : kPatience;
    const auto later = [&](StateId next) {
      const auto edge = edges_.find(place_of(next));
      return std::min(best_case, sign_of(seat_) * equilibrium_.value(turn + 1, next) +
                                     (edge == edges_.end() ? 0 : patience * edge->second));
    };
    const stochastic::Stage stage = game_.stage(state);
    promises_.assign(stage.actions(seat_), 0);
    for (std::size_t theirs = 0; theirs < forecast.size(); ++theirs) {
      for (std::size_t own = 0; forecast[theirs] > 0 && own < promises_.size(); ++own) {
        promises_[own] +=
            forecast[theirs] * worth(game_, seat_, stage.at(seat_, own, theirs), later);
      }
    }
  }

  /// Without evidence all of the equilibrium's actions promise the same, so its mix stands.
  void lean(std::span<const double> safe) {
    constexpr double kRounding = 1e-6;
    const double scale = game_.payoff_scale();
    const double usual = std::inner_product(safe.begin(), safe.end(), promises_.begin(), 0.0);
    const double best = std::ranges::max(promises_);
    mix_.assign(safe.begin(), safe.end());
    if (!(best > usual + kRounding * scale)) return;
    const double greed = kGreed * std::sqrt(1 + forecaster_.evidence());
    for (std::size_t action = 0; action < mix_.size(); ++action) {
      if (promises_[action] > usual) mix_[action] = std::max(mix_[action], kDaring);
      mix_[action] *= std::exp(greed * (promises_[action] - best) / scale);
    }
    const double total = std::accumulate(mix_.begin(), mix_.end(), 0.0);
    for (double& probability : mix_) probability /= total;
  }

  const stochastic::Game& game_;
  const Equilibrium& equilibrium_;
  Player seat_ = Player::First;
  bool is_mirrored_ = false;
  std::uint32_t last_moves_ = 0;
  Forecaster forecaster_;
  /// What it expects to gain from each place on, beyond the equilibrium's value.
  std::unordered_map<std::uint64_t, double> edges_;
  std::vector<double> promises_;
  std::vector<double> mix_;
};

}  // namespace

Forecaster::Forecaster() {
  weights_.fill(1.0 / kModels);
}

std::span<const double> Forecaster::predict(const Situation& situation) {
  const std::size_t actions = situation.equilibrium.size();
  const std::uint64_t place = situation.place << 31U;
  const std::array<std::uint64_t, kModels> keys{0,
                                                place,
                                                place,
                                                place,
                                                place | (situation.last_moves & 0x7FFFFFFFU),
                                                place | static_cast<std::uint32_t>(situation.turn)};
  used_weights_ = &place_weights_.try_emplace(place, weights_).first->second;

  opinions_[0].assign(situation.equilibrium.begin(), situation.equilibrium.end());
  for (std::size_t model = 1; model < kModels; ++model) {
    Counts& counts = *(used_[model] = &counts_[model][keys[model]]);
    counts.resize(actions + 1);
    const double prior = kHabits[model].prior;
    opinions_[model] = opinions_[model == 1 ? 0 : 1];
    for (std::size_t action = 0; action < actions; ++action) {
      double& opinion = opinions_[model][action];
      opinion = (counts[action] + prior * opinion) / (counts.back() + prior);
    }
  }

  blend_.assign(actions, 0);
  for (std::size_t model = 0; model < kModels; ++model) {
    for (std::size_t action = 0; action < actions; ++action) {
      blend_[action] += (*used_weights_)[model] * opinions_[model][action];
    }
  }
  return blend_;
}

double Forecaster::evidence() const {
  double evidence = 0;
  for (std::size_t model = 1; model < kModels; ++model) {
    evidence += (*used_weights_)[model] * used_[model]->back();
  }
  return evidence;
}

void Forecaster::learn(std::size_t action) {
  // A step of expectation maximisation: trust moves towards each model's share of the credit.
  const auto shift = [&](Weights& weights, double rate) {
    Weights credit{};
    double total = 0;
    for (std::size_t model = 0; model < kModels; ++model) {
      total += credit[model] = (weights[model] + kLeastTrust) * opinions_[model][action];
    }
    for (std::size_t model = 0; total > 0 && model < kModels; ++model) {
      weights[model] += rate * (credit[model] / total - weights[model]);
    }
  };
  shift(weights_, kTrustRate);
  shift(*used_weights_, kPlaceTrustRate);

  for (std::size_t model = 1; model < kModels; ++model) {
    Counts& counts = *used_[model];
    for (double& count : counts) count *= kHabits[model].retention;
    ++counts[action];
    ++counts.back();
  }
}

std::unique_ptr<arena::Bot> make_champion(const stochastic::Game& game,
                                          const Equilibrium& equilibrium) {
  return std::make_unique<Champion>(game, equilibrium);
}

}  // namespace standoff::tabular
