#include "solvers/extensive/regret_matching.hpp"

#include <cmath>
#include <ranges>

namespace standoff::extensive {

namespace {

/// A sequence takes about as long as so many entries of the matrix.
constexpr std::size_t kEntriesPerSequence = 6;

/// It is wide enough not to wrap, which lets the compiler count the rounds of a loop.
std::size_t end_of(InformationSet set) {
  return std::size_t{set.first} + set.actions;
}

/// Most sets have two or three actions, and the compiler unrolls the loops of `work` for those.
template <class Work>
[[gnu::flatten, gnu::always_inline]] inline auto unrolled(InformationSet set, const Work& work) {
  if (set.actions == 2) return work({.parent = set.parent, .first = set.first, .actions = 2});
  if (set.actions == 3) return work({.parent = set.parent, .first = set.first, .actions = 3});
  return work(set);
}

}  // namespace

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
      seats_{divide(form[0]), divide(form[1])} {
  share_out(0);
  share_out(1);
}

bool RegretMatching::is_zero(Lanes numbers) {
  const auto differs = numbers != Lanes{};
  return (differs[0] | differs[1]) == 0;
}

RegretMatching::Seat RegretMatching::divide(const Side<double>& side) {
  constexpr std::size_t kLeastWork = 10'000;
  constexpr std::size_t kBlocks = 32;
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

  seat.ends = std::move(ends);
  seat.handed_up.resize(count);
  seat.is_reached.resize(count, 1);
  seat.values = seat.regrets = seat.strategy = seat.plan = seat.average =
      std::vector<Lanes>(side.rows());
  seat.plan[0] = Lanes{1, 1};
  for (const InformationSet& set : sets) {
    std::ranges::fill(set.in(seat.strategy), Lanes{1, 1} / static_cast<double>(set.actions));
    std::ranges::fill(set.in(seat.plan), seat.plan[set.parent] / static_cast<double>(set.actions));
  }
  return seat;
}

void RegretMatching::share_out(std::size_t seat) {
  // Every share reads the whole of the opponent's plan, so more of them gain nothing.
  constexpr std::size_t kMostShares = 8;
  const Side<double>& side = form_[seat];
  const Side<double>& rival = form_[1 - seat];
  Seat& own = seats_[seat];
  const std::size_t count = std::min(pool_.size(), kMostShares);
  const auto first_row = [&](std::size_t block) {
    return block < own.blocks.size() ? side.sets[own.blocks[block].first_set].first : side.rows();
  };
  const auto work_before = [&](std::size_t row) {
    return side.starts[row] + kEntriesPerSequence * row;
  };
  for (std::size_t block = 0; own.shares.size() < count;) {
    Share& share = own.shares.emplace_back(Share{.first_block = block});
    // A block goes to the share that holds its middle.
    const std::size_t due = 2 * work_before(side.rows()) * own.shares.size() / count;
    while (block < own.blocks.size() &&
           work_before(first_row(block)) + work_before(first_row(block + 1)) <= due)
      ++block;
    share.end_block = block;
    const std::size_t from = own.shares.size() == 1 ? 0 : first_row(share.first_block);
    for (std::size_t row = 0; row < rival.rows(); ++row) {
      const auto place_of = [&, columns = rival.columns.begin()](std::size_t column) {
        return static_cast<Index>(
            std::lower_bound(columns + rival.starts[row], columns + rival.starts[row + 1], column) -
            columns);
      };
      share.entries.emplace_back(place_of(from), place_of(first_row(block)));
    }
  }
}

template <class Choose>
RegretMatching::Lanes RegretMatching::go_up(std::size_t seat, const std::vector<Lanes>& opponent,
                                            Choose choose) {
  const Sets sets = form_[seat].sets;
  Seat& own = seats_[seat];
  Lanes* const values = own.values.data();
  const auto settle = [values, choose](InformationSet set) {
    Lanes size{};
    for (std::size_t action = set.first; action < end_of(set); ++action)
      size += values[action] * values[action];
    if (is_zero(size)) return size;
    const Lanes value = choose(set);
    for (std::size_t action = set.first; action < end_of(set); ++action) values[action] = Lanes{};
    return value;
  };
  pool_.for_each(own.shares.size(), [&](std::size_t place, std::size_t /*thread*/) {
    const Share& share = own.shares[place];
    const Index* const columns = form_[1 - seat].columns.data();
    const double* const losses = form_[1 - seat].payoffs.data();
    // Good play makes few of its sequences, so most rows of the opponent's matrix are skipped.
    for (const auto* range = share.entries.data(); const Lanes weight : opponent) {
      const auto [first, end] = *range++;
      if (is_zero(weight)) continue;
      for (Index entry = first; entry < end; ++entry)
        values[columns[entry]] -= losses[entry] * weight;
    }
    for (const Block block :
         std::span(own.blocks).subspan(share.first_block, share.end_block - share.first_block)) {
      const Index first_row = sets[block.first_set].first;
      for (Index index = block.end_set; index-- > block.first_set;) {
        const InformationSet set = sets[index];
        (set.parent >= first_row ? values[set.parent] : own.handed_up[index]) +=
            unrolled(set, settle);
      }
    }
  });
  for (const Index set : own.block_roots)
    values[sets[set].parent] += std::exchange(own.handed_up[set], Lanes{});
  for (const Index set : std::views::reverse(own.trunk))
    values[sets[set].parent] += settle(sets[set]);
  return std::exchange(values[0], Lanes{});
}

void RegretMatching::update_regrets(std::size_t seat, Lanes discount) {
  // The second variant expects the next regret to be like the last one.
  constexpr Lanes kPrediction{0, 1};
  constexpr Lanes kZero{};
  // Equal weights this small make play uniform where no action has any regret.
  constexpr Lanes kNothing{1e-200, 1e-200};
  Seat& own = seats_[seat];
  Lanes* const strategy = own.strategy.data();
  go_up(seat, seats_[1 - seat].plan,
        [=, values = own.values.data(), regrets = own.regrets.data()](InformationSet set) {
          Lanes mean{};
          for (std::size_t action = set.first; action < end_of(set); ++action)
            mean += strategy[action] * values[action];
          Lanes sum{};
          for (std::size_t action = set.first; action < end_of(set); ++action) {
            const Lanes gain = values[action] - mean;
            const Lanes total = regrets[action] + gain;
            regrets[action] = discount * (total > kZero ? total : kZero);
            const Lanes expected = regrets[action] + kPrediction * gain;
            sum += strategy[action] = expected > kZero ? expected : kZero;
          }
          const Lanes floor = sum > kNothing ? kZero : kNothing;
          const Lanes factor = 1 / (sum + floor * static_cast<double>(set.actions));
          for (std::size_t action = set.first; action < end_of(set); ++action)
            strategy[action] = (strategy[action] + floor) * factor;
          return mean;
        });
}

void RegretMatching::update_plan(std::size_t seat, Lanes weight) {
  Seat& own = seats_[seat];
  // It returns the next set that needs a visit.
  const auto go_down = [weight, sets = form_[seat].sets.data(), ends = own.ends.data(),
                        is_reached = own.is_reached.data(), strategy = own.strategy.data(),
                        plan = own.plan.data(), average = own.average.data()](Index index) {
    const InformationSet set = sets[index];
    const Lanes reach = plan[set.parent];
    if (is_zero(reach) && is_reached[index] == 0) return ends[index];
    is_reached[index] = is_zero(reach) ? 0 : 1;
    unrolled(set, [=](InformationSet own_set) {
      for (std::size_t action = own_set.first; action < end_of(own_set); ++action)
        average[action] += weight * (plan[action] = reach * strategy[action]);
    });
    return index + 1;
  };
  own.average[0] += weight;
  for (const Index set : own.trunk) go_down(set);
  pool_.for_each(own.shares.size(), [&](std::size_t place, std::size_t /*thread*/) {
    for (std::size_t block = own.shares[place].first_block; block < own.shares[place].end_block;
         ++block) {
      for (Index set = own.blocks[block].first_set; set < own.blocks[block].end_set;)
        set = go_down(set);
    }
  });
}

void RegretMatching::iterate() {
  const auto time = static_cast<double>(++iterations_);
  const Lanes growth{std::pow(time, 1.5), std::pow(time, 2.3)};
  const Lanes weight{std::pow(time, 4), std::pow(time, 5)};
  for (std::size_t seat = 0; seat < 2; ++seat) {
    update_regrets(seat, growth / (growth + 1));
    update_plan(seat, weight);
  }
}

void RegretMatching::improve(Incumbents& best) {
  for (std::size_t seat = 0; seat < 2; ++seat) {
    const Lanes* const values = seats_[1 - seat].values.data();
    const auto best_action = [values](InformationSet set) {
      Lanes most = values[set.first];
      for (std::size_t action = set.first + 1; action < end_of(set); ++action)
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
