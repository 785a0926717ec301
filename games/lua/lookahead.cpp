#include "games/lua/lookahead.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>

#include "solvers/statistics/random.hpp"

namespace standoff::lua {
namespace {

using stochastic::StateId;

constexpr std::size_t kStatesInBatch = 1024;
constexpr std::size_t kStatesInTask = 32;
constexpr std::size_t kTasksInRound = 128;
/// The steps in a task are chosen to give about so many outcomes.
constexpr std::size_t kOutcomesInTask = 256;
/// A task may spend this part of what is left for watching shared tables.
constexpr std::int64_t kWatchShares = 16;

/// The least index at which a task has failed. Later tasks need not be tried.
class FirstFailure {
 public:
  explicit FirstFailure(std::size_t none) : index_(none) {}
  [[nodiscard]] std::size_t index() const { return index_; }
  void note(std::size_t index) {
    for (std::size_t known = index_;
         index < known && !index_.compare_exchange_weak(known, index);) {
    }
  }

 private:
  std::atomic<std::size_t> index_;
};

}  // namespace

struct alignas(128) Lookahead::Task {
  struct Step {
    std::uint32_t outcomes;
    std::uint32_t fingerprint;
    std::size_t atoms;
  };

  Cursor start;
  std::size_t size = 0;
  /// The instructions that it has watched.
  std::int64_t watched = 0;
  /// Fewer than `size` if the script has failed.
  std::vector<Step> steps;
  std::vector<stochastic::Outcome> outcomes;
  std::vector<Atom> unnumbered;
  std::optional<SharedTable> repeat;
  // So much of each list has been handed out.
  std::size_t steps_taken = 0;
  std::size_t outcomes_taken = 0;
  std::size_t atoms_taken = 0;
};

Lookahead::Lookahead(Script& script, const StateSet& states, const arena::Host& host)
    : script_(script),
      states_(states),
      host_(host),
      pool_(host.threads),
      helpers_(pool_.size()),
      tasks_(kTasksInRound),
      watch_allowance_(script.watch_allowance()) {}

Lookahead::~Lookahead() {
  script_.set_printing(Printing::On);
  script_.reuse_tables(false);
  script_.allow_watching(Script::kFirstWatchAllowance);
}

/// Runs `work(script)` with the thread's interpreter, and returns whether all went well.
template <class Work>
bool Lookahead::attempt(std::size_t thread, Work work) {
  host_.monitor.check_in();
  try {
    if (thread > 0 && !helpers_[thread]) helpers_[thread] = script_.load_again();
    Script& script = thread > 0 ? *helpers_[thread] : script_;
    script.set_printing(Printing::Fails);
    script.reuse_tables(true);
    work(script);
    return true;
  } catch (const ScriptError&) {
    return false;
  }
}

const Lookahead::Menus* Lookahead::actions(StateId state) {
  if (state >= first_state_ + batch_.size()) ask_for_actions(state);
  return batch_.empty() ? nullptr : &batch_[state - first_state_];
}

void Lookahead::ask_for_actions(StateId first) {
  first_state_ = first;
  unasked_ = {};
  listed_.assign(pool_.size(), SIZE_MAX);
  batch_.resize(std::min<std::size_t>(kStatesInBatch, states_.size() - first));
  FirstFailure failure(batch_.size());
  const std::size_t tasks = (batch_.size() + kStatesInTask - 1) / kStatesInTask;
  pool_.for_each(tasks, [&](std::size_t task, std::size_t thread) {
    std::size_t place = task * kStatesInTask;
    const bool has_answered = attempt(thread, [&](Script& script) {
      for (; place < std::min((task + 1) * kStatesInTask, failure.index()); ++place) {
        const std::span<const Atom> state = states_[first + static_cast<StateId>(place)];
        script.actions(state, Player::First, batch_[place][0]);
        script.actions(state, Player::Second, batch_[place][1]);
      }
    });
    if (!has_answered) failure.note(place);
  });
  batch_.resize(failure.index());
}

std::optional<Lookahead::Answer> Lookahead::next_step() {
  if (task_at_hand_ == tasks_in_use_) ask_for_steps();
  Task& task = tasks_[task_at_hand_];
  if (task.steps_taken == task.steps.size()) return std::nullopt;
  const Task::Step step = task.steps[task.steps_taken++];
  const Answer answer{
      .outcomes = std::span(task.outcomes).subspan(task.outcomes_taken, step.outcomes),
      .unnumbered = std::span(task.unnumbered).subspan(task.atoms_taken, step.atoms),
      .fingerprint = step.fingerprint,
      .repeat = task.repeat};
  task.outcomes_taken += step.outcomes;
  task.atoms_taken += step.atoms;
  if (task.steps_taken == task.size) ++task_at_hand_;
  return answer;
}

void Lookahead::ask_for_steps() {
  for (tasks_in_use_ = task_at_hand_ = 0;
       tasks_in_use_ < kTasksInRound && unasked_.state < batch_.size(); ++tasks_in_use_) {
    Task& task = tasks_[tasks_in_use_];
    task.start = unasked_;
    task.watched = 0;
    task.size = task.steps_taken = task.outcomes_taken = task.atoms_taken = 0;
    task.steps.clear();
    task.outcomes.clear();
    task.unnumbered.clear();
    task.repeat.reset();
    while (task.size < steps_in_task_ && unasked_.state < batch_.size()) {
      const std::size_t cells = cells_in(unasked_.state);
      const std::size_t taken = std::min(steps_in_task_ - task.size, cells - unasked_.cell);
      task.size += taken;
      unasked_.cell += taken;
      if (unasked_.cell == cells) unasked_ = {.state = unasked_.state + 1};
    }
  }

  FirstFailure failure(tasks_in_use_);
  pool_.for_each(tasks_in_use_, [&](std::size_t index, std::size_t thread) {
    if (index < failure.index() &&
        !attempt(
            thread, [&](Script& script) { perform(tasks_[index], script, listed_[thread]); })) {
      failure.note(index);
    }
  });

  for (const Task& task : std::span(tasks_).first(failure.index()))
    watch_allowance_ += static_cast<std::int64_t>(task.size) - task.watched;
  const Task& sample = tasks_.front();
  steps_in_task_ = 1 + kOutcomesInTask * sample.steps.size() / (sample.outcomes.size() + 1);
  if (++rounds_ < next_memory_check_) return;
  next_memory_check_ *= 8;
  require_no_memory();
}

void Lookahead::perform(Task& task, Script& script, std::size_t& listed) const {
  const std::size_t fields = script.fields().size();
  const auto keep = [&](const Outcomes& found) {
    const std::size_t atoms_before = task.unnumbered.size();
    for (const auto& [chance, reward, start] : found.list) {
      StateId next = stochastic::kEnd;
      if (start) {
        const std::span<const Atom> state = std::span(found.states).subspan(*start, fields);
        next = states_.find(state).value_or(kUnnumbered);
        if (next == kUnnumbered)
          task.unnumbered.insert(task.unnumbered.end(), state.begin(), state.end());
      }
      task.outcomes.push_back({chance, reward, next});
    }
    task.steps.push_back({.outcomes = static_cast<std::uint32_t>(found.list.size()),
                          .fingerprint = found.fingerprint(),
                          .atoms = task.unnumbered.size() - atoms_before});
    if (!task.repeat) task.repeat = found.repeat;
  };
  const auto steps = static_cast<std::int64_t>(task.size);
  const std::int64_t allowance = watch_allowance_ > 0 ? watch_allowance_ / kWatchShares : -steps;
  script.allow_watching(allowance);
  std::vector<Atom> actions;
  for (Cursor at = task.start; task.steps.size() < task.size; at = {.state = at.state + 1}) {
    const std::span<const Atom> state = states_[first_state_ + static_cast<StateId>(at.state)];
    // A script may leave something for `step` in `actions`, which the explorer always asks first.
    for (std::size_t seat = 0; seat < 2 && listed != at.state; ++seat) {
      script.actions(state, player_in(seat), actions);
      if (actions != batch_[at.state][seat]) throw ScriptRemembers();
    }
    listed = at.state;
    const std::size_t end = std::min(cells_in(at.state), at.cell + task.size - task.steps.size());
    script.step(state, batch_[at.state][0], batch_[at.state][1], {at.cell, end}, keep);
  }
  task.watched = allowance + steps - script.watch_allowance();
}

// However they are drawn, m samples from n states repeat at least about m² / 2n times on average.
// We draw enough for 200 repeats. Fewer than 100 then have a chance below 1e-12.
bool Lookahead::has_more_states_than(std::int64_t limit, int turns) {
  constexpr std::size_t kTellingRepeats = 100;
  const auto samples = static_cast<std::size_t>(20 * std::sqrt(static_cast<double>(limit)));
  statistics::Random random({});
  const auto pick = [&](std::size_t count) {
    return static_cast<std::size_t>(random.uniform() * static_cast<double>(count));
  };
  StateSet seen(script_.fields().size());
  std::size_t misses = 0;
  listed_.front() = SIZE_MAX;
  std::vector<Atom> state;
  Menus menus;
  const auto play_turn = [&](Script& script) {
    bool goes_on = false;
    script.actions(state, Player::First, menus[0]);
    script.actions(state, Player::Second, menus[1]);
    const std::size_t cell = pick(menus[0].size() * menus[1].size());
    script.allow_watching(-1);
    script.step(state, menus[0], menus[1], {cell, cell + 1}, [&](const Outcomes& found) {
      const std::optional<std::size_t> start = found.list[pick(found.list.size())].state;
      goes_on = start.has_value();
      if (start) std::copy_n(found.states.data() + *start, state.size(), state.begin());
    });
    return goes_on;
  };
  for (std::size_t repeats = 0; seen.size() + repeats < samples;) {
    if (repeats == kTellingRepeats || misses == samples) return false;
    const std::span<const Atom> start =
        states_[first_state_ + static_cast<StateId>(pick(states_.size() - first_state_))];
    state.assign(start.begin(), start.end());
    bool goes_on = true;
    for (int turn = 0; turn < turns && goes_on; ++turn) {
      if (!attempt(0, [&](Script& script) { goes_on = play_turn(script); })) return false;
    }
    if (!goes_on) {
      ++misses;
    } else if (seen.find(state)) {
      ++repeats;
    } else {
      seen.add(state);
    }
  }
  return true;
}

void Lookahead::require_no_memory() {
  if (script_.remembers() || std::ranges::any_of(helpers_, [](const auto& helper) {
        return helper && helper->remembers();
      })) {
    throw ScriptRemembers();
  }
}

}  // namespace standoff::lua
