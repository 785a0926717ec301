#include "cli/piped_game.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <cerrno>
#include <limits>
#include <system_error>

#include "cli/streams.hpp"
#include "games/common/descriptor.hpp"
#include "games/common/files.hpp"
#include "games/registry.hpp"

namespace standoff::cli {
namespace {

std::optional<int> descriptor_named(const std::filesystem::path& path) {
  if (path == "/dev/stdin") return STDIN_FILENO;
  if (path.parent_path() != "/dev/fd" && path.parent_path() != "/proc/self/fd") return std::nullopt;
  const std::int64_t number = to_integer(path.filename().string()).value_or(-1);
  if (number < 0 || number > std::numeric_limits<int>::max()) return std::nullopt;
  return static_cast<int>(number);
}

}  // namespace

void make_piped_game_rereadable(std::string_view spec) {
  const std::filesystem::path path = split_game(spec).name;
  const std::optional<int> descriptor = descriptor_named(path);
  std::error_code ignored;
  if (!descriptor || is_regular_file(path, ignored)) return;
  const std::string text = read_to_end(path);
  const Descriptor copy(memfd_create("game", MFD_CLOEXEC));
  if (copy) write_all(copy.get(), text, "a copy of the game");
  if (!copy || dup2(copy.get(), *descriptor) < 0) {
    throw std::system_error(errno, std::generic_category(), "cannot keep a copy of the game");
  }
}

}  // namespace standoff::cli
