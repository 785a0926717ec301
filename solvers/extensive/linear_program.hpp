// The sequence form as a linear programme (Koller, Megiddo and von Stengel, 1994).
#pragma once

#include <optional>

#include "solvers/extensive/sequence_form.hpp"
#include "solvers/lp/program.hpp"

namespace standoff::extensive {

/// The programme that maximises what one seat secures.
///
/// It has a variable for each sequence that the seat may use, and a free one for the whole game and
/// for each of the opponent's sets: what the seat gets from there on. Equations make the first kind
/// a plan. Each of the opponent's sequences has a row, which says that its set is worth no more
/// than choosing it; the duals of those rows are the opponent's plan.
template <class Number>
class SequenceProgram {
 public:
  /// `may_use` is by sequence; if it is empty, the seat may use all. It must allow an action at
  /// each set whose parent it allows. What no allowed play reaches is left out.
  SequenceProgram(const BasicForm<Number>& form, std::size_t seat,
                  const std::vector<bool>& may_use = {});

  [[nodiscard]] const lp::Program<Number>& program() const { return program_; }
  /// Maximises these gains by sequence instead, while it secures at least `floor`.
  void aim_at(std::span<const Number> gains, const Number& floor);

  [[nodiscard]] std::vector<Number> own_plan(const lp::Solution<Number>& solution) const;
  /// Only where all sequences may be used.
  [[nodiscard]] std::vector<Number> opponent_plan(const lp::Solution<Number>& solution) const;

 private:
  static constexpr std::size_t kLeftOut = SIZE_MAX;

  void add_plan(const Side<Number>& own, const std::vector<bool>& may_use);
  void add_replies(const Side<Number>& rival, bool keeps_all);

  lp::Program<Number> program_;
  /// By the seat's sequence, and by the opponent's.
  std::vector<std::size_t> variables_;
  std::vector<std::size_t> rows_;
};

}  // namespace standoff::extensive
