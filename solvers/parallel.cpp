#include "solvers/parallel.hpp"

#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>
#include <cmath>

#include "solvers/control_group.hpp"

namespace standoff {
namespace {

std::size_t usable(Threads threads) {
  if (threads.count == 1) return 1;
  const int cores = tbb::info::default_concurrency();
  if (threads.count > 0) return static_cast<std::size_t>(std::min(threads.count, cores));
  // Threads beyond a quota use it up early, and then all of them wait, timed bots included.
  static const double kQuota = std::ceil(read_control_group_limits().cores);
  return static_cast<std::size_t>(std::min<double>(cores, kQuota));
}

}  // namespace

struct ThreadPool::Arena : tbb::task_arena {
  using task_arena::task_arena;
};

ThreadPool::ThreadPool(Threads threads)
    : size_(usable(threads)),
      arena_(size_ > 1 ? std::make_unique<Arena>(static_cast<int>(size_)) : nullptr) {}

ThreadPool::~ThreadPool() = default;

void ThreadPool::for_each(std::size_t count,
                          const std::function<void(std::size_t, std::size_t)>& task) {
  if (!arena_ || count <= 1) {
    for (std::size_t index = 0; index < count; ++index) task(index, 0);
    return;
  }
  arena_->execute([&] {
    tbb::parallel_for(std::size_t{0}, count, [&](std::size_t index) {
      // Isolation keeps a task that waits for a nested loop from starting another on its thread.
      const auto thread = static_cast<std::size_t>(tbb::this_task_arena::current_thread_index());
      tbb::this_task_arena::isolate([&] { task(index, thread); });
    });
  });
}

}  // namespace standoff
