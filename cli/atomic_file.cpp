#include "cli/atomic_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "cli/streams.hpp"
#include "games/common/input_error.hpp"
#include "games/common/resources.hpp"
#include "games/common/text.hpp"

namespace standoff::cli {
namespace {

namespace fs = std::filesystem;

constexpr mode_t kNewFileMode = 0666;

fs::path resolve(const std::string& path) {
  if (path.empty()) throw InputError("the name of a file to write is empty; give one");
  std::error_code error;
  fs::path target = fs::weakly_canonical(fs::absolute(path), error);
  if (error) throw InputError("cannot write '{}': {}", path, error.message());
  return target;
}

}  // namespace

AtomicFile::AtomicFile(std::string path) : path_(std::move(path)), target_(resolve(path_)) {
  const fs::path folder = target_.parent_path();
  struct stat earlier{};
  const bool replaces = stat(target_.c_str(), &earlier) == 0;
  if (replaces && !S_ISREG(earlier.st_mode)) {
    throw InputError("cannot write '{}': it is not a plain file; give another name", path_);
  }
  if (replaces && access(target_.c_str(), W_OK) != 0) {
    throw InputError("cannot write '{}': it is read-only; give another name", path_);
  }
  stand_in_ = folder / fmt::format(".standoff-{}-{:x}.tmp", getpid(), fs::hash_value(target_));

  if (access("/proc/self/fd", F_OK) == 0) {
    descriptor_ = open(folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, kNewFileMode);
  }
  if (descriptor_ < 0) {
    descriptor_ = open(stand_in_.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, kNewFileMode);
    stand_in_exists_ = descriptor_ >= 0;
  }
  if (descriptor_ < 0 && errno == ENOENT) {
    throw InputError("cannot write '{}': its folder does not exist; create it first", path_);
  }
  if (descriptor_ < 0) {
    throw InputError("cannot write '{}': {}; choose another folder", path_,
                     std::generic_category().message(errno));
  }
  if (replaces) fchmod(descriptor_, earlier.st_mode & 0777U);
}

AtomicFile::~AtomicFile() {
  close(descriptor_);
  if (stand_in_exists_) unlink(stand_in_.c_str());
}

std::string AtomicFile::extension() const {
  return lower_case(fs::path(path_).extension().string());
}

void AtomicFile::require_apart_from(const std::vector<fs::path>& inputs) const {
  for (const fs::path& input : inputs) {
    std::error_code ignored;
    if (fs::weakly_canonical(fs::absolute(input, ignored), ignored) == target_) {
      throw InputError("cannot write '{}': this command reads it; give another name", path_);
    }
  }
}

void AtomicFile::require_space(double bytes) const {
  std::error_code error;
  const auto room = static_cast<double>(fs::space(target_.parent_path(), error).available);
  if (!error && bytes > room) {
    throw InputError("'{}' would take about {}, but its disk has {} free; ask for fewer rows",
                     path_, describe_bytes(bytes), describe_bytes(room));
  }
}

void AtomicFile::write(std::string_view text) const {
  write_all(descriptor_, text, fmt::format("'{}'", path_));
}

void AtomicFile::commit() {
  if (fsync(descriptor_) != 0 && errno != EINVAL) fail();
  if (!stand_in_exists_) {
    // A link cannot replace a file, so it takes the stand-in's name first.
    const std::string self = fmt::format("/proc/self/fd/{}", descriptor_);
    if (linkat(AT_FDCWD, self.c_str(), AT_FDCWD, stand_in_.c_str(), AT_SYMLINK_FOLLOW) != 0) fail();
    stand_in_exists_ = true;
  }
  if (rename(stand_in_.c_str(), target_.c_str()) != 0) fail();
  stand_in_exists_ = false;
}

void AtomicFile::fail() const {
  throw std::system_error(errno, std::generic_category(), fmt::format("cannot write '{}'", path_));
}

}  // namespace standoff::cli
