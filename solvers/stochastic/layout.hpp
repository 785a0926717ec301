// A game with a turn limit, arranged for vector code.
//
// States of one shape form blocks of up to eight. One array holds a number for each state, block by
// block, then for each mirror, then for each lottery. In a regular game, the successors of
// neighbouring states are neighbours too, so a block's eight payoffs for a pair of actions usually
// lie side by side in that array and need no gathering.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "solvers/simd.hpp"
#include "solvers/stochastic/game.hpp"
#include "solvers/stochastic/reachability.hpp"

namespace standoff::stochastic {

/// An index into the array.
using Slot = std::uint32_t;

/// The array; block k's own numbers are element k.
class SlotValues {
 public:
  SlotValues(std::size_t slots, double initial) : groups_(slots / kLanes + 2) {
    for (Lanes& group : groups_) group.fill(initial);
  }

  double& operator[](Slot slot) { return groups_[slot / kLanes][slot % kLanes]; }
  const double& operator[](Slot slot) const { return groups_[slot / kLanes][slot % kLanes]; }
  Lanes& group(std::size_t index) { return groups_[index]; }
  [[nodiscard]] const double* data() const { return groups_.front().data(); }

 private:
  std::vector<Lanes> groups_;
};

/// Where a block's payoffs are, row by row.
struct BlockPayoffs {
  std::vector<const double*> cells;
  /// Holds those that had to be gathered.
  std::vector<Lanes> gathered;
};

struct Block {
  std::size_t index = 0;
  std::size_t rows = 0;
  std::size_t columns = 0;
  std::size_t size = 0;
  std::array<StateId, kLanes> states{};
  /// The states that are their own mirrors, if mirrors are used.
  LaneSet own_mirrors = 0;
  /// The sum of `rows + columns` over earlier blocks.
  std::size_t first_action = 0;
  std::size_t first_cell = 0;
  std::size_t first_scattered = 0;
  std::size_t scattered = 0;
};

class Layout {
 public:
  /// With Mirrors::Use, which needs a symmetric game, only one of each pair of mirrors is in a
  /// block. States that can never occur are in none.
  Layout(const Game& game, Mirrors mirrors);

  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] const Reachability& reachability() const { return reachability_; }
  [[nodiscard]] bool uses_mirrors() const { return mirrors_ == Mirrors::Use; }

  [[nodiscard]] std::span<const Block> blocks() const { return blocks_; }
  /// The leading blocks, among which are all with a state that can occur on `turn`.
  [[nodiscard]] std::span<const Block> blocks_by(int turn) const;
  [[nodiscard]] LaneSet lanes_on(int turn, const Block& block) const;
  /// The sum of `rows + columns` over all blocks.
  [[nodiscard]] std::size_t action_count() const { return action_count_; }

  [[nodiscard]] SlotValues make_values(double initial) const { return {slot_count_, initial}; }
  /// The slots below this belong to states.
  [[nodiscard]] Slot state_slots() const { return first_lottery_; }
  [[nodiscard]] Slot slot_of(StateId state) const { return slots_[state]; }
  [[nodiscard]] Slot slot_of(Transition transition) const {
    return transition.is_lottery() ? first_lottery_ + static_cast<Slot>(transition.lottery())
                                   : slots_[transition.state()];
  }
  /// Where the numbers of a block's mirrors are.
  [[nodiscard]] std::size_t mirror_group(const Block& block) const {
    return blocks_.size() + block.index;
  }

  /// To be called after changing `values` and before `locate`.
  void spread(SlotValues& values) const;
  void locate(const Block& block, const SlotValues& values, BlockPayoffs& payoffs) const;

 private:
  struct Scattered {
    std::size_t cell;
    std::array<Slot, kLanes> slots;
  };

  void form_blocks();
  void assign_slots();
  void link_cells();

  const Game& game_;
  Mirrors mirrors_;
  Reachability reachability_;
  std::vector<Block> blocks_;
  std::size_t action_count_ = 0;
  std::vector<Slot> slots_;
  Slot first_lottery_ = 0;
  /// After the lotteries come eight copies of each slot that a whole block reads at once.
  Slot first_copy_ = 0;
  std::vector<Slot> copied_;
  std::size_t slot_count_ = 0;
  /// For each cell of each block, the first of its eight slots, unless they are scattered.
  std::vector<Slot> cells_;
  std::vector<Scattered> scattered_;
};

}  // namespace standoff::stochastic
