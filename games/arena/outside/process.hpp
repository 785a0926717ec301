// Talking to a child process under a deadline, with bounded buffers.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "games/arena/agent.hpp"
#include "games/arena/outside/spawn.hpp"

namespace standoff::arena {

/// Why a wait ended.
enum class Wait : std::uint8_t { Done, TimedOut, Closed, FloodedOutput, FloodedErrors };

class Process {
 public:
  /// The longest line that a bot may write, and the most else that it may write during one wait.
  static constexpr std::size_t kMostLine = 64 * std::size_t{1024};
  static constexpr std::size_t kMostNoise = 1024 * std::size_t{1024};

  /// `monitor` is checked in with during long waits, and must outlive the process.
  Process(const Launch& launch, const Monitor& monitor) : child_(launch), monitor_(monitor) {}

  /// Is sent with the next wait, so that several messages cost one system call.
  void queue(std::string_view text) { unsent_ += text; }

  /// Sends as much of that as the pipe takes, without waiting.
  void send();

  /// Sends what is queued and waits for one line, which it stores without the line end.
  Wait read_line(Seconds limit, std::string& line);

  /// Sends what is queued, closes the input and waits for the process to end.
  Wait finish(Seconds limit);

  /// Whether output has arrived that nobody asked for.
  [[nodiscard]] bool has_spoken_out_of_turn();
  /// What it has written of a line so far.
  [[nodiscard]] std::string_view partial_line() const { return received_; }

  /// The start of what it wrote to standard error, and the last few lines.
  [[nodiscard]] const std::string& error_head() const { return error_head_; }
  [[nodiscard]] std::string error_tail();

  [[nodiscard]] std::optional<Ending> ending() const { return child_.ending(); }

 private:
  using Clock = std::chrono::steady_clock;
  class Deadline;

  /// Reads without sleeping until something arrives or the time is up.
  void spin_until(Clock::time_point time);
  /// Returns the bytes read. Closes the stream at its end.
  static std::size_t receive(Descriptor& stream, std::string& target);
  std::size_t receive_errors();
  /// One poll, for at most a short while. Returns whether anything happened.
  bool exchange(Clock::duration longest, int also_watch);

  Child child_;
  const Monitor& monitor_;
  std::string unsent_;
  std::string received_;
  std::string error_head_;
  std::string error_tail_;
  std::size_t noise_ = 0;
  /// Waits in a row that outlasted a spin.
  unsigned slow_answers_ = 0;
};

}  // namespace standoff::arena
