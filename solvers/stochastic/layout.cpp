#include "solvers/stochastic/layout.hpp"

#include <algorithm>
#include <limits>
#include <stdexcept>
#include <tuple>

namespace standoff::stochastic {
namespace {

Slot checked_slot(std::size_t slot) {
  if (slot >= std::numeric_limits<Slot>::max()) throw std::length_error("the game is too large");
  return static_cast<Slot>(slot);
}

}  // namespace

Layout::Layout(const Game& game, Mirrors mirrors)
    : game_(game), mirrors_(mirrors), reachability_(game), slots_(game.state_count()) {
  form_blocks();
  assign_slots();
  link_cells();
}

void Layout::form_blocks() {
  std::vector<StateId> states;
  for (const StateId state : reachability_.states()) {
    if (!uses_mirrors() || state <= game_.mirror(state)) states.push_back(state);
  }
  const auto kind = [&](StateId state) {
    const Stage stage = game_.stage(state);
    return std::tuple(reachability_.earliest_turn(state), stage.rows, stage.columns);
  };
  if (!std::ranges::is_sorted(states, {}, kind)) std::ranges::stable_sort(states, {}, kind);

  for (const StateId state : states) {
    if (blocks_.empty() || blocks_.back().size == kLanes ||
        kind(blocks_.back().states[0]) != kind(state)) {
      const Stage stage = game_.stage(state);
      blocks_.push_back({.index = blocks_.size(),
                         .rows = stage.rows,
                         .columns = stage.columns,
                         .first_action = action_count_});
      action_count_ += stage.rows + stage.columns;
    }
    Block& block = blocks_.back();
    if (uses_mirrors() && game_.mirror(state) == state) block.own_mirrors |= 1U << block.size;
    block.states[block.size++] = state;
  }
}

void Layout::assign_slots() {
  first_lottery_ = checked_slot(blocks_.size() * kLanes * (uses_mirrors() ? 2 : 1));
  first_copy_ = checked_slot(first_lottery_ + game_.lottery_count());
  for (const Block& block : blocks_) {
    for (std::size_t lane = 0; lane < block.size; ++lane) {
      const StateId state = block.states[lane];
      if (uses_mirrors()) {
        slots_[game_.mirror(state)] = static_cast<Slot>(mirror_group(block) * kLanes + lane);
      }
      slots_[state] = static_cast<Slot>(block.index * kLanes + lane);
    }
  }
}

void Layout::link_cells() {
  std::vector<Slot> copy_of(first_copy_);
  const auto copies_of = [&](Slot slot) {
    if (copy_of[slot] == 0) {
      copy_of[slot] = checked_slot(first_copy_ + copied_.size() * kLanes);
      copied_.push_back(slot);
    }
    return copy_of[slot];
  };

  for (Block& block : blocks_) {
    block.first_cell = cells_.size();
    block.first_scattered = scattered_.size();
    std::array<const Transition*, kLanes> transitions{};
    for (std::size_t lane = 0; lane < block.size; ++lane) {
      transitions[lane] = game_.stage(block.states[lane]).cells;
    }
    for (std::size_t cell = 0; cell < block.rows * block.columns; ++cell) {
      std::array<Slot, kLanes> slots{};
      Slot out_of_line = 0;
      Slot unlike = 0;
      for (Slot lane = 0; lane < block.size; ++lane) {
        slots[lane] = slot_of(transitions[lane][cell]);
        out_of_line |= slots[lane] ^ (slots[0] + lane);
        unlike |= slots[lane] ^ slots[0];
      }
      cells_.push_back(out_of_line != 0 && unlike == 0 ? copies_of(slots[0]) : slots[0]);
      if (out_of_line != 0 && unlike != 0) scattered_.push_back({cell, slots});
    }
    block.scattered = scattered_.size() - block.first_scattered;
  }
  slot_count_ = checked_slot(first_copy_ + copied_.size() * kLanes);
}

std::span<const Block> Layout::blocks_by(int turn) const {
  return {blocks_.begin(), std::ranges::partition_point(blocks_, [&](const Block& block) {
            return reachability_.earliest_turn(block.states[0]) <= turn;
          })};
}

LaneSet Layout::lanes_on(int turn, const Block& block) const {
  if (reachability_.only_grows()) return (1U << block.size) - 1;
  LaneSet lanes = 0;
  for (std::size_t lane = 0; lane < block.size; ++lane) {
    if (reachability_.contains(turn, block.states[lane])) lanes |= 1U << lane;
  }
  return lanes;
}

void Layout::spread(SlotValues& values) const {
  Slot copy = first_copy_;
  for (const Slot slot : copied_) {
    for (std::size_t lane = 0; lane < kLanes; ++lane) values[copy++] = values[slot];
  }
}

void Layout::locate(const Block& block, const SlotValues& values, BlockPayoffs& payoffs) const {
  const std::size_t count = block.rows * block.columns;
  if (payoffs.cells.size() < count) payoffs.cells.resize(count);
  if (payoffs.gathered.size() < block.scattered) payoffs.gathered.resize(block.scattered);
  Lanes* room = payoffs.gathered.data();
  const double* const base = values.data();
  const Slot* const slots = &cells_[block.first_cell];
  const double** const cells = payoffs.cells.data();
  for (std::size_t cell = 0; cell < count; ++cell) cells[cell] = base + slots[cell];
  for (const Scattered& entry :
       std::span(scattered_).subspan(block.first_scattered, block.scattered)) {
    Lanes& lanes = *room++;
    for (std::size_t lane = 0; lane < kLanes; ++lane) lanes[lane] = base[entry.slots[lane]];
    cells[entry.cell] = lanes.data();
  }
}

}  // namespace standoff::stochastic
