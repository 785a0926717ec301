#include "games/arena/outside/spawn.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <system_error>

#include "games/common/input_error.hpp"

namespace standoff::arena {
namespace {

/// Where the child holds its end of the lifeline: above what shell scripts use, but within the
/// limit on open files.
int lifeline_number() {
  constexpr long kUsual = 63;
  return static_cast<int>(std::min(kUsual, sysconf(_SC_OPEN_MAX) - 1));
}

struct Pipe {
  Descriptor reader;
  Descriptor writer;
};

/// Close-on-exec from the start, so that no child of another thread inherits it.
Pipe make_pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot make a pipe for a bot");
  }
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

Descriptor without_blocking(Descriptor end) {
  fcntl(end.get(), F_SETFL, O_NONBLOCK);
  return end;
}

std::vector<std::string> environment_with(std::optional<std::uint32_t> seed) {
  constexpr std::string_view kSeed = "STANDOFF_SEED=";
  std::vector<std::string> variables;
  for (char** variable = environ; *variable != nullptr; ++variable) {
    if (!std::string_view(*variable).starts_with(kSeed)) variables.emplace_back(*variable);
  }
  if (seed) variables.push_back(fmt::format("{}{}", kSeed, *seed));
  return variables;
}

std::vector<char*> pointers_to(std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  for (std::string& text : strings) pointers.push_back(text.data());
  pointers.push_back(nullptr);
  return pointers;
}

/// `descriptors` become standard input, output and error, and the lifeline.
pid_t spawn(const Launch& launch, const std::array<int, 4>& descriptors) {
  std::vector<std::string> words = launch.words;
  std::vector<std::string> variables = environment_with(launch.seed);
  const std::vector<char*> arguments = pointers_to(words);
  const std::vector<char*> environment = pointers_to(variables);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  const std::array targets{STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO, lifeline_number()};
  for (std::size_t index = 0; index < targets.size(); ++index) {
    posix_spawn_file_actions_adddup2(&actions, descriptors[index], targets[index]);
  }
  if (!launch.folder.empty()) posix_spawn_file_actions_addchdir_np(&actions, launch.folder.c_str());

  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t all_signals;
  sigfillset(&all_signals);
  posix_spawnattr_setsigdefault(&attributes, &all_signals);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

  pid_t pid = 0;
  const int error =
      posix_spawnp(&pid, arguments[0], &actions, &attributes, arguments.data(), environment.data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error == 0) return pid;
  throw InputError("cannot start '{}': {}; {}", words[0], std::generic_category().message(error),
                   error == ENOENT ? "check the name, and put ./ before a program in this folder"
                                   : "make it executable, or name its interpreter first");
}

}  // namespace

std::string Ending::describe() const {
  if (!by_signal) return fmt::format("exited with code {}", number);
  const char* const name = sigabbrev_np(number);
  return fmt::format("was killed by signal {}", name != nullptr ? name : std::to_string(number));
}

Child::Child(const Launch& launch) {
  Pipe in = make_pipe();
  Pipe out = make_pipe();
  Pipe error = make_pipe();
  Pipe life = make_pipe();
  pid_ = spawn(launch, {in.reader.get(), out.writer.get(), error.writer.get(), life.reader.get()});

  // The child shares this open pipe, so these settings outlast our copy of it.
  fcntl(life.reader.get(), F_SETOWN, -pid_);
  fcntl(life.reader.get(), F_SETSIG, SIGKILL);
  fcntl(life.reader.get(), F_SETFL, O_ASYNC);
  lifeline_ = std::move(life.writer);
  input_reader_ = std::move(in.reader);
  input = without_blocking(std::move(in.writer));
  output = without_blocking(std::move(out.reader));
  errors = without_blocking(std::move(error.reader));
  end_notice = Descriptor(static_cast<int>(syscall(SYS_pidfd_open, pid_, 0)));
}

Child::~Child() {
  // The child has not been reaped, so its number cannot have passed to another process.
  kill(-pid_, SIGKILL);
  kill(pid_, SIGKILL);
  while (waitpid(pid_, nullptr, 0) < 0 && errno == EINTR) {
  }
  // Grandchildren are ours to reap if the program has made itself their subreaper.
  while (waitpid(-pid_, nullptr, 0) > 0 || errno == EINTR) {
  }
}

std::optional<Ending> Child::ending() const {
  siginfo_t info{};
  waitid(P_PID, static_cast<id_t>(pid_), &info, WEXITED | WNOHANG | WNOWAIT);
  if (info.si_pid == 0) return std::nullopt;
  return Ending{info.si_code != CLD_EXITED, info.si_status};
}

}  // namespace standoff::arena
