// The built-in bot, which plays by a profile. It decides from the position alone, so it can take
// over a game at any turn.
#pragma once

#include "games/board/bots/decisions.hpp"
#include "games/board/bots/profile.hpp"
#include "games/board/engine/bot.hpp"

namespace standoff::board {

class StyledBot final : public Bot {
 public:
  /// Without a profile, it is dealt one of the nine styles for each game, unlike any other seat's.
  explicit StyledBot(std::optional<Profile> profile, Knobs knobs = {})
      : is_dealt_(!profile),
        knobs_(knobs),
        profile_(knobs.applied_to(profile.value_or(Profile{}))) {}

  void begin(const State& state, const Opening& opening) override;
  bool buys(const State& state, std::size_t lot) override;
  std::optional<Money> bid(const State& state, const Bidding& bidding) override;
  bool leaves_jail(const State& state) override;
  bool stakes(const State& state) override;
  Management manage(const State& state, bool may_offer) override;
  PropertyMove raise(const State& state, Money debt) override;
  bool accepts(const State& state, const Offer& offer) override;

  [[nodiscard]] const Profile& profile() const override { return profile_; }
  [[nodiscard]] Money limit(const State& state, const Bidding& bidding) const override;
  [[nodiscard]] std::string_view reaction(Occasion occasion) const override;

 private:
  std::optional<Offer> look_for_trade(const State& state, Money budget);
  std::optional<PropertyMove> look_for_work(const State& state, Money budget);

  bool is_dealt_;
  Knobs knobs_;
  Profile profile_;

  std::size_t seat_ = 0;
  std::span<Bot* const> bots_;
  Random random_{{}};
  Money reserve_ = 0;
  Savings for_trades_;
  Savings for_works_;
  int last_round_managed_ = 0;
  int next_offer_round_ = 0;
  int first_building_round_ = 0;
};

}  // namespace standoff::board
