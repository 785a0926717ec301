// The limits that Linux's control groups put on this process, as in a container, a Slurm job or a
// systemd unit.
#pragma once

#include <filesystem>

#include "solvers/vocabulary.hpp"

namespace standoff {

/// Each is the tightest among the process's own group and the groups above it.
struct ControlGroupLimits {
  /// In bytes: a group's limit, less what its processes hold and cannot give back.
  double free_memory = kInfinity;
  /// The quota of processor time, as a number of cores.
  double cores = kInfinity;
};

/// Reads both versions of control groups. `root` is the folder that holds `proc` and `sys`. A file
/// that cannot be read sets no limit.
ControlGroupLimits read_control_group_limits(const std::filesystem::path& root = "/");

}  // namespace standoff
