#include "solvers/extensive/linear_program.hpp"
#include <map>

namespace standoff::extensive {

template <class Number>
SequenceProgram<Number>::SequenceProgram(const BasicForm<Number>& form, std::size_t seat,
                                         const std::vector<bool>& may_use) {
  program_.add({.gain = 1, .is_free = true});
  add_plan(form[seat], may_use);
  add_replies(form[1 - seat], may_use.empty());
}

template <class Number>
void SequenceProgram<Number>::add_plan(const Side<Number>& own, const std::vector<bool>& may_use) {
  variables_.assign(own.rows(), kLeftOut);
  variables_[0] = program_.add({});
  program_.rows.push_back({.terms = {{variables_[0], 1}}, .bound = 1, .is_equation = true});
  for (const InformationSet& set : own.sets) {
    if (variables_[set.parent] == kLeftOut) continue;
    std::vector<Index> actions;
    for (Index action = set.first; action < set.first + set.actions; ++action) {
      if (may_use.empty() || may_use[action]) actions.push_back(action);
    }
    // A lone action is as likely as the sequence before it.
    if (actions.size() == 1) {
      variables_[actions.front()] = variables_[set.parent];
      continue;
    }
    program_.rows.push_back({.terms = {{variables_[set.parent], -1}}, .is_equation = true});
    for (const Index action : actions)
      program_.rows.back().terms.emplace_back(variables_[action] = program_.add({}), 1);
  }
}

template <class Number>
void SequenceProgram<Number>::add_replies(const Side<Number>& rival, bool keeps_all) {
  using Terms = std::vector<std::pair<std::size_t, Number>>;
  std::vector<Terms> terms(rival.rows());
  for (std::size_t row = 0; row < rival.rows(); ++row) {
    std::map<std::size_t, Number> sums;
    for (Index entry = rival.starts[row]; entry < rival.starts[row + 1]; ++entry) {
      if (const std::size_t variable = variables_[rival.columns[entry]]; variable != kLeftOut)
        sums[variable] += rival.payoffs[entry];
    }
    terms[row].assign(sums.begin(), sums.end());
  }
  rows_.assign(rival.rows(), kLeftOut);
  const auto add_row = [&](Index sequence, std::size_t worth) {
    rows_[sequence] = program_.rows.size();
    terms[sequence].emplace_back(worth, 1);
    program_.rows.push_back({.terms = std::move(terms[sequence])});
  };
  for (auto set = rival.sets.rbegin(); set != rival.sets.rend(); ++set) {
    if (!keeps_all && std::ranges::all_of(set->in(terms), &Terms::empty)) continue;
    const std::size_t worth = program_.add({.is_free = true});
    terms[set->parent].emplace_back(worth, -1);
    // One row serves all the actions after which nothing is paid.
    bool has_empty_row = false;
    for (Index action = set->first; action < set->first + set->actions; ++action) {
      if (keeps_all || !terms[action].empty() || !std::exchange(has_empty_row, true))
        add_row(action, worth);
    }
  }
  add_row(0, 0);
}

template <class Number>
void SequenceProgram<Number>::aim_at(std::span<const Number> gains, const Number& floor) {
  program_.variables[0].gain = 0;
  program_.rows.push_back({.terms = {{0, -1}}, .bound = -floor});
  for (std::size_t sequence = 0; sequence < gains.size(); ++sequence) {
    if (variables_[sequence] != kLeftOut)
      program_.variables[variables_[sequence]].gain += gains[sequence];
  }
}

template <class Number>
std::vector<Number> SequenceProgram<Number>::own_plan(const lp::Solution<Number>& solution) const {
  std::vector<Number> plan;
  for (const std::size_t variable : variables_)
    plan.push_back(variable == kLeftOut ? Number(0) : solution.values[variable]);
  return plan;
}

template <class Number>
std::vector<Number> SequenceProgram<Number>::opponent_plan(
    const lp::Solution<Number>& solution) const {
  std::vector<Number> plan;
  for (const std::size_t row : rows_) plan.push_back(solution.duals[row]);
  return plan;
}

template class SequenceProgram<double>;
template class SequenceProgram<mpq_class>;

}  // namespace standoff::extensive
