#include "cli/interruption.hpp"

#include <atomic>
#include <csignal>

namespace standoff::cli {
namespace {

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): a handler has no other way.
std::atomic<int> caught_signal = 0;

}  // namespace

void catch_interruptions() {
  struct sigaction action{};
  action.sa_handler = [](int signal) { caught_signal = signal; };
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
}

void throw_if_interrupted() {
  if (caught_signal != 0) throw Interrupted();
}

void die_if_interrupted() {
  if (caught_signal != 0) static_cast<void>(std::raise(caught_signal));
}

}  // namespace standoff::cli
