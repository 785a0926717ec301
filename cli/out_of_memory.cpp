#include "cli/out_of_memory.hpp"

#include <gmp.h>

#include <cstdlib>
#include <mutex>

#include "cli/command.hpp"
#include "cli/streams.hpp"

namespace standoff::cli {
namespace {

/// GMP can neither take a null pointer nor survive an exception, which leaves numbers that point to
/// freed memory. Ending at once is safe, because unfinished files have no names yet.
void* or_end_program(void* block) {
  if (block != nullptr) return block;
  static std::mutex first_thread_only;
  first_thread_only.lock();
  print_to_stderr("standoff: ");
  print_to_stderr(kOutOfMemory);
  print_to_stderr("\n");
  std::_Exit(static_cast<int>(ExitStatus::Failure));
}

}  // namespace

void report_when_gmp_runs_out() {
  mp_set_memory_functions([](std::size_t size) { return or_end_program(std::malloc(size)); },
                          [](void* block, std::size_t /*old_size*/, std::size_t size) {
                            return or_end_program(std::realloc(block, size));
                          },
                          nullptr);
}

}  // namespace standoff::cli
