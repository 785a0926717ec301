#include "games/jokenpo/showing.hpp"

#include "games/common/input_error.hpp"
#include "games/jokenpo/bot.hpp"

namespace standoff::jokenpo {

Exhibition::Exhibition(const ArenaGame& game, std::span<const arena::Entrant> entrants,
                       std::uint64_t seed, const arena::GameNumber& number)
    : game_(game),
      entrants_(entrants),
      number_(number),
      stream_{.seed = seed, .repeat = number.match},
      lineup_(std::array{&entrants.front(), &entrants.back()}, stream_, number.ids),
      opponent_(ensemble_at(0) != nullptr && ensemble_at(1) == nullptr ? 0 : 1) {}

const EnsembleBot* Exhibition::ensemble_at(std::size_t entrant) const {
  return dynamic_cast<const EnsembleBot*>(lineup_.seats()[entrant].agent);
}

const Ensemble* Exhibition::model() const {
  const EnsembleBot* const ensemble = ensemble_at(opponent_);
  return ensemble == nullptr ? nullptr : &ensemble->model();
}

Showing Exhibition::show(const Monitor& monitor) {
  Showing showing{game_.rules(), entrants_[1 - opponent_].label, entrants_[opponent_].label};
  std::size_t opponent_seat = 0;
  const Spectator spectator = [&](int /*round*/, const Choices& choices) {
    ShownRound round{choices[1 - opponent_seat], choices[opponent_seat], 0, {}};
    ++showing.results[index_of(result_of(round.player.move, round.opponent.move))];
    round.lead = showing.results[index_of(Result::Win)] - showing.results[index_of(Result::Loss)];
    if (const EnsembleBot* const ensemble = ensemble_at(opponent_)) {
      round.prediction = Prediction::of(ensemble->model(), ensemble->forecast(), round.player.move);
    }
    showing.rounds.push_back(round);
  };
  arena::Match match(game_, lineup_.seats(), stream_, arena::Seating::Rotating,
                     number_.first_shift(2));
  match.play(number_.game, monitor);
  match.forget_tallies();
  opponent_seat = match.player_in(0) == opponent_ ? 0 : 1;
  match.play_next_by([&](std::span<const arena::Seat> seats, const statistics::StreamName& stream) {
    return referee(game_.rules(), seats, stream, spectator);
  });
  showing.tallies = match.tallies();
  showing.payoff = showing.tallies[1 - opponent_].payoffs.sum;
  return showing;
}

EnsembleSetup continue_model(std::span<arena::Entrant> entrants, const std::filesystem::path& path,
                             const Rules& rules, const FileReader& reader) {
  const auto is_ensemble = [&](const arena::Entrant& entrant) {
    return ensemble_named(entrant.spec, rules, reader).has_value();
  };
  if (std::ranges::count_if(entrants, is_ensemble) != 1) {
    throw InputError("--model needs one agent to be 'ensemble', and the other not");
  }
  arena::Entrant& entrant = *std::ranges::find_if(entrants, is_ensemble);
  EnsembleSetup setup =
      ensemble_named(entrant.spec, rules, reader, exists(path) ? std::optional(path) : std::nullopt)
          .value_or(EnsembleSetup());
  if (exists(path) && setup.saved && setup.saved->is_from_page) {
    throw InputError(
        "--model would replace the page's state in {0}; give ensemble:state={0} and "
        "another file",
        path.string());
  }
  entrant.create = enter_ensemble(setup).create;
  return setup;
}

}  // namespace standoff::jokenpo
