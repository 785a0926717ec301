// The ensemble as a player in the arena.
#pragma once

#include "games/jokenpo/bot.hpp"
#include "games/jokenpo/ensemble/options.hpp"

namespace standoff::jokenpo {

class EnsembleBot final : public Bot {
 public:
  /// The model lasts from game to game, unless the recall is `None`.
  EnsembleBot(const Target& target, arena::Recall recall)
      : target_(target), recall_(recall), model_(target_.start()) {}

  [[nodiscard]] const Ensemble& model() const { return model_; }
  /// The one from which it chose its latest move.
  [[nodiscard]] const Forecast& forecast() const { return forecast_; }

  [[nodiscard]] Asked asked() const override { return Asked::Last; }

  void begin(const Opening& /*opening*/, Random& /*random*/) override {
    if (recall_ == arena::Recall::None) model_ = target_.start();
    model_.begin_game();
  }

  Choice act(int /*round*/, const Signals& theirs, Random& random) override {
    forecast_ = model_.forecast(theirs);
    return {draw(forecast_.mix, random.uniform())};
  }

  void observe(int /*round*/, const Choice& own, const Choice& theirs) override {
    model_.learn(forecast_, theirs.move, result_of(theirs.move, own.move));
  }

 private:
  Target target_;
  arena::Recall recall_;
  Ensemble model_;
  Forecast forecast_{};
};

inline arena::Recall recall_of(const EnsembleSetup& setup) {
  return setup.forgets ? arena::Recall::None : arena::Recall::PerOpponent;
}

inline arena::Entrant enter_ensemble(const EnsembleSetup& setup) {
  // The games of a match share their day's jitter, so they are not independent.
  const bool shares_a_day = setup.jitters && !setup.day;
  return {.version = setup.version,
          .recall = shares_a_day ? arena::Recall::PerOpponent : recall_of(setup),
          .create = [setup](std::uint32_t seed) {
            return std::make_unique<EnsembleBot>(setup.target(seed), recall_of(setup));
          }};
}

}  // namespace standoff::jokenpo
