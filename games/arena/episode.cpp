#include "games/arena/episode.hpp"

#include <algorithm>
#include <array>

#include "games/arena/game.hpp"
#include "games/common/input_error.hpp"

namespace standoff::arena {
namespace {

class DrawnChance final : public Chance {
 public:
  DrawnChance(const statistics::StreamName& stream, Transcript* transcript)
      : stream_(stream), transcript_(transcript) {}

  std::size_t draw(std::span<const double> probabilities) override {
    if (!random_) random_ = random_for(stream_, kChanceStream);
    const std::size_t drawn = arena::draw(probabilities, *random_);
    if (transcript_ != nullptr) transcript_->draws.push_back(drawn);
    return drawn;
  }

 private:
  statistics::StreamName stream_;
  /// Seeding costs as much as a short game, and many games leave nothing to chance.
  std::optional<statistics::Random> random_;
  Transcript* transcript_;
};

class RecordedChance final : public Chance {
 public:
  explicit RecordedChance(std::span<const std::size_t> draws) : draws_(draws) {}

  std::size_t draw(std::span<const double> probabilities) override {
    const std::size_t drawn = next_ < draws_.size() ? draws_[next_] : kNoAction;
    ++next_;
    if (drawn < probabilities.size() && probabilities[drawn] > 0) return drawn;
    throw InputError("chance's move number {} is missing or cannot occur in this game", next_);
  }

 private:
  std::span<const std::size_t> draws_;
  std::size_t next_ = 0;
};

/// A forfeit loses, and pays the worst that the seat can get; the others win their best. If all
/// forfeit they draw, in the middle.
GameResult result_of_forfeits(const EpisodeGame& game, const Forfeits& forfeits,
                              std::size_t seats) {
  GameResult result;
  for (std::size_t seat = 0; seat < seats; ++seat) {
    const Bounds range = game.payoff_range(seat);
    result.payoffs[seat] = range.middle();
    if (forfeits.count() == seats) continue;
    result.results[seat] = forfeits.has(seat) ? Result::Loss : Result::Win;
    result.payoffs[seat] = forfeits.has(seat) ? range.lower : range.upper;
  }
  return result;
}

}  // namespace

GameResult result_by_payoffs(std::span<const double> payoffs) {
  const double best = std::ranges::max(payoffs);
  const Result of_best = std::ranges::count(payoffs, best) > 1 ? Result::Draw : Result::Win;
  GameResult result;
  for (std::size_t seat = 0; seat < payoffs.size(); ++seat) {
    result.results[seat] = payoffs[seat] == best ? of_best : Result::Loss;
    result.payoffs[seat] = payoffs[seat];
  }
  return result;
}

GameResult EpisodeGame::referee(std::span<const Seat> seats, const statistics::StreamName& stream,
                                Transcript* transcript) const {
  constexpr std::uint64_t kTurnsBetweenCheckIns = 10'000;
  const std::size_t count = seats.size();
  assert(count == facts().seats);
  std::array<int, kMostSeats> ids{};
  std::array<std::optional<statistics::Random>, kMostSeats> randoms;
  for (std::size_t seat = 0; seat < count; ++seat) {
    ids[seat] = seats[seat].id;
    randoms[seat] = random_for(stream, static_cast<std::uint8_t>(seat));
  }
  Forfeits forfeits;
  const auto for_each_bot = [&](const auto& call) {
    for (std::size_t seat = 0; seat < count; ++seat)
      forfeits.call(seat, [&](std::size_t) { call(static_cast<Bot&>(*seats[seat].agent), seat); });
  };

  for_each_bot(
      [&](Bot& bot, std::size_t seat) { bot.begin(seat, {ids.data(), count}, *randoms[seat]); });
  const std::unique_ptr<Episode> episode = start(seats);
  DrawnChance chance(stream, transcript);
  std::uint64_t turns = 0;
  std::array<View, kMostSeats> views;
  std::array<std::size_t, kMostSeats> chosen{};
  const Actions actions(chosen.data(), count);
  while (!episode->is_over() && !forfeits.any()) {
    chosen.fill(kNoAction);
    for_each_bot([&](Bot& bot, std::size_t seat) {
      views[seat] = episode->view(seat);
      if (views[seat].actions > 0) chosen[seat] = bot.act(views[seat], *randoms[seat]);
    });
    if (transcript != nullptr) transcript->turns.emplace_back(actions.begin(), actions.end());
    if (forfeits.any()) break;
    episode->tremble({chosen.data(), count}, chance);
    if (!hides_moves())
      for_each_bot([&](Bot& bot, std::size_t seat) { bot.observe(views[seat], actions); });
    episode->apply(actions, chance);
    if (++turns % kTurnsBetweenCheckIns == 0) host().monitor.check_in();
  }
  for_each_bot([](Bot& bot, std::size_t) { bot.settle(); });

  GameResult result =
      forfeits.any() ? result_of_forfeits(*this, forfeits, count) : episode->result();
  result.turns = turns;
  for_each_bot(
      [&](Bot& bot, std::size_t seat) { bot.end(result.results[seat], result.payoffs[seat]); });
  result.forfeits = std::move(forfeits).causes();
  return result;
}

std::optional<GameResult> EpisodeGame::replay(
    const Transcript& transcript, const std::function<void(const Episode&, Actions)>& visit) const {
  const std::unique_ptr<Episode> episode = start({});
  RecordedChance chance(transcript.draws);
  for (std::vector<std::size_t> actions : transcript.turns) {
    assert(actions.size() == facts().seats);
    if (episode->is_over()) throw InputError("{} ends earlier than the record does", facts().spec);
    for (std::size_t seat = 0; seat < actions.size(); ++seat) {
      const bool has_forfeited = episode->view(seat).actions > 0 && actions[seat] == kNoAction;
      if (has_forfeited) return std::nullopt;
    }
    episode->tremble(actions, chance);
    visit(*episode, actions);
    episode->apply(actions, chance);
  }
  return episode->is_over() ? std::optional(episode->result()) : std::nullopt;
}

std::vector<std::string> EpisodeGame::action_names(const View& view) const {
  std::vector<std::string> names;
  while (names.size() < view.actions) names.push_back(action_name(view, names.size()));
  return names;
}

std::vector<std::vector<std::size_t>> EpisodeGame::read_turns(std::size_t count,
                                                              std::span<const std::size_t> draws,
                                                              const ActionReader& read) const {
  const std::unique_ptr<Episode> episode = start({});
  RecordedChance chance(draws);
  std::vector<std::vector<std::size_t>> turns(count);
  for (std::size_t turn = 0; turn < count; ++turn) {
    if (episode->is_over())
      throw InputError("{} ends before turn {}, but the record goes on", facts().spec, turn);
    for (std::size_t seat = 0; seat < facts().seats; ++seat) {
      const std::vector<std::string> names = action_names(episode->view(seat));
      turns[turn].push_back(names.empty() ? kNoAction : read(turn, seat, names));
    }
    std::vector<std::size_t> played = turns[turn];
    episode->tremble(played, chance);
    episode->apply(played, chance);
  }
  return turns;
}

}  // namespace standoff::arena
