#include "cli/process.hpp"

#include <fcntl.h>
#include <gmp.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <cstdlib>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <mutex>
#include <optional>
#include <sstream>
#include <tuple>

#include "cli/parser.hpp"
#include "cli/streams.hpp"
#include "games/common/text.hpp"

namespace standoff::cli {
namespace {

// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables): a handler has no other way.
std::atomic<int> caught_signal = 0;
/// Whether the command may take its time after an interruption.
std::atomic<bool> is_winding_up = false;
/// Counts the processor time of the main thread from the first signal on.
std::optional<timer_t> grace_timer;
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables)

bool has_children() {
  siginfo_t ignored{};
  return waitid(P_ALL, 0, &ignored, WEXITED | WNOHANG | WNOWAIT) == 0;
}

void note_interruption(int signal) {
  constexpr itimerspec kGrace{.it_interval = {}, .it_value = {.tv_sec = 0, .tv_nsec = 250'000'000}};
  caught_signal = signal;
  if (grace_timer) timer_settime(*grace_timer, 0, &kGrace, nullptr);
}

/// Some long computations never look for an interruption, such as those inside other libraries.
/// Ending at once is safe unless a bot is running, because unfinished files have no names yet.
void end_deaf_work(int /*signal*/) {
  constexpr std::string_view kClearLine = "\r\x1b[K";
  constexpr std::string_view kMessage = "standoff: interrupted\n";
  if (caught_signal == 0 || is_winding_up || has_children()) return;
  if (isatty(STDERR_FILENO) != 0)
    std::ignore = write(STDERR_FILENO, kClearLine.data(), kClearLine.size());
  std::ignore = write(STDERR_FILENO, kMessage.data(), kMessage.size());
  die_if_interrupted();
}

/// A file that took the number of a closed stream would receive what is meant for the screen.
void occupy_closed_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) static_cast<void>(open("/dev/null", O_RDONLY));
  }
}

/// GMP can neither take a null pointer nor survive an exception, which leaves numbers that point to
/// freed memory. Ending at once is safe, because unfinished files have no names yet.
void* or_end_program(void* block) {
  if (block != nullptr) return block;
  static std::mutex first_thread_only;
  first_thread_only.lock();
  print_to_stderr("standoff: ");
  print_to_stderr(kOutOfMemory);
  print_to_stderr("\n");
  std::_Exit(static_cast<int>(ExitStatus::Failure));
}

pid_t parent_of(const std::filesystem::path& process) {
  std::string status;
  std::getline(std::ifstream(process / "stat"), status, '\0');
  // The name, in brackets, may hold anything. The state and the parent follow it.
  std::istringstream fields(status.substr(status.rfind(')') + 1));
  char state = 0;
  pid_t parent = 0;
  fields >> state >> parent;
  return parent;
}

std::vector<pid_t> children() {
  std::vector<pid_t> found;
  if (!has_children()) return found;
  std::error_code error;
  for (std::filesystem::directory_iterator entry("/proc", error), end; entry != end;
       entry.increment(error)) {
    const std::optional<std::int64_t> number = to_integer(entry->path().filename().string());
    if (number && parent_of(entry->path()) == getpid())
      found.push_back(static_cast<pid_t>(*number));
  }
  return found;
}

}  // namespace

void catch_interruptions() {
  sigevent expiry{};
  expiry.sigev_notify = SIGEV_SIGNAL;
  expiry.sigev_signo = SIGRTMIN;
  static_cast<void>(std::signal(SIGRTMIN, end_deaf_work));
  if (timer_t timer{}; timer_create(CLOCK_THREAD_CPUTIME_ID, &expiry, &timer) == 0)
    grace_timer = timer;

  struct sigaction action{};
  action.sa_handler = note_interruption;
  action.sa_flags = static_cast<int>(SA_RESETHAND);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction before{};
    sigaction(signal, nullptr, &before);
    if (signal != SIGHUP || before.sa_handler != SIG_IGN) {  // Respects nohup.
      sigaction(signal, &action, nullptr);
    }
  }
  static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
  occupy_closed_streams();
}

void throw_if_interrupted() {
  if (caught_signal == 0) return;
  is_winding_up = true;
  throw Interrupted("interrupted");
}

void wait_for_partial_answer() {
  is_winding_up = true;
}

void die_if_interrupted() {
  if (caught_signal != 0) static_cast<void>(std::raise(caught_signal));
}

void report_when_gmp_runs_out() {
  mp_set_memory_functions([](std::size_t size) { return or_end_program(std::malloc(size)); },
                          [](void* block, std::size_t /*old_size*/, std::size_t size) {
                            return or_end_program(std::realloc(block, size));
                          },
                          nullptr);
}

OrphanReaper::OrphanReaper() : inherited_(children()) {
  // If our parent left this signal ignored, the kernel would discard the bots' exit codes.
  std::signal(SIGCHLD, SIG_DFL);
  prctl(PR_SET_CHILD_SUBREAPER, 1);
}

OrphanReaper::~OrphanReaper() {
  // Each killed process hands its own children to us.
  for (bool killed_any = true; killed_any;) {
    killed_any = false;
    for (const pid_t child : children()) {
      if (std::ranges::count(inherited_, child) > 0 || kill(child, SIGKILL) != 0) continue;
      waitpid(child, nullptr, 0);
      killed_any = true;
    }
  }
}

}  // namespace standoff::cli
