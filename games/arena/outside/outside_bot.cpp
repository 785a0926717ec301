#include "games/arena/outside/outside_bot.hpp"

#include <exception>

#include "games/arena/outside/bot_files.hpp"
#include "games/common/input_error.hpp"
#include "games/common/text.hpp"

namespace standoff::arena {
namespace {

/// For a dismissed bot to read its last messages and save what it likes.
constexpr Seconds kGrace{0.5};

/// After so many timeouts with no game completed between them, a bot is not started again.
constexpr int kMostTimeouts = 10;

constexpr std::size_t kShownAnswer = 60;

const GuestProgram* guest_of(std::span<const std::string> words, const Host& host) {
  return words.size() == 1 ? host.reader.guest_object<GuestProgram>(words.front()) : nullptr;
}

std::string shorten(std::string_view text) {
  return text.size() <= kShownAnswer ? std::string(text)
                                     : std::string(text.substr(0, kShownAnswer)) + "...";
}

}  // namespace

Entrant enter_program(
    std::string label, std::vector<std::string> words, const Host& host,
    std::function<std::unique_ptr<Agent>(std::shared_ptr<BotProgram>, std::uint32_t)> create) {
  Entrant entrant{.recall = Recall::Everything, .is_foreign = true};
  if (guest_of(words, host) == nullptr) {
    for (const std::filesystem::path& file : files_named_by(words)) host.reader.announce(file);
    entrant.command = words;
    entrant.time_limits = fmt::format("{} s for a move and {} s to start", host.move_time.count(),
                                      host.start_time.count());
  } else {
    entrant.version = host.reader.version(words.front());
  }
  const auto program = std::make_shared<BotProgram>(std::move(label), std::move(words), host);
  entrant.create = [program, make = std::move(create)](std::uint32_t seed) {
    return make(program, seed);
  };
  return entrant;
}

OutsideBot::~OutsideBot() {
  if (!process_ || std::uncaught_exceptions() > 0) return;
  try {
    process_->finish(kGrace);
  } catch (...) {
    process_.reset();  // The run was cancelled, which its next check will find too.
  }
}

Process& OutsideBot::start(std::span<const std::string> arguments, std::uint32_t seed) {
  if (timeouts_in_a_row_ >= kMostTimeouts) {
    throw Forfeit(fmt::format("timed out in {} games in a row", kMostTimeouts));
  }
  program_->host.monitor.check_in();
  Launch launch{program_->words, seed, folder_};
  launch.words.insert(launch.words.end(), arguments.begin(), arguments.end());
  process_ = std::make_unique<Process>(launch, program_->host.monitor);
  return *process_;
}

void OutsideBot::begin_game() {
  if (process_ || guest_) return;
  if (const GuestProgram* const guest = guest_of(program_->words, program_->host)) {
    guest_ = (*guest)();
    return;
  }
  is_warm_ = false;
  // A new seed, or a bot that crashes by chance would do so at the same point every time.
  start({}, next_seed_++ & 0x7FFFFFFFU);
}

void OutsideBot::tell(std::string_view message) {
  if (process_) process_->queue(message);
  if (!guest_) return;
  if (std::optional<std::string> answer = guest_(message))
    guest_answers_.push_back(std::move(*answer));
}

void OutsideBot::dismiss() {
  process_.reset();
  guest_ = nullptr;
  guest_answers_.clear();
}

std::string_view OutsideBot::ask(std::string_view message) {
  tell(message);
  const std::string_view answer = next_answer();
  if (process_ && !process_->partial_line().empty()) {
    forfeit(
        fmt::format("wrote more than one line for a move, starting with '{}'", shorten(answer_)));
  }
  return answer;
}

std::string_view OutsideBot::next_answer() {
  if (guest_) {
    if (guest_answers_.empty()) forfeit("gave no answer");
    answer_ = std::move(guest_answers_.front());
    guest_answers_.pop_front();
    return answer_;
  }
  Process& process = *process_;
  const Wait wait = process.read_line(time_allowed(), answer_);
  if (wait != Wait::Done) {
    fail(process, wait,
         process.partial_line().empty() ? "flush its output after each answer"
                                        : "end each answer with a newline");
  }
  if (!is_warm_) program_->has_answered = is_warm_ = true;
  return trim(answer_);
}

void OutsideBot::end_game() {
  if (!process_) return;
  timeouts_in_a_row_ = 0;
  if (process_->has_spoken_out_of_turn()) {
    forfeit(fmt::format("wrote '{}' without being asked", shorten(trim(process_->partial_line()))));
  }
}

int OutsideBot::call(std::span<const std::string> arguments, std::uint32_t seed,
                     bool (*is_answer)(int)) {
  Process& process = start(arguments, seed);
  const Wait wait = process.finish(time_allowed());
  if (wait != Wait::Done) fail(process, wait, "it must exit with its answer as the exit code");
  const Ending ending = process.ending().value_or(Ending{});
  if (ending.by_signal || !is_answer(ending.number)) {
    const std::string cause = ending.describe() + (ending.by_signal ? "" : ", which is no action");
    if (!program_->has_answered && (ending.by_signal || !process.error_tail().empty())) {
      stop_run(process, cause, "run its command by hand to see why");
    }
    forfeit(cause);
  }
  program_->has_answered = is_warm_ = true;
  process_.reset();
  return ending.number;
}

void OutsideBot::notify(std::span<const std::string> arguments, std::uint32_t seed) {
  if (timeouts_in_a_row_ >= kMostTimeouts) return;
  const Wait wait = start(arguments, seed).finish(time_allowed());
  timeouts_in_a_row_ = wait == Wait::TimedOut ? timeouts_in_a_row_ + 1 : 0;
  process_.reset();
}

Seconds OutsideBot::time_allowed() const {
  return program_->host.move_time + (is_warm_ ? Seconds(0) : program_->host.start_time);
}

void OutsideBot::fail(Process& process, Wait wait, std::string_view hint) {
  if (wait == Wait::FloodedOutput) forfeit("flooded its standard output");
  if (wait == Wait::FloodedErrors) forfeit("flooded its standard error");

  std::string cause = fmt::format("gave no answer within {:g} s", time_allowed().count());
  if (wait == Wait::TimedOut) {
    ++timeouts_in_a_row_;
  } else {
    // A dying process closes its pipes just before its status can be read.
    constexpr Seconds kDying{0.1};
    const auto until = std::chrono::steady_clock::now() + kDying;
    while (!process.ending() && std::chrono::steady_clock::now() < until) usleep(200);
    const std::optional<Ending> ending = process.ending();
    cause = ending ? ending->describe() : "closed its standard output";
    hint = "run its command by hand to see why";
  }
  if (!program_->has_answered) stop_run(process, cause, hint);
  forfeit(cause);
}

void OutsideBot::stop_run(Process& process, const std::string& cause, std::string_view hint) const {
  throw InputError("'{}' never answered: it {}; {}", program_->label, cause, hint)
      .with_details(process.error_tail());
}

void OutsideBot::forfeit(const std::string& cause) {
  std::string tail = process_ ? process_->error_tail() : "";
  dismiss();
  throw Forfeit(cause, std::move(tail));
}

void OutsideBot::reject(std::string_view answer, std::string_view expected) {
  forfeit(fmt::format("answered '{}', not {}", shorten(answer), expected));
}

}  // namespace standoff::arena
