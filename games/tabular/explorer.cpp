#include "games/tabular/explorer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "games/common/resources.hpp"
#include "games/common/text.hpp"

namespace standoff::tabular {

using stochastic::StateId;
using stochastic::Transition;

stochastic::Game Explorer::explore() {
  std::size_t end_of_turn = 1;
  for (StateId state = 0; state < count_states(); ++state) {
    if (state == end_of_turn) {
      end_of_turn = count_states();
      ++turn_;
    }
    monitor_.report(state / static_cast<double>(2 * count_states()));
    expand(state);
  }
  ask_again();
  builder_.look_for_symmetry();
  return std::move(builder_).build();
}

void Explorer::expand(StateId state) {
  constexpr std::size_t kBytesPerState = 200;
  const std::optional<Shape> shape = list_actions(state);
  if (!shape) {
    const Transition never_played = Transition::to_state(state);
    builder_.add_state(1, 1, {&never_played, 1});
    return;
  }
  account_for(kBytesPerState +
              shape->rows * shape->columns * (sizeof(Transition) + sizeof(answers_[0])));
  cells_.clear();
  step_all(state);
  assert(cells_.size() == shape->rows * shape->columns);
  builder_.add_state(shape->rows, shape->columns, cells_);
  shapes_.push_back(*shape);
}

void Explorer::add_cell(std::span<const stochastic::Outcome> outcomes, std::uint32_t answer) {
  answers_.push_back(answer);
  const auto [chance, reward, next] = outcomes.front();
  if (outcomes.size() > 1) {
    cells_.push_back(add_lottery(outcomes));
  } else if (reward == 0 && next != stochastic::kEnd) {
    cells_.push_back(Transition::to_state(next));
  } else {
    const auto [known, is_new] = sure_outcomes_.try_emplace({next, reward});
    if (is_new) known->second = add_lottery(outcomes);
    cells_.push_back(known->second);
  }
}

Transition Explorer::add_lottery(std::span<const stochastic::Outcome> outcomes) {
  constexpr std::size_t kBytesPerLottery = 64;
  account_for(kBytesPerLottery + outcomes.size_bytes());
  return builder_.add_lottery(outcomes);
}

/// Each time the model has doubled, there must be room for it to do so again and then be solved.
void Explorer::account_for(std::size_t bytes) {
  bytes_ += static_cast<double>(bytes);
  if (bytes_ < next_check_) return;
  next_check_ = 2 * bytes_;
  require_memory(fmt::format("a game of {} states and more", with_commas(count_states())),
                 3 * bytes_, "give it fewer states or actions");
}

/// It asks for a fixed, scattered sample of at least one step in 32. It goes backwards, so that
/// each call follows other calls than it did the first time.
void Explorer::ask_again() {
  constexpr std::size_t kSparsest = 32;
  const std::size_t stride =
      std::clamp<std::size_t>(answers_.size() / begin_asking_again(), 1, kSparsest);
  std::size_t answer = answers_.size();
  for (auto state = static_cast<StateId>(shapes_.size()); state-- > 0;) {
    bool has_listed = false;
    for (std::size_t cell = shapes_[state].rows * shapes_[state].columns; cell-- > 0;) {
      if ((Fingerprint().add(--answer).value() >> 32U) % stride != 0) continue;
      monitor_.check_in();
      if (!std::exchange(has_listed, true)) list_actions_again(state, shapes_[state]);
      if (step_again(state, cell) != answers_[answer]) refuse_changed_step(state, cell);
    }
  }
}

}  // namespace standoff::tabular
