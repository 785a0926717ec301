// Supervises a user's bot. Whatever it does wrong costs it one game and a restart; only a bot that
// has never answered stops the run, with an InputError.
#pragma once

#include <atomic>
#include <deque>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "games/arena/agent.hpp"
#include "games/arena/agent_spec.hpp"
#include "games/arena/outside/process.hpp"

namespace standoff::arena {

/// A Guest that stands for a program. Each call starts a copy with a fresh memory, which is given
/// each line and returns its answer, if the line asks for one. It has no deadline, and what it
/// throws is passed on.
using GuestProgram =
    std::function<std::function<std::optional<std::string>(std::string_view line)>()>;

/// What all processes of one entrant share.
struct BotProgram {
  std::string label;
  std::vector<std::string> words;
  Host host;
  std::atomic<bool> has_answered = false;
};

/// An entrant whose agents are made by `create` from the shared program and a seed.
Entrant enter_program(
    std::string label, std::vector<std::string> words, const Host& host,
    std::function<std::unique_ptr<Agent>(std::shared_ptr<BotProgram>, std::uint32_t)> create);

/// Its agents are `Kind(program, seed, more...)`.
template <class Kind, class... More>
Entrant enter_program(const AgentSpec& spec, const Host& host, const More&... more) {
  return enter_program(spec.label, split_words(spec.rest), host,
                       [=](std::shared_ptr<BotProgram> program, std::uint32_t seed) {
                         return std::make_unique<Kind>(std::move(program), seed, more...);
                       });
}

/// Every method may throw Forfeit.
class OutsideBot {
 public:
  /// Its processes run in `folder`, or in ours if that is empty.
  OutsideBot(std::shared_ptr<BotProgram> program, std::uint32_t seed,
             std::filesystem::path folder = {})
      : program_(std::move(program)), next_seed_(seed), folder_(std::move(folder)) {}
  OutsideBot(const OutsideBot&) = delete;
  OutsideBot& operator=(const OutsideBot&) = delete;
  ~OutsideBot();

  /// For a bot that keeps running: starts its process if need be.
  void begin_game();
  /// Goes out with the next question, or when the bot is dismissed. Dropped after a forfeit.
  void tell(std::string_view message);
  /// The line that it answers, trimmed; valid until the next call.
  std::string_view ask(std::string_view message);
  /// Lets it start on several questions that it was told, whose answers then come one by one.
  void send() {
    if (process_) process_->send();
  }
  std::string_view next_answer();
  /// Makes sure that nothing that it wrote can reach the next game.
  void end_game();

  /// For a bot that runs once for each move: its exit code, if `is_answer` accepts that.
  int call(std::span<const std::string> arguments, std::uint32_t seed, bool (*is_answer)(int));
  /// The same, where nothing is expected of it. Never throws Forfeit.
  void notify(std::span<const std::string> arguments, std::uint32_t seed);

  /// Ends the process at once. The next game starts another.
  void dismiss();
  /// Ends the process and throws Forfeit. `cause` continues "the bot ...".
  [[noreturn]] void forfeit(const std::string& cause);
  [[noreturn]] void reject(std::string_view answer, std::string_view expected);

 private:
  Process& start(std::span<const std::string> arguments, std::uint32_t seed);
  [[nodiscard]] Seconds time_allowed() const;
  [[noreturn]] void fail(Process& process, Wait wait, std::string_view hint);
  [[noreturn]] void stop_run(Process& process, const std::string& cause,
                             std::string_view hint) const;

  std::shared_ptr<BotProgram> program_;
  std::uint32_t next_seed_;
  std::filesystem::path folder_;
  std::unique_ptr<Process> process_;
  /// In place of the process.
  GuestProgram::result_type guest_;
  std::deque<std::string> guest_answers_;
  bool is_warm_ = false;
  int timeouts_in_a_row_ = 0;
  std::string answer_;
};

}  // namespace standoff::arena
