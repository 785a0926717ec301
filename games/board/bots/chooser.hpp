// A player outside the program, for whom every decision is a choice from a list of actions.
#pragma once

#include "games/board/bots/profile.hpp"
#include "games/board/engine/bot.hpp"

namespace standoff::board {

enum class Decision : std::uint8_t {
  Buy,
  Bid,
  Jail,
  Jackpot,
  Manage,
  Raise,
  Trade,
  OfferWanted,
  OfferSpare,
  OfferCash,
};
inline constexpr std::array<std::string_view, 10> kDecisionNames{
    "buy",   "bid",   "jail",         "jackpot",     "manage",
    "raise", "trade", "offer_wanted", "offer_spare", "offer_cash"};

struct Question {
  Decision decision = Decision::Buy;
  /// The first does the least.
  std::vector<std::string> actions{};
  /// The lot for sale.
  std::optional<std::size_t> lot{};
  std::optional<Bidding> bidding{};
  /// To be answered, or as far as the player has drawn it up.
  std::optional<Offer> offer{};
  std::optional<Money> debt{};
};

/// The actions after the first are `verb` and an amount, in steps from `least` up to `most`.
struct AmountRange {
  std::string_view verb;
  Money least = 0;
  Money most = 0;
  Money step = 1;
};

class Chooser : public Bot {
 public:
  void begin(const State& state, const Opening& opening) final;
  bool buys(const State& state, std::size_t lot) final;
  std::optional<Money> bid(const State& state, const Bidding& bidding) final;
  bool leaves_jail(const State& state) final;
  bool stakes(const State& state) final;
  Management manage(const State& state, bool may_offer) final;
  PropertyMove raise(const State& state, Money debt) final;
  bool accepts(const State& state, const Offer& offer) final;

  /// Others take it for a plain bot that bids up to the list price.
  [[nodiscard]] const Profile& profile() const final { return assumed_; }
  [[nodiscard]] Money limit(const State& state, const Bidding& bidding) const final;
  [[nodiscard]] bool is_outside() const final { return true; }
  [[nodiscard]] const arena::Forfeit* forfeit() const final {
    return forfeit_ ? &*forfeit_ : nullptr;
  }

 protected:
  [[nodiscard]] std::size_t seat() const { return seat_; }

  // These may throw Forfeit. From then on the first action is taken for the player.
  virtual void start(const State& state, const Opening& opening) = 0;
  /// An index into the actions.
  virtual std::size_t choose(const State& state, const Question& question) = 0;
  /// Empty for the first action. By default, lists the amounts as actions.
  virtual std::optional<Money> choose_amount(const State& state, Question question,
                                             AmountRange range);

  /// Does nothing after a forfeit, and notes one.
  void guard(const auto& call) {
    try {
      if (!forfeit_) call();
    } catch (const arena::Forfeit& forfeit) {
      forfeit_ = forfeit;
    }
  }

 private:
  std::size_t ask(const State& state, const Question& question);
  std::optional<Money> ask_amount(const State& state, Question question, AmountRange range);
  std::optional<Offer> draw_up_offer(const State& state);

  Profile assumed_;
  std::size_t seat_ = 0;
  std::optional<arena::Forfeit> forfeit_;
};

}  // namespace standoff::board
