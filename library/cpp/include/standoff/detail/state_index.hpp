// Not part of the public interface: numbers the states of a user's game as they are found.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <sstream>
#include <standoff/common.hpp>
#include <string>
#include <vector>

namespace standoff::v1::stochastic::detail {

template <class State>
class StateIndex {
 public:
  StateIndex() = default;
  StateIndex(const StateIndex&) = delete;
  StateIndex& operator=(const StateIndex&) = delete;

  std::size_t add(const State& state) {
    const auto [entry, is_new] = numbers_.try_emplace(state, states_.size());
    if (is_new) states_.push_back(&entry->first);
    return entry->second;
  }

  [[nodiscard]] const State& at(std::size_t number) const { return *states_[number]; }

  [[nodiscard]] std::optional<std::size_t> find(const State& state) const {
    const auto entry = numbers_.find(state);
    return entry == numbers_.end() ? std::nullopt : std::optional(entry->second);
  }

  [[nodiscard]] std::size_t number_of(const State& state) const {
    if (const std::optional<std::size_t> number = find(state)) return *number;
    throw InputError(name_of(state, "that state") + " never occurs in this game");
  }

  [[nodiscard]] std::string describe(std::size_t number) const {
    return name_of(at(number), "state #" + std::to_string(number));
  }

 private:
  static std::string name_of(const State& state, const std::string& otherwise) {
    std::ostringstream text;
    if constexpr (requires { text << state; }) {
      text << "state " << state;
    } else {
      text << otherwise;
    }
    return text.str();
  }

  std::map<State, std::size_t> numbers_;
  std::vector<const State*> states_;
};

}  // namespace standoff::v1::stochastic::detail
