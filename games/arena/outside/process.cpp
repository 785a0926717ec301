#include "games/arena/outside/process.hpp"

#include <poll.h>
#include <sched.h>

#include <algorithm>
#include <array>
#include <cerrno>

#include "games/common/text.hpp"

namespace standoff::arena {
namespace {

constexpr std::size_t kKeptErrors = 4096;
constexpr std::size_t kTailLines = 8;

/// How often a quiet wait looks for cancellation, and for an end that closed no pipe.
constexpr std::chrono::milliseconds kSlice(20);

/// Sleeping with a deadline costs more than a quick bot takes to answer, so a wait starts with a
/// spin. A bot that is slow several times in a row gets one only now and then.
constexpr std::chrono::microseconds kSpin(100);
constexpr unsigned kPatience = 4;
constexpr unsigned kRetryEvery = 64;

}  // namespace

/// Counts only the time in which we were running, so that a suspended job costs no bot its game.
class Process::Deadline {
 public:
  explicit Deadline(Seconds limit) : left_(std::chrono::ceil<Clock::duration>(limit)) {}

  [[nodiscard]] Clock::duration left() {
    const Clock::time_point now = Clock::now();
    // No wait is longer than a slice, so a far longer gap between two looks is a suspension.
    const Clock::duration gap = now - std::exchange(last_look_, now);
    if (gap < 5 * kSlice) left_ -= gap;
    return left_;
  }
  [[nodiscard]] bool has_passed() { return left() <= Clock::duration::zero(); }

 private:
  Clock::time_point last_look_ = Clock::now();
  Clock::duration left_;
};

Wait Process::read_line(Seconds limit, std::string& line) {
  Deadline deadline(limit);
  noise_ = 0;
  send();
  if (received_.empty() && slow_answers_ % kRetryEvery < kPatience)
    spin_until(Clock::now() + kSpin);
  slow_answers_ = received_.empty() ? slow_answers_ + 1 : 0;
  for (bool is_late = false;;) {
    if (const std::size_t end = received_.find('\n'); end != std::string::npos) {
      line.assign(received_, 0, end);
      received_.erase(0, end + 1);
      return Wait::Done;
    }
    if (received_.size() > kMostLine) return Wait::FloodedOutput;
    if (noise_ > kMostNoise) return Wait::FloodedErrors;
    if (!child_.output) return Wait::Closed;
    if (is_late) return Wait::TimedOut;
    // A grandchild may keep the pipe open after the bot has gone.
    if (!exchange(deadline.left(), -1) && ending() && receive(child_.output, received_) == 0) {
      return Wait::Closed;
    }
    is_late = deadline.has_passed();
  }
}

Wait Process::finish(Seconds limit) {
  Deadline deadline(limit);
  noise_ = 0;
  send();
  for (std::size_t output = 0; !ending(); received_.clear()) {
    if (unsent_.empty()) child_.input = {};
    if (deadline.has_passed()) return Wait::TimedOut;
    exchange(child_.end_notice ? deadline.left() : std::chrono::milliseconds(1),
             child_.end_notice.get());
    output += received_.size();
    if (output > kMostNoise) return Wait::FloodedOutput;
    if (noise_ > kMostNoise) return Wait::FloodedErrors;
  }
  receive_errors();
  return Wait::Done;
}

bool Process::has_spoken_out_of_turn() {
  if (received_.empty()) receive(child_.output, received_);
  return !received_.empty();
}

std::string Process::error_tail() {
  for (std::size_t total = 0, more = 1; more > 0 && total < kMostNoise; total += more) {
    more = receive_errors();
  }
  const std::string_view tail = trim(error_tail_);
  std::size_t start = tail.size();
  for (std::size_t lines = 0; lines < kTailLines && start != std::string::npos && start > 0;
       ++lines) {
    start = tail.rfind('\n', start - 1);
  }
  return std::string(tail.substr(start == std::string::npos || tail.empty() ? 0 : start + 1));
}

void Process::send() {
  if (unsent_.empty() || !child_.input) return;
  const ssize_t written = write(child_.input.get(), unsent_.data(), unsent_.size());
  if (written > 0) unsent_.erase(0, static_cast<std::size_t>(written));
}

void Process::spin_until(Clock::time_point time) {
  do {
    sched_yield();  // The bot may be waiting for this very core.
  } while (receive(child_.output, received_) == 0 && Clock::now() < time);
}

std::size_t Process::receive(Descriptor& stream, std::string& target) {
  if (!stream) return 0;
  std::array<char, 16384> piece;
  const ssize_t count = read(stream.get(), piece.data(), piece.size());
  if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR)) stream = {};
  if (count <= 0) return 0;
  target.append(piece.data(), static_cast<std::size_t>(count));
  return static_cast<std::size_t>(count);
}

std::size_t Process::receive_errors() {
  const std::size_t count = receive(child_.errors, error_tail_);
  error_head_.append(error_tail_, error_tail_.size() - count, kKeptErrors - error_head_.size());
  error_tail_.erase(0, error_tail_.size() - std::min(error_tail_.size(), kKeptErrors));
  noise_ += count;
  return count;
}

bool Process::exchange(Clock::duration longest, int also_watch) {
  std::array<pollfd, 4> watched{{{child_.output.get(), POLLIN, 0},
                                 {child_.errors.get(), POLLIN, 0},
                                 {unsent_.empty() ? -1 : child_.input.get(), POLLOUT, 0},
                                 {also_watch, POLLIN, 0}}};
  const auto left = std::chrono::ceil<std::chrono::milliseconds>(longest);
  const auto wait = std::clamp(left, std::chrono::milliseconds(0), kSlice);
  const int ready = poll(watched.data(), watched.size(), static_cast<int>(wait.count()));
  if (watched[0].revents != 0) receive(child_.output, received_);
  if (watched[1].revents != 0) receive_errors();
  if (watched[2].revents != 0) send();
  if (watched[0].revents == 0) monitor_.check_in();
  return ready > 0;
}

}  // namespace standoff::arena
