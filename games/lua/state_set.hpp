// Numbers the states of a script in the order in which they are found.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "games/lua/atoms.hpp"
#include "solvers/stochastic/game.hpp"

namespace standoff::lua {

/// A hash table with open addressing, which holds numbers only; the states lie end to end.
class StateSet {
 public:
  explicit StateSet(std::size_t fields) : fields_(fields), slots_(16, stochastic::kEnd) {}

  [[nodiscard]] stochastic::StateId size() const { return size_; }

  /// Valid until the next `add`.
  [[nodiscard]] std::span<const Atom> operator[](stochastic::StateId id) const {
    return std::span(atoms_).subspan(id * fields_, fields_);
  }

  [[nodiscard]] std::optional<stochastic::StateId> find(std::span<const Atom> state) const {
    const stochastic::StateId id = slots_[slot_of(state)];
    return id == stochastic::kEnd ? std::nullopt : std::optional(id);
  }

  /// The state must be new.
  stochastic::StateId add(std::span<const Atom> state) {
    if (2 * std::size_t{size_} >= slots_.size()) {
      slots_.assign(2 * slots_.size(), stochastic::kEnd);
      for (stochastic::StateId id = 0; id < size_; ++id) slots_[slot_of((*this)[id])] = id;
    }
    slots_[slot_of(state)] = size_;
    atoms_.insert(atoms_.end(), state.begin(), state.end());
    return size_++;
  }

 private:
  [[nodiscard]] std::size_t slot_of(std::span<const Atom> state) const {
    constexpr std::uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;
    std::uint64_t hash = 0;
    for (const Atom atom : state) {
      hash = (hash ^ static_cast<std::uint64_t>(atom)) * kGoldenRatio;
      hash ^= hash >> 32U;
    }
    for (std::size_t slot = hash;; ++slot) {
      slot &= slots_.size() - 1;
      if (slots_[slot] == stochastic::kEnd || std::ranges::equal((*this)[slots_[slot]], state))
        return slot;
    }
  }

  std::size_t fields_;
  stochastic::StateId size_ = 0;
  std::vector<Atom> atoms_;
  std::vector<stochastic::StateId> slots_;
};

}  // namespace standoff::lua
