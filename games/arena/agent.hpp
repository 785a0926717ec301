// Who plays: an entrant is an agent as the user named it, and makes agents with fresh memories.
#pragma once

#include <chrono>
#include <cstdint>
#include <exception>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/common/files.hpp"
#include "solvers/vocabulary.hpp"

namespace standoff::arena {

/// Each game derives the interface of its agents from this.
class Agent {
 public:
  Agent() = default;
  Agent(const Agent&) = delete;
  Agent& operator=(const Agent&) = delete;
  virtual ~Agent() = default;
};

/// What an agent may carry from one game to the next.
enum class Recall : std::uint8_t {
  /// Nothing, so its games are independent.
  None,
  /// A separate memory of each opponent.
  PerOpponent,
  /// Anything: one process, or one person, meets all opponents.
  Everything,
};

/// How long a move takes, which sets defaults.
enum class Pace : std::uint8_t { Quick, ProcessPerMove, Person };

struct Entrant {
  /// Unique within a run.
  std::string label{};
  /// As typed, label included.
  std::string spec{};
  /// Changes when its files do, so that a journal is not continued with another bot.
  std::string version{};
  /// Of an outside bot. A journal watches the files that the command leads to, and the limits.
  std::vector<std::string> command{};
  std::string time_limits{};
  Recall recall = Recall::None;
  Pace pace = Pace::Quick;
  /// Whether it is a user's program or a person, and so may behave differently in each match.
  bool is_foreign = false;
  /// May be called on several threads at once. The seed is for an outside process.
  std::function<std::unique_ptr<Agent>(std::uint32_t seed)> create{};
};

/// Thrown by an agent that loses the game by misbehaving.
struct Forfeit : std::exception {
  explicit Forfeit(std::string why, std::string error_output = {})
      : cause(std::move(why)), stderr_tail(std::move(error_output)) {}
  [[nodiscard]] const char* what() const noexcept override { return cause.c_str(); }

  std::string cause;
  std::string stderr_tail;
};

using Seconds = std::chrono::duration<double>;

/// For a game whose rules are a user's script.
struct ScriptLimits {
  /// In one call.
  std::int64_t instructions = 100'000'000;
  std::int64_t megabytes = 256;
  std::int64_t states = 2'000'000;
};

/// What agents get from the program that runs them.
struct Host {
  /// One deadline for each move of an outside bot.
  Seconds move_time{1};
  /// Added to that for the first move of a process.
  Seconds start_time{10};
  Threads threads{};
  /// Checked in with while waiting, so that the run can be cancelled.
  Monitor monitor{};
  /// For `human`: shows text, and reads a line, or nothing at the end of the input.
  std::function<void(std::string_view)> tell{};
  std::function<std::optional<std::string>()> listen{};
  /// For the files of the game and the agents.
  FileReader reader{};
  bool decimal_comma = false;
  ScriptLimits script_limits{};
};

}  // namespace standoff::arena
