// A position with the counts that follow from it, kept in step, and what the rules allow there.
#pragma once

#include <bit>
#include <concepts>
#include <optional>
#include <string_view>

#include "games/board/engine/position.hpp"
#include "games/board/rules.hpp"

namespace standoff::board {

enum class Job : std::uint8_t { Build, Sell, Mortgage, Redeem };
inline constexpr std::array kJobs{Job::Build, Job::Sell, Job::Mortgage, Job::Redeem};
inline constexpr std::array<std::string_view, 4> kJobNames{"build", "sell", "mortgage", "redeem"};

struct PropertyMove {
  Job job = Job::Build;
  std::size_t lot = 0;
};

/// The proposer gives `spare` and `cash` to the owner of `wanted`.
struct Offer {
  std::size_t proposer = 0;
  std::size_t wanted = 0;
  std::optional<std::size_t> spare{};
  Money cash = 0;
};

class SeatSet {
 public:
  [[nodiscard]] bool holds(std::size_t seat) const { return (bits_ >> seat & 1U) != 0; }
  void add(std::size_t seat) { bits_ |= 1U << seat; }
  void remove(std::size_t seat) { bits_ &= ~(1U << seat); }

 private:
  unsigned bits_ = 0;
};

struct Bidding {
  std::size_t lot = 0;
  Money least_bid = 0;
  /// The bank, before the first bid.
  std::size_t leader = kBank;
  /// Those that have not passed.
  SeatSet bidders{};
};

/// Like &&, but without a branch for each condition.
constexpr bool all_true(std::same_as<bool> auto... conditions) {
  return (static_cast<unsigned>(conditions) & ...) != 0;
}

/// One bit for each of 64 squares in a row. Bots pick their candidates by combining these, since
/// a test for each lot would be a branch that the processor cannot predict.
struct LotBits {
  static constexpr std::size_t kSquares = 64;

  /// By owner.
  std::array<std::uint64_t, kMostPlayers + 1> owned{};
  /// By seat: rivals' lots that would finish one of its groups of streets.
  std::array<std::uint64_t, kMostPlayers + 1> wanted{};
  std::uint64_t mortgaged = 0;
  /// In a group of streets that one player holds, and in one with buildings.
  std::uint64_t in_set = 0;
  std::uint64_t in_built_set = 0;
  /// Where one building more, or less, keeps the group even. Cash and supply are not considered.
  std::uint64_t buildable = 0;
  std::uint64_t sellable = 0;
};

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
  [[nodiscard]] std::uint64_t titles_revision() const { return titles_revision_; }

  struct Estate {
    std::size_t lots = 0;
    int houses = 0;
    int hotels = 0;
    /// List prices less mortgages, and buildings at cost.
    Money assets = 0;
    /// What selling and mortgaging everything would raise.
    Money credit = 0;
    /// Changes with each of its deeds.
    std::uint64_t revision = 0;
  };
  [[nodiscard]] const Estate& estate(std::size_t seat) const { return estates_[seat]; }
  [[nodiscard]] Money net_worth(std::size_t seat) const { return cash(seat) + estate(seat).assets; }
  [[nodiscard]] std::size_t richest_rival(std::size_t seat) const;

  /// Visits, in the board's order, the lots that `select` picks from a LotBits. `visit` may
  /// change the state.
  void for_each_lot(const auto& select, const auto& visit) const {
    for (std::size_t first = 0; const LotBits& lots : bits_) {
      for (std::uint64_t bits = select(lots); bits != 0; bits &= bits - 1) {
        visit(first + static_cast<std::size_t>(std::countr_zero(bits)));
      }
      first += LotBits::kSquares;
    }
  }

  [[nodiscard]] std::size_t held(std::size_t seat, std::size_t group) const {
    return groups_[group].held[seat];
  }
  /// How many of the group's lots the seat does not hold.
  [[nodiscard]] std::size_t lacks(std::size_t seat, std::size_t group) const {
    return groups_[group].size - held(seat, group);
  }

  [[nodiscard]] bool is_in_set(std::size_t lot) const { return is(&LotBits::in_set, lot); }

  /// For an owned lot, as if it were not mortgaged. A utility's is per pip.
  [[nodiscard]] Money rent(std::size_t lot) const { return rents_[lot]; }
  /// Whether the bank has the next building for the lot.
  [[nodiscard]] bool has_supply(std::size_t lot) const {
    return std::array{houses(), hotels()}[deed(lot).houses + 1 == kHotel ? 1 : 0] > 0;
  }

  /// By the rules of building and mortgaging, and by the seat's cash.
  [[nodiscard]] bool allows(std::size_t seat, PropertyMove work) const;
  [[nodiscard]] bool can_trade(std::size_t lot) const;
  [[nodiscard]] bool allows(const Offer& offer) const;

  // These change the state, and check nothing.
  Token& edit_token(std::size_t seat) { return position_.tokens[seat]; }
  /// For a lot without buildings.
  void set_title(std::size_t lot, std::size_t owner, bool is_mortgaged);
  /// For a lot in a set.
  void set_houses(std::size_t lot, int houses_on_lot);
  void transfer(std::size_t from, std::size_t to, Money amount) {
    account(from) -= amount;
    account(to) += amount;
  }
  void remove_player(std::size_t seat);
  void pass_the_dice() {
    const std::size_t next = next_in_turn_[position_.mover];
    position_.round += next <= position_.mover ? 1 : 0;
    position_.mover = next;
  }

 private:
  struct GroupCounts {
    std::array<std::uint16_t, kMostPlayers + 1> held{};
    std::uint16_t size = 0;
  };

  Money& account(std::size_t party) {
    return party < kBank ? position_.tokens[party].cash : party == kPot ? position_.pot : bank_;
  }
  /// Adds the bare lot to the counts, or with -1 takes it out.
  void count_title(std::size_t lot, int sign);
  void count_buildings(std::size_t lot, int before);
  void review_turn_order();
  void review_owners(const Group& group);
  [[nodiscard]] Money street_rent(const Square& square, std::size_t houses_on_lot,
                                  bool is_whole) const;
  void review_buildings(const Group& group);
  [[nodiscard]] bool is(std::uint64_t LotBits::* kind, std::size_t lot) const {
    return (bits_[lot / LotBits::kSquares].*kind >> lot % LotBits::kSquares & 1U) != 0;
  }

  const Rules* rules_;
  Position position_;
  /// The bank's counts its unsold lots, and all buildings on the board.
  std::array<Estate, kMostPlayers + 1> estates_{};
  std::vector<GroupCounts> groups_;
  std::vector<LotBits> bits_;
  std::vector<Money> rents_;
  std::array<std::size_t, kMostPlayers> next_in_turn_{};
  std::size_t players_left_ = 0;
  std::uint64_t titles_revision_ = 1;
  Money bank_ = 0;
};

}  // namespace standoff::board
