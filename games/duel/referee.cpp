#include "games/duel/referee.hpp"

#include <map>

#include "games/arena/game.hpp"
#include "games/duel/bots/bots.hpp"

namespace standoff::duel {
namespace {

class Duel {
 public:
  Duel(const Rules& rules, std::span<const arena::Seat> seats, const statistics::StreamName& stream)
      : rules_(rules),
        seats_(seats),
        bots_{static_cast<Bot*>(seats[0].agent), static_cast<Bot*>(seats[1].agent)},
        randoms_{random_for(stream, 0), random_for(stream, 1)} {}

  arena::GameResult play(Histories* histories) && {
    forfeits_.call_both([&](std::size_t seat) {
      bots_[seat]->begin({player_in(seat), seats_[seat].id, seats_[1 - seat].id}, randoms_[seat]);
    });
    Verdict verdict =
        play_until(rules_.turns.value_or(kLongestGame - tabular::kWatchedTurns), histories);
    if (!rules_.turns && verdict == Verdict::Undecided) [[unlikely]]
      verdict = play_overtime(histories);

    const std::array in_play{forfeits_.has(0), forfeits_.has(1)};
    forfeits_.call_both([&](std::size_t seat) { bots_[seat]->settle(); });
    for (std::size_t seat = 0; histories != nullptr && seat < 2; ++seat) {
      if (forfeits_.has(seat) && !in_play[seat]) (*histories)[seat].back() = kForfeitSymbol;
    }
    if (forfeits_.any()) verdict = verdict_of_faults(is_at_fault(0), is_at_fault(1));
    declare(verdict);
    result_.forfeits = std::move(forfeits_).causes();
    return std::move(result_);
  }

 private:
  [[nodiscard]] View view_of(std::size_t seat) const {
    return {turn_, ammo_[seat], ammo_[1 - seat]};
  }
  [[nodiscard]] bool is_at_fault(std::size_t seat) const {
    return forfeits_.has(seat) || ammo_[seat] < 0;
  }

  Verdict play_until(int turn, Histories* histories) {
    Verdict verdict = Verdict::Undecided;
    do {
      verdict = play_turn(histories);
    } while (verdict == Verdict::Undecided && !forfeits_.any() && turn_ < turn);
    return verdict;
  }

  /// Goes on from one multiple of kLongestGame to the next, while the duel may still be decided.
  Verdict play_overtime(Histories* histories) {
    constexpr int kMostTurns = 1'000'000'000;
    Verdict verdict = Verdict::Undecided;
    while (verdict == Verdict::Undecided && !forfeits_.any()) {
      const std::array views{view_of(0), view_of(1)};
      verdict = play_turn(histories);
      if (verdict != Verdict::Undecided || forfeits_.any()) break;
      watch(views);
      if (turn_ % kLongestGame != 0) continue;
      if (has_stalled() || turn_ >= kMostTurns) break;
      prospects_.clear();
      verdict = play_until(turn_ + kLongestGame - tabular::kWatchedTurns, histories);
    }
    return verdict;
  }

  /// Notes where the turn just played could have led. A bot that does not state its chances is
  /// taken at its action.
  void watch(const std::array<View, 2>& views) {
    // A bot that only hoards must not keep a duel going.
    constexpr int kPlenty = 100;
    const auto key = [](int first, int second) {
      return std::pair(std::min(first, +kPlenty), std::min(second, +kPlenty));
    };
    std::array mixes{always(actions_[0]), always(actions_[1])};
    for (std::size_t seat = 0; seat < 2; ++seat) {
      const auto* const bot = dynamic_cast<const OpenBot*>(bots_[seat]);
      if (bot == nullptr || bot->basis() == arena::Basis::History) continue;
      mixes[seat] = bot->mix(player_in(seat), views[seat], 0);
    }
    const Verdicts& verdicts = kVerdicts[ammo_class(views[0].ammo, views[1].ammo)];
    for (std::size_t cell = 0; cell < verdicts.size(); ++cell) {
      const double chance = mixes[0][cell / kActionCount] * mixes[1][cell % kActionCount];
      if (chance == 0) continue;
      const auto next = key(rules_.ammo_after(views[0].ammo, kActions[cell / kActionCount]),
                            rules_.ammo_after(views[1].ammo, kActions[cell % kActionCount]));
      prospects_[verdicts[cell] == Verdict::Undecided ? next : key(-1, -1)].chance += chance;
    }
    prospects_[key(views[0].ammo, views[1].ammo)].was_reached = true;
  }

  /// Whether the watched turns had next to no chance of a decision, or of ammo that they never saw.
  [[nodiscard]] bool has_stalled() const {
    double chance = 0;
    for (const auto& [ammo, prospect] : prospects_)
      chance += prospect.was_reached ? 0 : prospect.chance;
    return chance <= tabular::kLeastChance * tabular::kWatchedTurns;
  }

  Verdict play_turn(Histories* histories) {
    std::array actions{Action::Metal, Action::Metal};
    forfeits_.call_both(
        [&](std::size_t seat) { actions[seat] = bots_[seat]->act(view_of(seat), randoms_[seat]); });
    if (!forfeits_.any()) {
      forfeits_.call_both([&](std::size_t seat) {
        bots_[seat]->observe(view_of(seat), actions[seat], actions[1 - seat]);
      });
    }
    for (std::size_t seat = 0; histories != nullptr && seat < 2; ++seat) {
      (*histories)[seat] +=
          forfeits_.has(seat) ? kForfeitSymbol : kActionSymbols[index_of(actions[seat])];
    }
    const Verdict verdict = kVerdicts[ammo_class(ammo_[0], ammo_[1])]
                                     [index_of(actions[0]) * kActionCount + index_of(actions[1])];
    ammo_ = {rules_.ammo_after(ammo_[0], actions[0]), rules_.ammo_after(ammo_[1], actions[1])};
    actions_ = actions;
    ++turn_;
    return verdict;
  }

  void declare(Verdict verdict) {
    using arena::Result;
    constexpr std::array kFirst{Result::Draw, Result::Win, Result::Draw, Result::Loss};
    constexpr std::array kSecond{Result::Draw, Result::Loss, Result::Draw, Result::Win};
    result_.results = {kFirst[static_cast<std::size_t>(verdict)],
                       kSecond[static_cast<std::size_t>(verdict)]};
    const double payoff = rules_.payoff(verdict, Player::First);
    result_.payoffs = {payoff, -payoff};
    result_.turns = static_cast<std::uint64_t>(turn_);
    for (std::size_t seat = 0; seat < 2; ++seat) {
      if (!forfeits_.has(seat))
        bots_[seat]->end(view_of(seat), result_.results[seat], result_.payoffs[seat]);
    }
  }

  const Rules& rules_;
  std::span<const arena::Seat> seats_;
  std::array<Bot*, 2> bots_;
  std::array<Random, 2> randoms_;
  int turn_ = 0;
  /// Negative after firing without enough.
  std::array<int, 2> ammo_{};
  std::array<Action, 2> actions_{};
  struct Prospect {
    double chance = 0;
    bool was_reached = false;
  };
  /// By ammo; -1 stands for a decision.
  std::map<std::pair<int, int>, Prospect> prospects_;
  arena::Forfeits forfeits_;
  arena::GameResult result_;
};

}  // namespace

arena::GameResult referee(const Rules& rules, std::span<const arena::Seat> seats,
                          const statistics::StreamName& stream, Histories* histories) {
  return Duel(rules, seats, stream).play(histories);
}

}  // namespace standoff::duel
