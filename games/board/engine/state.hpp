// A position with the counts that follow from it, kept in step, and what the rules allow there.
#pragma once

#include "games/board/engine/moves.hpp"
#include "games/board/rules.hpp"

namespace standoff::board {

class State {
 public:
  /// The rules must outlive it.
  State(const Rules& rules, Position position);

  [[nodiscard]] const Rules& rules() const { return *rules_; }
  [[nodiscard]] const Board& board() const { return rules_->board; }
  [[nodiscard]] const Position& position() const { return position_; }
  [[nodiscard]] std::size_t seats() const { return position_.tokens.size(); }
  [[nodiscard]] const Token& token(std::size_t seat) const { return position_.tokens[seat]; }
  [[nodiscard]] Money cash(std::size_t seat) const { return token(seat).cash; }
  [[nodiscard]] const Deed& deed(std::size_t lot) const { return position_.deeds[lot]; }

  [[nodiscard]] std::size_t players_left() const { return players_left_; }
  [[nodiscard]] std::size_t unsold_lots() const { return estates_[kBank].lots; }
  /// What the bank has left.
  [[nodiscard]] int houses() const { return board().houses - estates_[kBank].houses; }
  [[nodiscard]] int hotels() const { return board().hotels - estates_[kBank].hotels; }
  /// Changes whenever a lot changes hands, is mortgaged or is redeemed.
  [[nodiscard]] std::uint64_t version() const { return version_; }

  struct Estate {
    std::size_t lots = 0;
    /// Whole groups of streets.
    int sets = 0;
    int mortgages = 0;
    int houses = 0;
    int hotels = 0;
    /// List prices less mortgages, and buildings at cost.
    Money assets = 0;
    /// What selling and mortgaging everything would raise.
    Money credit = 0;
  };
  [[nodiscard]] const Estate& estate(std::size_t seat) const { return estates_[seat]; }
  [[nodiscard]] Money net_worth(std::size_t seat) const { return cash(seat) + estate(seat).assets; }
  [[nodiscard]] std::size_t richest_rival(std::size_t seat) const;

  [[nodiscard]] std::size_t held(std::size_t seat, std::size_t group) const {
    return groups_[group].held[seat];
  }
  /// How many of the group's lots the seat does not hold.
  [[nodiscard]] std::size_t lacks(std::size_t seat, std::size_t group) const {
    return groups_[group].size - held(seat, group);
  }
  [[nodiscard]] bool is_built(std::size_t group) const { return groups_[group].buildings > 0; }

  /// For an owned lot. A utility's is per pip.
  [[nodiscard]] Money rent(std::size_t lot) const;

  /// By the rules of building and mortgaging, and by the seat's cash.
  [[nodiscard]] bool allows(std::size_t seat, Work work) const;
  [[nodiscard]] bool can_trade(std::size_t lot) const;
  [[nodiscard]] bool allows(const Offer& offer) const;

  // These change the state, and check nothing.
  Token& edit_token(std::size_t seat) { return position_.tokens[seat]; }
  void set_deed(std::size_t lot, Deed deed);
  void transfer(std::size_t from, std::size_t to, Money amount) {
    account(from) -= amount;
    account(to) += amount;
  }
  void remove_player(std::size_t seat);
  void pass_the_dice();

 private:
  struct GroupCounts {
    std::array<std::uint16_t, kMostPlayers + 1> held{};
    std::uint16_t size = 0;
    int buildings = 0;
    int mortgages = 0;
  };

  Money& account(std::size_t party) {
    return party < kBank ? position_.tokens[party].cash : party == kPot ? position_.pot : bank_;
  }
  /// Adds the lot's deed to the counts, or with -1 takes it out.
  void count(std::size_t lot, int sign);
  [[nodiscard]] bool is_even_after(std::size_t lot, int houses_on_lot) const;

  const Rules* rules_;
  Position position_;
  /// The bank's counts its unsold lots, and all buildings on the board.
  std::array<Estate, kMostPlayers + 1> estates_{};
  std::vector<GroupCounts> groups_;
  std::size_t players_left_ = 0;
  std::uint64_t version_ = 1;
  Money bank_ = 0;
};

}  // namespace standoff::board
