// ThreadPool without oneTBB, for the thread sanitizer. It promises no more than parallel.hpp does.
#include <atomic>
#include <exception>
#include <thread>
#include <vector>

#include "solvers/parallel.hpp"

namespace standoff {

struct ThreadPool::Arena {};

ThreadPool::ThreadPool(Threads threads) : size_(threads.count == 1 ? 1 : 2) {}

ThreadPool::~ThreadPool() = default;

void ThreadPool::for_each(std::size_t count,
                          const std::function<void(std::size_t, std::size_t)>& task) {
  const std::size_t threads = std::min(size_, count);
  std::vector<std::exception_ptr> errors(threads);
  std::atomic<bool> has_failed = false;
  // Fixed shares and relaxed order, so that the pool hides no race by ordering two tasks.
  const auto work = [&](std::size_t thread) {
    try {
      for (std::size_t index = thread; index < count; index += threads) {
        if (!has_failed.load(std::memory_order_relaxed)) task(index, thread);
      }
    } catch (...) {
      errors[thread] = std::current_exception();
      has_failed.store(true, std::memory_order_relaxed);
    }
  };
  {
    std::vector<std::jthread> helpers;
    for (std::size_t thread = 1; thread < threads; ++thread) helpers.emplace_back(work, thread);
    if (threads > 0) work(0);
  }
  for (const std::exception_ptr& error : errors) {
    if (error) std::rethrow_exception(error);
  }
}

}  // namespace standoff
