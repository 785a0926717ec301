#include "cli/streams.hpp"

#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <system_error>

#include "cli/interruption.hpp"

namespace standoff::cli {
namespace {

/// Between two looks for Ctrl-C.
constexpr int kWaitMilliseconds = 100;

}  // namespace

void write_all(int descriptor, std::string_view text, std::string_view what) {
  while (!text.empty()) {
    // A handler may be saving what is to outlast the interruption.
    if (!std::current_exception()) throw_if_interrupted();
    const ssize_t written = write(descriptor, text.data(), text.size());
    if (written < 0 && errno == EAGAIN) {  // Whoever reads the pipe has made it non-blocking.
      pollfd output{descriptor, POLLOUT, 0};
      poll(&output, 1, kWaitMilliseconds);
    } else if (written < 0 && errno != EINTR) {
      throw std::system_error(errno, std::generic_category(), "cannot write " + std::string(what));
    }
    text.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(written, 0)));
  }
}

void print(std::string_view text) {
  write_all(STDOUT_FILENO, text, "to standard output");
}

void print_to_stderr(std::string_view text) noexcept {
  static_cast<void>(std::fwrite(text.data(), 1, text.size(), stderr));
}

std::optional<std::string> read_line() {
  constexpr std::size_t kLongestLine = 100'000;
  std::string line;
  while (line.size() < kLongestLine) {
    throw_if_interrupted();
    pollfd input{STDIN_FILENO, POLLIN, 0};
    if (poll(&input, 1, kWaitMilliseconds) <= 0) continue;
    char letter = 0;
    if (read(STDIN_FILENO, &letter, 1) != 1)
      return line.empty() ? std::nullopt : std::optional(line);
    if (letter == '\n') break;
    line += letter;
  }
  return line;
}

reports::TerminalStyle terminal_style() {
  reports::TerminalStyle style;
  if (isatty(STDOUT_FILENO) == 0) return style;
  const char* const no_color = std::getenv("NO_COLOR");
  const char* const terminal = std::getenv("TERM");
  style.colour = (no_color == nullptr || *no_color == '\0') &&
                 (terminal == nullptr || std::string_view(terminal) != "dumb");
  winsize size{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0) {
    style.width = std::min<std::size_t>(style.width, size.ws_col);
  }
  return style;
}

}  // namespace standoff::cli
