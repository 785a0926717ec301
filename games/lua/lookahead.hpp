// Asks a script ahead of the explorer, on all threads, with one interpreter for each.
//
// The explorer takes the answers in its own order, so states get the same numbers on any number of
// threads. Whatever is out of the ordinary, such as an error or a call of `print`, yields no
// answer: the explorer then asks for itself.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "games/lua/script.hpp"
#include "games/lua/state_set.hpp"
#include "solvers/parallel.hpp"

namespace standoff::lua {

/// Thrown if a script turns out to remember something between calls. Interpreters that have seen
/// different calls may then disagree, so one alone must start again.
class ScriptRemembers : public std::exception {};

class Lookahead {
 public:
  /// Each seat's actions.
  using Menus = std::array<std::vector<Atom>, 2>;

  struct Answer {
    /// Their next states may be kUnnumbered.
    std::span<stochastic::Outcome> outcomes;
    /// The fields of those states, end to end.
    std::span<const Atom> unnumbered;
    std::uint32_t fingerprint = 0;
    std::optional<SharedTable> repeat;
  };
  static constexpr stochastic::StateId kUnnumbered = stochastic::kBeyond;

  /// `states` may grow between calls. While this lives, nothing else may ask `script`.
  Lookahead(Script& script, const StateSet& states, const arena::Host& host);
  Lookahead(const Lookahead&) = delete;
  Lookahead& operator=(const Lookahead&) = delete;
  ~Lookahead();

  /// To be called for each state in turn. Null if there is no answer.
  const Menus* actions(stochastic::StateId state);
  /// To be called for each pair of those actions, row by row. It is valid until the next call.
  std::optional<Answer> next_step();

  /// Whether random play shows, beyond doubt, that the game has more than `limit` states. It plays
  /// up to `turns` turns from the states that have not been asked about.
  bool has_more_states_than(std::int64_t limit, int turns);

  /// Throws ScriptRemembers unless all answers so far are those that one interpreter would give.
  void require_no_memory();

 private:
  struct Cursor {
    /// In the batch.
    std::size_t state = 0;
    std::size_t cell = 0;
  };
  struct Task;

  template <class Work>
  bool attempt(std::size_t thread, Work work);
  void ask_for_actions(stochastic::StateId first);
  void ask_for_steps();
  void perform(Task& task, Script& script, std::size_t& listed) const;
  [[nodiscard]] std::size_t cells_in(std::size_t state) const {
    return batch_[state][0].size() * batch_[state][1].size();
  }

  Script& script_;
  const StateSet& states_;
  const arena::Host& host_;
  ThreadPool pool_;
  /// By thread. The first is null, since that thread has `script_`; the others are made when
  /// needed.
  std::vector<std::unique_ptr<Script>> helpers_;

  /// The actions of the states from `first_state_` on, as far as they could be asked for.
  std::vector<Menus> batch_;
  stochastic::StateId first_state_ = 0;
  /// By thread, the state of the batch whose actions it has asked for last.
  std::vector<std::size_t> listed_;
  /// The first step of the batch that has not been asked for.
  Cursor unasked_;
  /// The steps that were last asked for.
  std::vector<Task> tasks_;
  std::size_t tasks_in_use_ = 0;
  std::size_t task_at_hand_ = 0;
  std::size_t steps_in_task_ = 16;
  std::int64_t watch_allowance_;
  std::uint64_t rounds_ = 0;
  std::uint64_t next_memory_check_ = 1;
};

}  // namespace standoff::lua
