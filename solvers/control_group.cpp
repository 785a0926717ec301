#include "solvers/control_group.hpp"

#include <algorithm>
#include <charconv>
#include <fstream>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

namespace standoff {
namespace {

namespace fs = std::filesystem;

bool lists(const std::string& names, const std::string& name) {
  return (',' + names + ',').find(',' + name + ',') != std::string::npos;
}

/// The list of mounts writes a space or a backslash in a path as three octal digits, such as \040.
std::string unescaped(std::string path) {
  for (std::size_t at = path.find('\\'); at != path.npos && at + 4 <= path.size();
       at = path.find('\\', at + 1)) {
    unsigned letter = 0;
    std::from_chars(path.data() + at + 1, path.data() + at + 4, letter, 8);
    path.replace(at, 4, 1, static_cast<char>(letter));
  }
  return path;
}

/// The process's group for a controller of version 1, or with an empty name that of version 2.
std::optional<fs::path> own_group(const fs::path& root, const std::string& controller) {
  std::ifstream groups(root / "proc/self/cgroup");
  for (std::string number, controllers, path; std::getline(groups, number, ':') &&
                                              std::getline(groups, controllers, ':') &&
                                              std::getline(groups, path);) {
    if (lists(controllers, controller)) return path;
  }
  return std::nullopt;
}

/// The folders of that group and of the groups above it, as far as they are mounted.
std::vector<fs::path> group_folders(const fs::path& root, const std::string& controller) {
  const std::optional<fs::path> group = own_group(root, controller);
  std::vector<fs::path> folders;
  std::ifstream mounts(root / "proc/self/mountinfo");
  for (std::string line; group && std::getline(mounts, line);) {
    // See proc_pid_mountinfo(5) for the fields.
    std::istringstream fields(line);
    std::string skipped;
    std::string top_group;
    std::string mount_point;
    std::string type;
    std::string options;
    fields >> skipped >> skipped >> skipped >> top_group >> mount_point;
    while (fields && skipped != "-") fields >> skipped;
    fields >> type >> skipped >> options;
    if (controller.empty() ? type != "cgroup2" : type != "cgroup" || !lists(options, controller)) {
      continue;
    }
    // A container sees only a part of the tree.
    const fs::path below = group->lexically_relative(unescaped(top_group));
    if (below.empty() || *below.begin() == "..") continue;
    folders.push_back(root / fs::path(unescaped(mount_point)).relative_path());
    for (const fs::path& name : below) folders.push_back(folders.back() / name);
  }
  return folders;
}

/// `held` is the line of memory.stat that leaves out cached files, which the system can drop.
double free_memory_in(const fs::path& folder, const char* limit_file, std::string_view held) {
  double limit = 0;
  if (!(std::ifstream(folder / limit_file) >> limit)) return kInfinity;
  std::ifstream usage(folder / "memory.stat");
  double bytes = 0;
  for (std::string name; usage >> name >> bytes;) {
    if (name == held) return std::max(0.0, limit - bytes);
  }
  return limit;
}

/// Without a quota, version 2 writes "max" and version 1 writes -1.
double cores_of(std::istream& quota_file, std::istream& period_file) {
  double quota = 0;
  double period = 0;
  const bool is_set = quota_file >> quota && period_file >> period && quota > 0 && period > 0;
  return is_set ? quota / period : kInfinity;
}

}  // namespace

ControlGroupLimits read_control_group_limits(const fs::path& root) {
  ControlGroupLimits limits;
  const auto tighten = [](double& limit, double more) { limit = std::min(limit, more); };
  for (const fs::path& folder : group_folders(root, "")) {
    tighten(limits.free_memory, free_memory_in(folder, "memory.max", "anon"));
    std::ifstream quota_and_period(folder / "cpu.max");
    tighten(limits.cores, cores_of(quota_and_period, quota_and_period));
  }
  for (const fs::path& folder : group_folders(root, "memory")) {
    tighten(limits.free_memory, free_memory_in(folder, "memory.limit_in_bytes", "total_rss"));
  }
  for (const fs::path& folder : group_folders(root, "cpu")) {
    std::ifstream quota(folder / "cpu.cfs_quota_us");
    std::ifstream period(folder / "cpu.cfs_period_us");
    tighten(limits.cores, cores_of(quota, period));
  }
  return limits;
}

}  // namespace standoff
