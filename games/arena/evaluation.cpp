#include "games/arena/evaluation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace standoff::arena {
namespace {

Seating seating_of(const Game& game) {
  return game.facts().rotates_seats ? Seating::Rotating : Seating::Fixed;
}

/// Every opponent gets the same streams, so a result does not depend on who else is listed.
statistics::StreamName stream_of(std::uint64_t seed, std::uint64_t match) {
  return {.seed = seed, .repeat = static_cast<std::uint32_t>(match)};
}

/// Unit k is match k / opponents against opponent k % opponents.
class Schedule {
 public:
  Schedule(const Game& game, std::span<const Entrant> entrants, std::size_t seat, Seating seating,
           const RunSettings& settings)
      : game_(game),
        entrants_(entrants),
        seat_(seat),
        seating_(seating),
        settings_(settings),
        run_(game, entrants, settings,
             fmt::format("eval from seat {}{}", seat + 1,
                         seating == Seating::Rotating ? ", rotating" : ""),
             settings.repeats * opponents()) {}

  [[nodiscard]] std::size_t opponents() const { return entrants_.size() - 1; }
  [[nodiscard]] Run& run() { return run_; }

  void play_up_to(std::uint64_t matches) {
    run_.advance(
        matches * opponents(),
        [this](std::uint64_t index, const Monitor& monitor) { return play(index, monitor); },
        [this](const Unit& unit) { return is_match(unit, game_.facts().seats, settings_.games); });
  }

  [[nodiscard]] Scorecard scorecard(std::size_t opponent, std::uint32_t matches) const {
    Scorecard card{.opponent = opponent + 1, .score = {}, .opponent_total = {}, .first_loss = {}};
    std::vector<Tally> own;
    for (std::uint32_t match = 0; match < matches; ++match) {
      const std::vector<Tally>& tallies = run_.units()[match * opponents() + opponent].tallies;
      const Tally& tally = own.emplace_back(tallies[seat_]);
      if (!card.first_loss && tally.first_loss)
        card.first_loss = {match, *tally.first_loss, settings_.games, ids_against(opponent)};
      for (std::size_t seat = 0; seat < tallies.size(); ++seat) {
        if (seat != seat_) card.opponent_total += tallies[seat];
      }
    }
    card.score = score_of(own, dependence_between(entrants_[0], entrants_[card.opponent]),
                          game_.facts().payoff_range);
    return card;
  }

 private:
  /// By seat. The agent keeps its id, and no two opponents share one.
  [[nodiscard]] std::vector<int> ids_against(std::size_t opponent) const {
    const std::size_t seats = game_.facts().seats;
    std::vector<int> ids;
    std::size_t next = opponent * (seats - 1);
    for (std::size_t seat = 0; seat < seats; ++seat) {
      ids.push_back(static_cast<int>(seat == seat_ ? seat : next + (next >= seat_ ? 1 : 0)));
      if (seat != seat_) ++next;
    }
    return ids;
  }

  [[nodiscard]] Unit play(std::uint64_t index, const Monitor& monitor) const {
    std::vector<const Entrant*> seated(game_.facts().seats, &entrants_[1 + index % opponents()]);
    seated[seat_] = entrants_.data();
    const statistics::StreamName stream = stream_of(settings_.context.seed, index / opponents());
    const Lineup lineup(seated, stream, ids_against(index % opponents()));
    Match match(game_, lineup.seats(), stream, seating_,
                first_shift(stream.repeat, settings_.games, seated.size()));
    match.play(settings_.games, monitor);
    return {match.tallies()};
  }

  const Game& game_;
  std::span<const Entrant> entrants_;
  std::size_t seat_;
  Seating seating_;
  const RunSettings& settings_;
  Run run_;
};

std::optional<ExactChances> chances_from(std::size_t seat, const Game& game, const Entrant& agent,
                                         const Entrant& opponent) {
  if (seat == 0) return game.exact_chances(agent, opponent);
  const std::optional<ExactChances> theirs = game.exact_chances(opponent, agent);
  if (!theirs) return std::nullopt;
  return ExactChances{theirs->loss, theirs->draw, theirs->win,
                      theirs->opponent_mean.value_or(-theirs->mean)};
}

}  // namespace

Bounds Evaluation::joint_interval(const Scorecard& card) const {
  const auto& [value, interval] = card.score.mean;
  const bool is_grouped = card.score.independence == Independence::Matches && matches > 1;
  const double widening = statistics::joint_widening(
      scorecards.size(), is_grouped ? std::optional<std::size_t>(matches) : std::nullopt);
  return {value + widening * (interval.lower - value), value + widening * (interval.upper - value)};
}

Evaluation evaluate(const Game& game, std::span<const Entrant> entrants, std::size_t seat,
                    const RunSettings& settings) {
  Schedule schedule(game, entrants, seat, seating_of(game), settings);
  schedule.play_up_to(settings.repeats);
  Evaluation result{schedule.run().coverage(), settings.repeats, {}, {}};
  for (std::size_t opponent = 0; result.coverage.is_whole() && opponent < schedule.opponents();
       ++opponent) {
    result.scorecards.push_back(schedule.scorecard(opponent, settings.repeats));
  }
  return result;
}

Evaluation compare(const Game& game, std::span<const Entrant> entrants, double margin,
                   const RunSettings& settings) {
  Schedule schedule(game, entrants, 0, Seating::Rotating, settings);
  statistics::SequentialTest test(game.facts().payoff_range, margin);
  const std::vector<Unit>& units = schedule.run().units();
  std::uint32_t matches = 0;
  statistics::Sample observation;
  // Threads play ahead, but matches are weighed in order, so the verdict does not depend on them.
  for (; matches < settings.repeats && test.verdict() == statistics::Sign::Undecided; ++matches) {
    if (matches == units.size()) {
      schedule.play_up_to(
          std::min<std::uint64_t>(settings.repeats, matches + schedule.run().pool().size()));
    }
    observation += units[matches].tallies.front().payoffs;
    if (observation.count % 2 == 0) test.add(std::exchange(observation, {}).mean());
  }
  Scorecard card = schedule.scorecard(0, matches);
  card.score.mean.interval = test.interval();
  card.score.independence = Independence::Matches;
  const std::uint64_t recorded = schedule.run().count_from_journals(matches);
  return {{matches, recorded, matches - recorded}, matches, {card}, test.verdict()};
}

FreshScore score_response(const Game& game, const Entrant& agent, std::size_t seat,
                          const Entrant& response, double value, const RunSettings& settings,
                          const Stopping& stopping) {
  const std::array entrants{agent, response};
  Schedule schedule(game, entrants, seat, seating_of(game), settings);
  const auto play = [&](std::uint64_t count) {
    const std::vector<Unit>& units = schedule.run().units();
    schedule.play_up_to(units.size() + count);
    std::vector<Tally> tallies;
    for (const Unit& unit : std::span(units).last(count)) tallies.push_back(unit.tallies[seat]);
    return tallies;
  };
  return score_afresh(play, settings.repeats,
                      {dependence_between(agent, response), game.facts().payoff_range, value},
                      stopping);
}

ShownGame show_game(const Game& game, std::span<const Entrant> entrants, const GameNumber& number,
                    const Context& context, const Referee& referee) {
  std::vector<const Entrant*> seated;
  for (const Entrant& entrant : entrants) seated.push_back(&entrant);
  const statistics::StreamName stream = stream_of(context.seed, number.match);
  const Lineup lineup(seated, stream, number.ids);
  Match match(game, lineup.seats(), stream, seating_of(game), number.first_shift(seated.size()));
  match.play(number.game, context.monitor);

  ShownGame shown;
  for (std::size_t seat = 0; seat < seated.size(); ++seat) {
    shown.seated.push_back(match.player_in(seat));
  }
  match.forget_tallies();
  match.play_next_by([&](std::span<const Seat> seats, const statistics::StreamName& name) {
    return shown.result = referee(seats, name);
  });
  shown.tallies = match.tallies();
  return shown;
}

ExactFigures exact_figures(const Game& game, std::span<const Entrant> entrants, std::size_t seat,
                           Seating seating, const RunSettings& settings) {
  ExactFigures figures{{}, std::vector<std::optional<ExactChances>>(entrants.size())};
  if (game.facts().seats != 2) {
    for (std::size_t index = 1; index < entrants.size() && seating == Seating::Fixed; ++index)
      figures.chances[index] = game.exact_chances_among(entrants[0], seat, entrants[index]);
    return figures;
  }

  // Even in a symmetric game an agent may play the two seats differently.
  const std::uint64_t games = settings.games * settings.repeats;
  const std::uint64_t swapped =
      seating == Seating::Rotating || game.facts().rotates_seats ? games / 2 : 0;
  const double share = static_cast<double>(swapped) / static_cast<double>(games);
  ThreadPool(settings.context.threads)
      .for_each(entrants.size(), [&](std::size_t index, std::size_t) {
        settings.context.monitor.check_in();
        if (index == 0) {
          figures.exploitability = game.quick_exploitability(entrants[0], player_in(seat));
          return;
        }
        const auto own = chances_from(seat, game, entrants[0], entrants[index]);
        const auto other =
            share > 0 ? chances_from(1 - seat, game, entrants[0], entrants[index]) : own;
        if (!own || !other) return;
        figures.chances[index] = {
            std::lerp(own->win, other->win, share), std::lerp(own->draw, other->draw, share),
            std::lerp(own->loss, other->loss, share), std::lerp(own->mean, other->mean, share)};
      });
  return figures;
}

}  // namespace standoff::arena
