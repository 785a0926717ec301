// A loop shared between threads. Keeps oneTBB, which is slow to compile, in one file.
#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <memory>
#include <span>

#include "solvers/vocabulary.hpp"

namespace standoff {

class ThreadPool {
 public:
  explicit ThreadPool(Threads threads);
  ThreadPool(const ThreadPool&) = delete;
  ThreadPool& operator=(const ThreadPool&) = delete;
  ~ThreadPool();

  [[nodiscard]] std::size_t size() const { return size_; }

  /// Calls `task(index, thread)` for every index below `count`, in no fixed order. `thread` is
  /// below `size()`, and no two calls share it at once. An exception is passed on to the caller.
  void for_each(std::size_t count, const std::function<void(std::size_t, std::size_t)>& task);

  /// Calls `task(chunk, thread)` on runs of `chunk_size` items; the last may be shorter.
  template <class Item, class Task>
  void for_each_chunk(std::span<const Item> items, std::size_t chunk_size, Task task) {
    const std::size_t chunks = (items.size() + chunk_size - 1) / chunk_size;
    for_each(chunks, [&](std::size_t index, std::size_t thread) {
      const std::span<const Item> rest = items.subspan(index * chunk_size);
      task(rest.first(std::min(chunk_size, rest.size())), thread);
    });
  }

 private:
  struct Arena;
  std::size_t size_;
  std::unique_ptr<Arena> arena_;
};

}  // namespace standoff
