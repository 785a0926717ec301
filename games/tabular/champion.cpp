#include "games/tabular/champion.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <unordered_map>

#include "games/tabular/forecaster.hpp"
#include "games/tabular/lookahead.hpp"

namespace standoff::tabular {
namespace {

// Tuned on matches of the duel; results vary little around these values.

/// An action's weight grows by e^kGreed for each standard error of payoff that it promises.
constexpr double kGreed = 4;
/// The least weight of an action that promises more than the equilibrium.
constexpr double kDaring = 0.05;
/// What an edge one turn later is worth, so that it finishes games.
constexpr double kPatience = 0.99;
/// How fast a state's edge follows its latest estimate.
constexpr double kEdgeRate = 0.1;

class Champion final : public ModelAgent {
 public:
  Champion(const stochastic::Game& game, const Equilibrium& equilibrium)
      : game_(game), equilibrium_(equilibrium) {}

  void begin(Player seat) override {
    // In a symmetric game, what it learns in one seat serves in the other.
    is_mirrored_ = seat == Player::Second && game_.is_symmetric();
    seat_ = is_mirrored_ ? Player::First : seat;
    last_moves_ = 0;
  }

  std::size_t act(int turn, StateId state, statistics::Random& random) override {
    if (is_mirrored_) state = game_.mirror(state);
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

  void observe(int /*turn*/, StateId /*state*/, std::size_t own, std::size_t theirs) override {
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

std::unique_ptr<ModelAgent> make_champion(const stochastic::Game& game,
                                          const Equilibrium& equilibrium) {
  return std::make_unique<Champion>(game, equilibrium);
}

}  // namespace standoff::tabular
