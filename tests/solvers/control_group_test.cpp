// The files follow the kernel's cgroup-v2.rst, cgroup-v1/memory.rst and sched-bwc.rst.
#include "solvers/control_group.hpp"

#include <catch2/catch.hpp>
#include <cstdlib>
#include <fstream>
#include <map>
#include <string>

namespace standoff {
namespace {

ControlGroupLimits limits_with(const std::map<std::string, std::string>& files) {
  std::string name = std::filesystem::temp_directory_path() / "standoff-groups-XXXXXX";
  REQUIRE(mkdtemp(name.data()) != nullptr);
  const std::filesystem::path root = name;
  for (const auto& [path, text] : files) {
    create_directories((root / path).parent_path());
    std::ofstream(root / path) << text;
  }
  const ControlGroupLimits limits = read_control_group_limits(root);
  remove_all(root);
  return limits;
}

TEST_CASE("the tightest of nested control groups sets each limit") {
  const ControlGroupLimits limits = limits_with(
      {{"proc/self/cgroup", "0::/slurm/job:7/step\n"},
       {"proc/self/mountinfo",
        "22 1 8:1 / / rw shared:1 - ext4 /dev/sda1 rw\n"
        "30 22 0:26 / /sys/fs/cgroup rw,nosuid shared:4 - cgroup2 cgroup2 rw,nsdelegate\n"},
       {"sys/fs/cgroup/slurm/memory.max", "9000\n"},
       {"sys/fs/cgroup/slurm/cpu.max", "150000 100000\n"},
       {"sys/fs/cgroup/slurm/job:7/memory.max", "5000\n"},
       {"sys/fs/cgroup/slurm/job:7/memory.stat", "anon 1000\nfile 3500\n"},
       {"sys/fs/cgroup/slurm/job:7/cpu.max", "400000 100000\n"},
       {"sys/fs/cgroup/slurm/job:7/step/memory.max", "max\n"},
       {"sys/fs/cgroup/slurm/job:7/step/cpu.max", "max 100000\n"},
       {"sys/fs/cgroup/slurm/job:8/memory.max", "10\n"}});
  CHECK(limits.free_memory == 4000);
  CHECK(limits.cores == 1.5);
}

TEST_CASE("control groups of version 1 are found where a container mounts a part of them") {
  const ControlGroupLimits limits =
      limits_with({{"proc/self/cgroup",
                    "5:cpuset:/\n4:memory:/box\\x2d1/task\n3:cpu,cpuacct:/box\\x2d1/task\n0::/\n"},
                   {"proc/self/mountinfo",
                    "40 36 0:36 /box\\134x2d1 /groups/memory ro - cgroup cgroup rw,memory\n"
                    "41 36 0:36 /other /elsewhere ro - cgroup cgroup rw,memory\n"
                    "42 36 0:37 /box\\134x2d1 /groups/cpu ro - cgroup cgroup rw,cpu,cpuacct\n"},
                   {"elsewhere/memory.limit_in_bytes", "10\n"},
                   {"groups/memory/memory.limit_in_bytes", "9223372036854771712\n"},
                   {"groups/memory/task/memory.limit_in_bytes", "8000\n"},
                   {"groups/memory/task/memory.stat", "cache 900\nrss 100\ntotal_rss 500\n"},
                   {"groups/cpu/cpu.cfs_quota_us", "25000\n"},
                   {"groups/cpu/cpu.cfs_period_us", "50000\n"},
                   {"groups/cpu/task/cpu.cfs_quota_us", "-1\n"},
                   {"groups/cpu/task/cpu.cfs_period_us", "100000\n"}});
  CHECK(limits.free_memory == 7500);
  CHECK(limits.cores == 0.5);
}

TEST_CASE("a system without control groups sets no limit") {
  const ControlGroupLimits limits = limits_with({});
  CHECK(limits.free_memory == kInfinity);
  CHECK(limits.cores == kInfinity);
}

}  // namespace
}  // namespace standoff
