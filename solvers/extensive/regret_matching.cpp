#include "solvers/extensive/regret_matching.hpp"

#include <cmath>

namespace standoff::extensive {

void Incumbents::offer(const Form& form, std::size_t seat, Plan plan) {
  const Side<double>& rival = form[1 - seat];
  const double guarantee = -best_values(rival.sets, immediate_payoffs(rival, plan))[0];
  if (!(guarantee > guarantees[seat])) return;
  guarantees[seat] = guarantee;
  plans[seat] = std::move(plan);
}

RegretMatching::RegretMatching(const Form& form, Threads threads)
    : form_(form),
      pool_(form[0].columns.size() + 8 * form[0].rows() < 100'000 ? Threads{1} : threads),
      seats_{divide(form[0]), divide(form[1])} {}

RegretMatching::Seat RegretMatching::divide(const Side<double>& side) {
  // A sequence takes about as long as so many entries, and a smaller block is not worth a task.
  constexpr std::size_t kEntriesPerSequence = 6;
  constexpr std::size_t kLeastWork = 15'000;
  constexpr std::size_t kBlocks = 16;
  const Sets sets = side.sets;
  const auto count = static_cast<Index>(sets.size());
  const auto work_before = [&](Index set) {
    const std::size_t row = set < count ? sets[set].first : side.rows();
    return side.starts[row] + kEntriesPerSequence * row;
  };
  // A set's descendants end where a set hangs from an earlier sequence than its own.
  std::vector<Index> ends(count);
  for (Index set = count; set-- > 0;) {
    for (ends[set] = set + 1; ends[set] < count && sets[ends[set]].parent >= sets[set].first;)
      ends[set] = ends[ends[set]];
  }

  Seat seat;
  const std::size_t most = std::max(kLeastWork, work_before(count) / kBlocks);
  for (Index set = 0; set < count;) {
    if (work_before(ends[set]) - work_before(set) > most) {
      seat.trunk.push_back(set++);
      continue;
    }
    const bool joins_last =
        !seat.blocks.empty() && seat.blocks.back().end_set == set &&
        work_before(ends[set]) - work_before(seat.blocks.back().first_set) <= most;
    if (!joins_last) seat.blocks.push_back({.first_set = set, .end_set = set});
    seat.block_roots.push_back(set);
    set = seat.blocks.back().end_set = ends[set];
  }

  seat.handed_up.resize(count);
  seat.values = seat.regrets = seat.strategy = seat.plan = seat.average =
      std::vector<Lanes>(side.rows());
  seat.plan[0] = Lanes{1, 1};
  for (const InformationSet& set : sets) {
    std::ranges::fill(set.in(seat.strategy), Lanes{1, 1} / static_cast<double>(set.actions));
    std::ranges::fill(set.in(seat.plan), seat.plan[set.parent] / static_cast<double>(set.actions));
  }
  return seat;
}

void RegretMatching::for_each_block(const Seat& seat, const std::function<void(Block)>& task) {
  pool_.for_each(seat.blocks.size(),
                 [&](std::size_t index, std::size_t /*thread*/) { task(seat.blocks[index]); });
}

template <class Choose>
RegretMatching::Lanes RegretMatching::go_up(std::size_t seat, const std::vector<Lanes>& opponent,
                                            Choose choose) {
  const Side<double>& side = form_[seat];
  Seat& own = seats_[seat];
  Lanes* const values = own.values.data();
  const auto multiply = [values, starts = side.starts.data(), columns = side.columns.data(),
                         payoffs = side.payoffs.data(),
                         plan = opponent.data()](Index first_row, Index end_row) {
    for (Index row = first_row, entry = starts[row]; row < end_row; ++row) {
      Lanes sum{};
      for (const Index end = starts[row + 1]; entry < end; ++entry)
        sum += payoffs[entry] * plan[columns[entry]];
      values[row] = sum;
    }
  };
  for_each_block(own, [&](Block block) {
    const Index first_row = side.sets[block.first_set].first;
    multiply(first_row, side.sets[block.end_set - 1].first + side.sets[block.end_set - 1].actions);
    for (Index index = block.end_set; index-- > block.first_set;) {
      const InformationSet set = side.sets[index];
      const Lanes value = choose(set);
      if (set.parent >= first_row) {
        values[set.parent] += value;
      } else {
        own.handed_up[index] = value;
      }
    }
  });
  multiply(0, 1);
  for (const Index set : own.trunk)
    multiply(side.sets[set].first, side.sets[set].first + side.sets[set].actions);
  for (const Index set : own.block_roots) values[side.sets[set].parent] += own.handed_up[set];
  for (auto set = own.trunk.rbegin(); set != own.trunk.rend(); ++set)
    values[side.sets[*set].parent] += choose(side.sets[*set]);
  return values[0];
}

void RegretMatching::update(std::size_t seat, Lanes discount, Lanes weight) {
  // The second variant expects the next regret to be like the last one.
  constexpr Lanes kPrediction{0, 1};
  constexpr Lanes kZero{};
  // Equal weights this small make play uniform where no action has any regret.
  constexpr Lanes kNothing{1e-200, 1e-200};
  Seat& own = seats_[seat];
  Lanes* const strategy = own.strategy.data();
  go_up(seat, seats_[1 - seat].plan,
        [=, values = own.values.data(), regrets = own.regrets.data()](InformationSet set) {
          const Index end = set.first + set.actions;
          Lanes mean{};
          for (Index action = set.first; action < end; ++action)
            mean += strategy[action] * values[action];
          Lanes sum{};
          for (Index action = set.first; action < end; ++action) {
            const Lanes gain = values[action] - mean;
            const Lanes total = regrets[action] + gain;
            regrets[action] = discount * (total > kZero ? total : kZero);
            const Lanes expected = regrets[action] + kPrediction * gain;
            sum += strategy[action] = expected > kZero ? expected : kZero;
          }
          const Lanes floor = sum > kNothing ? kZero : kNothing;
          const Lanes factor = 1 / (sum + floor * static_cast<double>(set.actions));
          for (Index action = set.first; action < end; ++action)
            strategy[action] = (strategy[action] + floor) * factor;
          return mean;
        });

  const auto go_down = [=, plan = own.plan.data(),
                        average = own.average.data()](InformationSet set) {
    const Lanes reach = plan[set.parent];
    for (Index action = set.first; action < set.first + set.actions; ++action)
      average[action] += weight * (plan[action] = reach * strategy[action]);
  };
  const Sets sets = form_[seat].sets;
  own.average[0] += weight;
  for (const Index set : own.trunk) go_down(sets[set]);
  for_each_block(own, [&](Block block) {
    for (Index set = block.first_set; set < block.end_set; ++set) go_down(sets[set]);
  });
}

void RegretMatching::iterate() {
  const auto time = static_cast<double>(++iterations_);
  const Lanes growth{std::pow(time, 1.5), std::pow(time, 2.3)};
  const Lanes weight{std::pow(time, 4), std::pow(time, 5)};
  for (std::size_t seat = 0; seat < 2; ++seat) update(seat, growth / (growth + 1), weight);
}

void RegretMatching::improve(Incumbents& best) {
  for (std::size_t seat = 0; seat < 2; ++seat) {
    const Lanes* const values = seats_[1 - seat].values.data();
    const auto best_action = [values](InformationSet set) {
      Lanes most = values[set.first];
      for (Index action = set.first + 1; action < set.first + set.actions; ++action)
        most = values[action] > most ? values[action] : most;
      return most;
    };
    for (const std::vector<Lanes>* plans : {&seats_[seat].average, &seats_[seat].plan}) {
      const Lanes guarantees = -go_up(1 - seat, *plans, best_action) / plans->front();
      const int lane = guarantees[0] >= guarantees[1] ? 0 : 1;
      if (!(guarantees[lane] > best.guarantees[seat])) continue;
      best.guarantees[seat] = guarantees[lane];
      best.plans[seat].clear();
      for (const Lanes& weights : *plans)
        best.plans[seat].push_back(weights[lane] / plans->front()[lane]);
    }
  }
}

}  // namespace standoff::extensive
