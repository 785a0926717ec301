#include "games/common/resources.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <fstream>

#include "games/common/input_error.hpp"
#include "games/common/text.hpp"
#include "solvers/control_group.hpp"
#include "solvers/vocabulary.hpp"

namespace standoff {
namespace {

double machine_memory() {
  std::ifstream report("/proc/meminfo");
  for (std::string word; report >> word;) {
    double kilobytes = 0;
    if (word == "MemAvailable:" && report >> kilobytes) return kilobytes * 1024;
  }
  return static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
}

double process_limit(int resource) {
  rlimit limit{};
  const bool is_set = getrlimit(resource, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY;
  return is_set ? static_cast<double>(limit.rlim_cur) : kInfinity;
}

}  // namespace

double available_memory() {
  return std::min({machine_memory(), read_control_group_limits().free_memory,
                   process_limit(RLIMIT_AS), process_limit(RLIMIT_DATA)});
}

std::string describe_bytes(double bytes) {
  constexpr std::array kUnits{"bytes", "kB", "MB", "GB", "TB", "PB", "EB"};
  std::size_t unit = 0;
  for (; bytes >= 999.5 && unit + 1 < kUnits.size(); ++unit) bytes /= 1000;
  return fmt::format("{:.3g} {}", bytes, kUnits[unit]);
}

std::string describe_count(double count) {
  return count < 1e15 ? with_commas(static_cast<std::uint64_t>(count))
                      : fmt::format("{:.2g}", count);
}

void require_memory(std::string_view work, double bytes, std::string_view fix) {
  // Asking the system takes longer than work of this size.
  constexpr double kTrifle = 2e7;
  if (bytes < kTrifle) return;
  const double available = available_memory();
  if (bytes > available) {
    throw InputError("{} needs about {} of memory, but {} is available; {}", work,
                     describe_bytes(bytes), describe_bytes(available), fix);
  }
}

}  // namespace standoff
