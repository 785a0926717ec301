// The protocol `policy:`, in which a program states its probabilities. See docs/bots.md.
#pragma once

#include "games/arena/agent_spec.hpp"
#include "games/arena/bot.hpp"

namespace standoff::arena {

inline constexpr AgentHelp kPolicyHelp{
    "policy:COMMAND", "a program that states its probabilities, and so is judged exactly"};

struct Question {
  /// The members of the message that say where the seat is, as JSON.
  std::string place;
  std::vector<std::string> legal;
};

/// How a game puts its questions.
struct Questions {
  std::function<Question(std::size_t seat, const Moment&)> at;
  /// Whether an answer may depend on the turn.
  bool names_turn = false;
  /// In a game without a turn limit, the state in which it starts. Not all turns can be asked about
  /// there, so the program may declare that it ignores them.
  std::optional<std::uint32_t> endless_start{};
  std::size_t seats = 2;
};

/// Starts the program, and gives `enter` a policy for each seat. Each remembers the
/// answers, has a probability for each legal action, and is safe on several threads. It throws an
/// InputError if the program misbehaves or changes an answer.
Entrant enter_policy_program(
    const AgentSpec& spec, const Host& host, Questions questions,
    const std::function<Entrant(std::vector<Policy>)>& enter = enter_policies);

}  // namespace standoff::arena
