#include "library/commands/output_files.hpp"

#include <fcntl.h>
#include <linux/limits.h>
#include <poll.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>

#include "games/common/handles.hpp"
#include "games/common/input_error.hpp"
#include "games/common/resources.hpp"
#include "games/common/text.hpp"

namespace standoff::commands {
namespace {

namespace fs = std::filesystem;

constexpr std::array<std::string_view, 3> kPageExtensions{".html", ".md", ".svg"};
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

OutputFile::OutputFile(std::string path) : path_(std::move(path)), target_(resolve(path_)) {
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

OutputFile::~OutputFile() {
  if (descriptor_ >= 0) close(descriptor_);
  if (stand_in_exists_) unlink(stand_in_.c_str());
}

std::string OutputFile::extension() const {
  return lower_case(fs::path(path_).extension().string());
}

bool OutputFile::is_page() const {
  return std::ranges::count(kPageExtensions, extension()) > 0;
}

void OutputFile::require_space(double bytes) const {
  std::error_code error;
  const auto room = static_cast<double>(fs::space(target_.parent_path(), error).available);
  if (!error && bytes > room) {
    throw InputError("'{}' would take about {}, but its disk has {} free; ask for fewer rows",
                     path_, describe_bytes(bytes), describe_bytes(room));
  }
}

void OutputFile::write(std::string_view text) {
  if (kept_ != nullptr) {
    *kept_ += text;
    return;
  }
  has_text_ = true;
  write_all(descriptor_, text, fmt::format("'{}'", path_));
}

void OutputFile::overwrite() const {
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

void OutputFile::commit() {
  if (!std::exchange(has_text_, false)) return;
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

void OutputFile::fail() const {
  throw std::system_error(errno, std::generic_category(), fmt::format("cannot write '{}'", path_));
}

void write_all(int descriptor, std::string_view text, std::string_view what, void (*check_in)()) {
  constexpr int kWaitMilliseconds = 100;
  while (!text.empty()) {
    if (check_in != nullptr) check_in();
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

void Files::refuse_if_read(const OutputFile& file) const {
  if (inputs_.contains(file.target()))
    throw InputError("cannot write '{}': this command reads it; give another name", file.path());
}

void Files::add_input(const fs::path& path) {
  const std::scoped_lock lock(mutex_);
  std::error_code ignored;
  inputs_.insert(follow_links(path, ignored));
  for (const OutputFile& file : outputs_) refuse_if_read(file);
  for (const OutputFile& file : side_files_) refuse_if_read(file);
}

void Files::open_outputs(const Arguments& arguments, std::vector<std::string> extensions,
                         std::map<std::string, std::string>* kept) {
  extensions.insert(extensions.end(), kPageExtensions.begin(), kPageExtensions.end());
  for (const std::string& path : arguments.all("--output")) {
    const std::string extension = lower_case(std::filesystem::path(path).extension().string());
    if (std::ranges::find(extensions, extension) == extensions.end()) {
      throw InputError("-o '{}': the extension sets the format; use {}", path,
                       list_words(extensions, "or"));
    }
    const OutputFile& file = kept != nullptr && kept->contains(path)
                                 ? outputs_.emplace_back(path, kept->at(path))
                                 : outputs_.emplace_back(path);
    refuse_if_read(file);
    if (std::ranges::count(outputs_, file.target(), &OutputFile::target) > 1) {
      throw InputError("-o '{}' is given twice; keep one", path);
    }
  }
}

bool Files::writes(std::string_view extension) const {
  return std::ranges::count(outputs_, extension, &OutputFile::extension) > 0;
}

bool Files::writes_a_page() const {
  return std::ranges::any_of(outputs_, &OutputFile::is_page);
}

OutputFile* Files::open_side_file(const Arguments& arguments, std::string_view flag,
                                  const std::vector<std::string>& extensions) {
  const std::optional<std::string> path = arguments.text(flag);
  if (!path) return nullptr;
  OutputFile& opened = side_files_.emplace_back(*path);
  if (!extensions.empty() && std::ranges::count(extensions, opened.extension()) == 0) {
    throw InputError("{} '{}': the extension sets the format; use {}", flag, *path,
                     list_words(extensions, "or"));
  }
  refuse_if_read(opened);
  if (std::ranges::count(outputs_, opened.target(), &OutputFile::target) > 0) {
    throw InputError("{} and -o both name '{}'; give each its own file", flag, *path);
  }
  return &opened;
}

void Files::commit() {
  for (OutputFile& file : side_files_) file.commit();
  for (OutputFile& file : outputs_) file.commit();
}

}  // namespace standoff::commands
