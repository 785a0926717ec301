#include "cli/orphans.hpp"

#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "games/common/text.hpp"

namespace standoff::cli {
namespace {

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
  siginfo_t ignored{};
  if (waitid(P_ALL, 0, &ignored, WEXITED | WNOHANG | WNOWAIT) != 0) return found;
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
