#include "cli/atomic_file.hpp"

#include <fcntl.h>
#include <linux/limits.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "cli/streams.hpp"
#include "games/common/descriptor.hpp"
#include "games/common/input_error.hpp"
#include "games/common/resources.hpp"
#include "games/common/text.hpp"

namespace standoff::cli {
namespace {

namespace fs = std::filesystem;

constexpr mode_t kNewFileMode = 0666;

/// Follows symbolic links, also a last one whose file does not exist yet.
fs::path follow_links(fs::path path, std::error_code& error) {
  constexpr int kMostLinks = 40;
  path = fs::absolute(path, error);
  for (int links = 0; !error && links < kMostLinks; ++links) {
    // This fails where the system would not follow the link, such as a stranger's in /tmp.
    path = fs::weakly_canonical(path, error);
    std::error_code missing;
    if (error || !fs::is_symlink(path, missing)) return path;
    path = path.parent_path() / fs::read_symlink(path, error);
  }
  if (!error) error = std::make_error_code(std::errc::too_many_symbolic_link_levels);
  return {};
}

fs::path resolve(const std::string& path) {
  if (path.empty()) throw InputError("the name of a file to write is empty; give one");
  std::error_code error;
  fs::path target = follow_links(path, error);
  if (error) throw InputError("cannot write '{}': {}", path, error.message());
  return target;
}

/// Gives a new file the owner, group, mode and access control list of an earlier one. Returns false
/// if this process may not, as with a colleague's file.
bool copy_access(const fs::path& path, const struct stat& earlier, int descriptor) {
  constexpr const char* kAccessList = "system.posix_acl_access";
  std::vector<char> list(XATTR_SIZE_MAX);
  const ssize_t size = getxattr(path.c_str(), kAccessList, list.data(), list.size());
  if (size <= 0) fremovexattr(descriptor, kAccessList);  // The folder may have passed one on.
  fchmod(descriptor, earlier.st_mode & 0777U);
  if (size > 0 &&
      fsetxattr(descriptor, kAccessList, list.data(), static_cast<std::size_t>(size), 0) != 0) {
    return false;
  }
  struct stat own{};
  if (fstat(descriptor, &own) != 0) return false;
  return (own.st_uid == earlier.st_uid && own.st_gid == earlier.st_gid) ||
         fchown(descriptor, earlier.st_uid, earlier.st_gid) == 0;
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
    descriptor_ = open(folder.c_str(), O_TMPFILE | O_RDWR | O_CLOEXEC, kNewFileMode);
  }
  if (descriptor_ < 0) {
    descriptor_ = open(stand_in_.c_str(), O_CREAT | O_EXCL | O_RDWR | O_CLOEXEC, kNewFileMode);
    stand_in_exists_ = descriptor_ >= 0;
  }
  if (descriptor_ < 0 && errno == ENOENT) {
    throw InputError("cannot write '{}': its folder does not exist; create it first", path_);
  }
  if (descriptor_ < 0) {
    throw InputError("cannot write '{}': {}; choose another folder", path_,
                     std::generic_category().message(errno));
  }
  overwrites_ = replaces && !copy_access(target_, earlier, descriptor_);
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
    if (follow_links(input, ignored) == target_) {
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

void AtomicFile::overwrite() const {
  const Descriptor earlier(open(target_.c_str(), O_WRONLY | O_CLOEXEC));
  const off_t size = lseek(descriptor_, 0, SEEK_END);
  if (!earlier || size < 0) fail();
  // With the room reserved, a full disk shows before the first byte changes.
  if (size > 0 && fallocate(earlier.get(), FALLOC_FL_KEEP_SIZE, 0, size) != 0 &&
      errno != EOPNOTSUPP) {
    fail();
  }
  for (off_t done = 0; done < size;) {
    const auto rest = static_cast<std::size_t>(size - done);
    if (sendfile(earlier.get(), descriptor_, &done, rest) < 0 && errno != EINTR) fail();
  }
  if (ftruncate(earlier.get(), size) != 0 || (fsync(earlier.get()) != 0 && errno != EINVAL)) fail();
}

void AtomicFile::commit() {
  if (overwrites_) return overwrite();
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
