#include "cli/streams.hpp"

#include <poll.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <limits>
#include <system_error>

#include "cli/process.hpp"
#include "games/common/files.hpp"
#include "games/common/handles.hpp"
#include "library/commands/analyses.hpp"
#include "library/commands/output_files.hpp"

namespace standoff::cli {
namespace {

/// Between two looks for Ctrl-C.
constexpr int kWaitMilliseconds = 100;

std::optional<int> descriptor_named(const std::filesystem::path& path) {
  if (path == "/dev/stdin") return STDIN_FILENO;
  if (path.parent_path() != "/dev/fd" && path.parent_path() != "/proc/self/fd") return std::nullopt;
  const std::int64_t number = to_integer(path.filename().string()).value_or(-1);
  if (number < 0 || number > std::numeric_limits<int>::max()) return std::nullopt;
  return static_cast<int>(number);
}

}  // namespace

void print(std::string_view text) {
  commands::write_all(STDOUT_FILENO, text, "to standard output", throw_if_interrupted);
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
    style.table_width = size.ws_col;
  }
  return style;
}

void make_piped_game_rereadable(std::string_view spec) {
  const std::filesystem::path path = commands::split_game(spec).name;
  const std::optional<int> descriptor = descriptor_named(path);
  std::error_code ignored;
  if (!descriptor || is_regular_file(path, ignored)) return;
  const std::string text = read_to_end(path);
  const Descriptor copy(memfd_create("game", MFD_CLOEXEC));
  if (copy) commands::write_all(copy.get(), text, "a copy of the game");
  if (!copy || dup2(copy.get(), *descriptor) < 0) {
    throw std::system_error(errno, std::generic_category(), "cannot keep a copy of the game");
  }
}

}  // namespace standoff::cli
