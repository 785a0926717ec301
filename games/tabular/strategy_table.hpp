// One seat's values and probabilities, for some states on some turns.
#pragma once

#include <algorithm>
#include <cstddef>
#include <deque>
#include <span>
#include <vector>

#include "games/tabular/tabular_game.hpp"

namespace standoff::tabular {

class StrategyTable {
 public:
  /// The rows of one turn. A game without a turn limit has one layer, for turn 0.
  class Layer {
   public:
    Layer(int turn, std::size_t rows, std::size_t actions) : turn_(turn), width_(actions + 1) {
      states_.reserve(rows);
      numbers_.reserve(rows * width_);
    }

    void add(StateId state, double value, std::span<const double> probabilities) {
      states_.push_back(state);
      numbers_.push_back(value);
      numbers_.insert(numbers_.end(), probabilities.begin(), probabilities.end());
    }

    [[nodiscard]] int turn() const { return turn_; }
    [[nodiscard]] std::size_t size() const { return states_.size(); }
    [[nodiscard]] StateId state(std::size_t row) const { return states_[row]; }
    [[nodiscard]] double value(std::size_t row) const { return numbers_[row * width_]; }
    [[nodiscard]] std::span<const double> probabilities(std::size_t row) const {
      return std::span(numbers_).subspan(row * width_ + 1, width_ - 1);
    }

   private:
    int turn_;
    std::size_t width_;
    std::vector<StateId> states_;
    std::vector<double> numbers_;
  };

  /// Backward induction finds the last turn first.
  void prepend(Layer layer) {
    rows_ += layer.size();
    layers_.push_front(std::move(layer));
  }

  /// In order of turn; within one, in order of coordinates.
  [[nodiscard]] const std::deque<Layer>& layers() const { return layers_; }
  [[nodiscard]] std::size_t rows() const { return rows_; }

  static double bytes_for(double rows, double turns, double actions) {
    return rows * (sizeof(StateId) + (actions + 1) * sizeof(double)) + turns * 2 * sizeof(Layer);
  }

 private:
  std::deque<Layer> layers_;
  std::size_t rows_ = 0;
};

}  // namespace standoff::tabular
