// A bot's descendants that left its process group.
#pragma once

#include <sys/types.h>

#include <vector>

namespace standoff::cli {

/// While this lives, orphaned descendants become our children. At its end they are all killed.
class OrphanReaper {
 public:
  OrphanReaper();
  OrphanReaper(const OrphanReaper&) = delete;
  OrphanReaper& operator=(const OrphanReaper&) = delete;
  ~OrphanReaper();

 private:
  /// Children of the shell that we replaced, such as a process substitution.
  std::vector<pid_t> inherited_;
};

}  // namespace standoff::cli
