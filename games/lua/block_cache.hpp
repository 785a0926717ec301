// Lua makes and drops several small tables in every step. Keeping their blocks for the next step is
// several times quicker than returning them to the system.
#pragma once

#include <array>
#include <cstddef>
#include <cstdlib>
#include <new>
#include <utility>

namespace standoff::lua {

/// Like malloc and free, for one thread. The caller remembers the size of each block.
class BlockCache {
 public:
  BlockCache() = default;
  BlockCache(const BlockCache&) = delete;
  BlockCache& operator=(const BlockCache&) = delete;
  ~BlockCache() {
    for (Link* link : lists_) {
      while (link != nullptr) std::free(std::exchange(link, link->next));
    }
  }

  void* take(std::size_t bytes) {
    if (!is_small(bytes)) return std::malloc(bytes);
    Link*& list = lists_[list_of(bytes)];
    if (list == nullptr) return std::malloc((list_of(bytes) + 1) * kStep);
    --count_;
    return std::exchange(list, list->next);
  }

  void give_back(void* block, std::size_t bytes) {
    if (!is_small(bytes) || count_ == kMostBlocks) return std::free(block);
    Link*& list = lists_[list_of(bytes)];
    list = new (block) Link{list};
    ++count_;
  }

 private:
  static constexpr std::size_t kStep = 16;
  static constexpr std::size_t kLists = 64;
  static constexpr std::size_t kMostBlocks = 32'768;

  struct Link {
    Link* next;
  };
  static constexpr bool is_small(std::size_t bytes) { return bytes <= kStep * kLists; }
  static constexpr std::size_t list_of(std::size_t bytes) { return (bytes - 1) / kStep; }

  std::array<Link*, kLists> lists_{};
  std::size_t count_ = 0;
};

}  // namespace standoff::lua
